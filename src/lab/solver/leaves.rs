//! Finds, among the positions that a guess can lead to, the one that it does lead to.

use crate::game::{Cell, Field};

/// The leaf that opening `cell` leads to, unless it is a mine. The last leaf stands for the rare
/// higher numbers too.
pub(super) fn outcome_of<'a, Leaf>(
    field: &Field,
    cell: Cell,
    leaves: &'a [Leaf],
    shown: impl Fn(&Leaf) -> u8,
) -> Option<&'a Leaf> {
    let layout = field.layout().filter(|layout| !layout.is_mine(cell))?;
    let mines =
        layout.grid().neighbours(cell).into_iter().filter(|&other| layout.is_mine(other)).count();
    leaves.iter().find(|leaf| usize::from(shown(leaf)) == mines).or(leaves.last())
}
