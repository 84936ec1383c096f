//! The positions that a guess can lead to, as the value network judges them.

use crate::game::{Cell, Field};
use crate::solver::inspect::{Leaf, Network, logistic};

pub(super) fn leaf_value(network: &Network, leaf: &Leaf) -> f64 {
    leaf.features.map_or(1.0, |features| logistic(network.apply(&features)))
}

/// The chance of surviving a guess, and then winning.
pub(super) fn expected_value(network: &Network, leaves: &[Leaf]) -> f64 {
    leaves.iter().map(|leaf| leaf.chance * leaf_value(network, leaf)).sum()
}

/// The leaf that opening `cell` leads to, unless it is a mine. The last leaf stands for the rare
/// higher numbers too.
pub(super) fn outcome_of<'a>(field: &Field, cell: Cell, leaves: &'a [Leaf]) -> Option<&'a Leaf> {
    let layout = field.layout().filter(|layout| !layout.is_mine(cell))?;
    let shown =
        layout.grid().neighbours(cell).into_iter().filter(|&other| layout.is_mine(other)).count();
    leaves.iter().find(|leaf| usize::from(leaf.shown) == shown).or(leaves.last())
}
