//! Moving mines under the cover, written once over any storage.

use super::{Cell, Cells};

/// Storage whose hidden mines can be read and moved. It decides nothing.
pub(crate) trait Mines: Cells {
    fn is_mine(&self, cell: Cell) -> bool;
    /// The cells that hold a mine, in any order.
    fn mines(&self) -> impl Iterator<Item = Cell>;
    /// Lays or removes the mine of a covered cell. The caller restores the total before the next
    /// move.
    fn set_mine(&mut self, cell: Cell, mine: bool);
    /// Raises or lowers the number that `cell` shows, or would show.
    fn change_count(&mut self, cell: Cell, change: i8);
}

/// Turns each of the covered `cells` from a mine into a safe cell or back. Half of them are mines.
/// Only they and their neighbours are touched.
pub(crate) fn move_mines(storage: &mut impl Mines, cells: &[Cell]) {
    for &cell in cells {
        let mine = !storage.is_mine(cell);
        storage.set_mine(cell, mine);
        for neighbour in storage.grid().neighbours(cell) {
            storage.change_count(neighbour, if mine { 1 } else { -1 });
        }
    }
}
