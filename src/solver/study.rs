//! What the lab needs to see of `best`'s thinking, to measure it and to fit its networks.

pub(crate) use super::guess::network::{HIDDEN, Network, Networks, logistic};
pub(crate) use super::guess::value::FEATURES;
use super::guess::value::features;
pub(crate) use super::guess::{Basis, PROSPECTS, Tuning};
use super::guess::{Candidate, Guesser, Risks, each_outcome, prospects};
use super::{Effort, Solver, Strategy};
use crate::game::Cell;

/// A position that a guess can lead to.
#[derive(Clone, Debug)]
pub(crate) struct Leaf {
    pub shown: u8,
    pub chance: f64,
    /// `None` when only one layout is left.
    pub features: Option<[f32; FEATURES]>,
}

/// A cell that look-ahead tried.
pub(crate) struct Trial {
    pub cell: Cell,
    pub prospects: [f32; PROSPECTS],
    /// The factor on its safety for the coin flips that are written off.
    pub relief: f64,
    /// The value after surviving it.
    pub worth: f64,
}

impl Solver {
    pub fn tuned(strategy: Strategy, tuning: Tuning) -> Self {
        Self { guesser: Guesser::new(tuning), ..Self::new(strategy, Effort::Normal) }
    }

    /// Of the last guess.
    pub fn basis(&self) -> Basis {
        self.guesser.basis
    }

    /// The share of the layouts that was not written off, after a solved guess.
    pub fn winnable(&self) -> f64 {
        self.guesser.levels[0].flips.winnable
    }

    /// The cells tried for an estimated guess, best first. Empty if it was remembered.
    pub fn trials(&mut self) -> Vec<Trial> {
        let (board, census) = (&self.knowledge.board, &self.census);
        let level = &mut self.guesser.levels[0];
        let risks = Risks::of(board, census);
        let tried = std::mem::take(&mut level.tried).into_iter();
        let trial = |Candidate { spot, score }| Trial {
            worth: score / level.relief(census, spot) / (1.0 - census.chance(spot)),
            cell: board.cell(spot),
            prospects: prospects(board, census, risks, spot),
            relief: level.relief(census, spot),
        };
        tried.map(trial).collect()
    }

    /// Where opening `cell` can lead, after a guess was advised.
    pub fn leaves(&mut self, cell: Cell) -> Vec<Leaf> {
        let board = &mut self.knowledge.board;
        let spot = board.spot(cell);
        let known = board.would_show(spot).unwrap_or(0);
        let mut leaves = Vec::new();
        each_outcome(
            &mut self.guesser.levels[0].probe,
            board,
            &self.census,
            spot,
            |board, after, chance| {
                let features = (after.layouts.float() > 1.5).then(|| features(board, after));
                leaves.push(Leaf { shown: known + board.site(spot).need as u8, chance, features });
            },
        );
        leaves
    }
}
