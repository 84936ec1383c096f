//! The cells that touch no number, where a redraw makes up the mine total.

use fixedbitset::FixedBitSet;

use crate::game::{Cell, Mines};
use crate::solver::Layouts;

/// The safe cells of the interior and its mines, in reading order, without the `excluded` cells.
pub(super) fn safe_and_mined(
    layouts: &Layouts,
    board: &impl Mines,
    excluded: &[Cell],
) -> [Vec<Cell>; 2] {
    let grid = board.grid();
    // One pass over the mines is much quicker than asking each entity.
    let mut mined = FixedBitSet::with_capacity(grid.area());
    board.mines().for_each(|mine| mined.insert(grid.index(mine)));
    let mut kinds = [Vec::new(), Vec::new()];
    let interior =
        grid.cells().filter(|&cell| layouts.is_interior(cell) && !excluded.contains(&cell));
    interior.for_each(|cell| kinds[usize::from(mined[grid.index(cell)])].push(cell));
    kinds
}
