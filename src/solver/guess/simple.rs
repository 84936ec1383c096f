//! Guesses that need no search.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::game::{Cell, FirstClick, Spec};
use crate::solver::board::{Board, CellId};
use crate::solver::probability::Probabilities;

/// A cell and its neighbours: the room that an opening needs.
const OPENING_CELLS: usize = 9;
/// Chances are compared in units of one over this, so that rounding does not break a tie.
const CHANCE_RESOLUTION: f64 = 1e12;

/// A corner is likeliest to show 0. Where a 0 is promised, a cell further in opens more.
pub(crate) fn first_move(spec: Spec, first_click: FirstClick) -> Cell {
    let grid = spec.grid();
    if first_click == FirstClick::Safe || spec.safe_cells() < OPENING_CELLS {
        return Cell::new(0, 0);
    }
    let inset = if grid.area() > Spec::INTERMEDIATE.grid().area() { 3 } else { 2 };
    Cell::new(inset.min((grid.height() - 1) / 2), inset.min((grid.width() - 1) / 2))
}

/// Any unknown cell, drawn by a hash of the position.
pub(in crate::solver) fn random(board: &Board) -> CellId {
    let unknown: Vec<_> = board.unknown_cells().collect();
    unknown[(FxBuildHasher.hash_one(&unknown) % unknown.len() as u64) as usize]
}

pub(in crate::solver) fn safest(board: &Board, probabilities: &Probabilities) -> CellId {
    board
        .unknown_cells()
        .min_by_key(|&id| safety_rank(board, probabilities, id))
        .expect("a game that is not cleared has an unknown cell")
}

/// Lowest for the safest cell. Among equally safe cells, the one with the fewest unknown neighbours
/// is likeliest to open more.
#[inline]
pub(super) fn safety_rank(board: &Board, probabilities: &Probabilities, id: CellId) -> (u64, u32) {
    ((probabilities.chance(id) * CHANCE_RESOLUTION) as u64, board.info(id).unknown.count_ones())
}
