//! Chooses a cell when none is safe.
//!
//! `best` takes the first of these that applies:
//! 1. a guess that nothing can ever make easier: in an enclosed region, or in a coin flip ([`flips`]);
//! 2. the move that wins the most layouts, when few enough are left to search ([`endgame`]);
//! 3. the cell whose possible numbers lead to the best positions ([`lookahead`], [`value`]).

mod candidates;
mod chains;
mod effort;
mod endgame;
pub(super) mod features;
mod flips;
mod lookahead;
pub(super) mod network;
mod surroundings;
mod value;

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::board::{Board, Site, Spot, State};
use super::census::Census;
use crate::game::{Cell, FirstClick, Spec};
pub(crate) use effort::{Effort, Tuning};
use endgame::Endgame;
use lookahead::{LEVELS, Level};
#[cfg(feature = "lab")]
pub(crate) use {candidates::PROSPECTS, effort::Breadth};
#[cfg(feature = "lab")]
pub(super) use {
    candidates::{Candidate, Risks, prospects},
    lookahead::each_outcome,
};

const MOST_OPENINGS: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Choice {
    pub spot: Spot,
    pub basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Basis {
    /// It has to be risked sooner or later.
    Forced,
    /// With best play from here, the game is won with this chance.
    Solved(f64),
    Estimated,
}

#[derive(Clone, Debug)]
pub(super) struct Guesser {
    pub tuning: Tuning,
    /// One for each move of look-ahead.
    pub levels: [Level; LEVELS],
    #[cfg(feature = "lab")]
    pub basis: Basis,
    endgame: Endgame,
    openings: FxHashMap<(Spec, Vec<(Spot, Site)>), Choice>,
}

impl Guesser {
    pub fn new(tuning: Tuning) -> Self {
        Self {
            tuning,
            levels: Default::default(),
            #[cfg(feature = "lab")]
            basis: Basis::Estimated,
            endgame: Endgame::default(),
            openings: FxHashMap::default(),
        }
    }

    /// `census` is of `board`, which has no certain cell left, and is the same afterwards.
    pub fn choose(&mut self, board: &mut Board, census: &Census) -> Choice {
        let choice = if board.grid().area() - board.unknown <= self.tuning.opening_cells {
            self.recall(board, census)
        } else {
            self.think(board, census)
        };
        #[cfg(feature = "lab")]
        {
            self.basis = choice.basis;
        }
        choice
    }

    fn recall(&mut self, board: &mut Board, census: &Census) -> Choice {
        let sites = (0..board.span()).map(|spot| (spot, board.site(spot)));
        let known = sites.filter(|(_, site)| matches!(site.state, State::Open | State::Mine));
        let key = (board.spec(), known.collect());
        if let Some(&choice) = self.openings.get(&key) {
            return choice;
        }
        let choice = self.think(board, census);
        if self.openings.len() < MOST_OPENINGS {
            self.openings.insert(key, choice);
        }
        choice
    }

    fn think(&mut self, board: &mut Board, census: &Census) -> Choice {
        let (tuning, level) = (&self.tuning, &mut self.levels[0]);
        let forced = |spot| Choice { spot, basis: Basis::Forced };
        if !census.exact {
            return Choice { spot: safest(board, census), basis: Basis::Estimated };
        }
        if let Some(spot) = self.endgame.solve_a_region(board, census, tuning.region) {
            return forced(spot);
        }
        level.flips.price(board, census, &mut level.probe, tuning);
        if let Some(spot) = level.flips.sealed {
            return forced(spot);
        }
        if let Some((spot, chance)) = self.endgame.solve_board(board, census, tuning.endgame) {
            return Choice { spot, basis: Basis::Solved(chance) };
        }
        if let Some(spot) = level.flips.free {
            return forced(spot);
        }
        Choice {
            spot: lookahead::choose(&mut self.levels, board, census, tuning),
            basis: Basis::Estimated,
        }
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

#[cfg(test)]
mod tests;
