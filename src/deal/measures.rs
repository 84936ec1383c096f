//! Measures of how a board looks, for comparing dealers with a uniform deal.

use crate::game::Layout;

/// Counts the mines with no safe neighbour. Solid blocks of mines have many.
pub(crate) fn buried_mines(layout: &Layout) -> usize {
    let is_buried = |&mine: &_| layout.grid().neighbours(mine).iter().all(|&at| layout.is_mine(at));
    layout.mines().filter(is_buried).count()
}

/// Counts the safe cells with no mine beside them. Large areas without mines have many.
pub(crate) fn empty_cells(layout: &Layout) -> usize {
    let cells = layout.grid().cells().zip(layout.counts());
    cells.filter(|&(cell, count)| count == 0 && !layout.is_mine(cell)).count()
}
