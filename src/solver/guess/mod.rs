//! Chooses a cell when none is safe.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::board::{Board, Spot};
use super::census::Census;
use crate::game::{Cell, FirstClick, Spec};

/// How long `best` thinks about a guess.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Effort {
    #[default]
    Normal,
    Deep,
}

impl Effort {
    pub const HINT: Self = Self::Deep;
}

#[derive(Clone, Debug)]
pub(super) struct Guesser;

impl Guesser {
    pub fn new(_: Effort) -> Self {
        Self
    }

    pub fn choose(&mut self, board: &mut Board, census: &Census) -> Spot {
        safest(board, census)
    }
}

/// A corner is likeliest to show 0. Where a 0 is promised, a cell further in opens more.
pub(crate) fn first_move(spec: Spec, first_click: FirstClick) -> Cell {
    let grid = spec.grid();
    if first_click == FirstClick::Safe || spec.safe_cells() < 9 {
        return Cell::new(0, 0);
    }
    let inset = if grid.area() > Spec::INTERMEDIATE.grid().area() { 3 } else { 2 };
    Cell::new(inset.min((grid.height() - 1) / 2), inset.min((grid.width() - 1) / 2))
}

/// Any unknown cell, drawn by a hash of the position.
pub(super) fn random(board: &Board) -> Spot {
    let unknown: Vec<_> = board.unknown_spots().collect();
    unknown[(FxBuildHasher.hash_one(&unknown) % unknown.len() as u64) as usize]
}

/// Among equally safe cells, the one with the fewest unknown neighbours is likeliest to open more.
pub(super) fn safest(board: &Board, census: &Census) -> Spot {
    let rank =
        |&spot: &Spot| ((census.chance(spot) * 1e12) as u64, board.site(spot).unknown.count_ones());
    board.unknown_spots().min_by_key(rank).expect("a game that is not cleared has an unknown cell")
}
