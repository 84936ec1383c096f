//! What the lab needs to see of `best`'s thinking, to measure it and to fit its networks.

pub(crate) use super::guess::features::FEATURES;
use super::guess::features::features;
pub(crate) use super::guess::network::{HIDDEN, Layer, Network, Networks, Units, dot, logistic};
pub(crate) use super::guess::{Basis, Breadth, PROSPECTS, Tuning};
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

    pub fn opened(&self) -> usize {
        self.knowledge.board.opened
    }

    /// Of the position for which safe cells were just advised. `None` when only one layout is left.
    pub fn features(&mut self) -> Option<[f32; FEATURES]> {
        let (safe, census) = (self.knowledge.safe().to_vec(), &mut self.guesser.levels[0].probe);
        let board = &mut self.knowledge.board;
        // In look-ahead, it is the census that finds them.
        safe.iter().for_each(|&spot| board.unsettle(spot));
        board.drop_finished_numbers();
        let is_open = census.take(board).is_ok() && census.exact && census.layouts.float() > 1.5;
        let features = is_open.then(|| features(board, census));
        safe.iter().for_each(|&spot| board.settle(spot, false));
        features
    }

    /// The factor on the safety of a guess, for the coin flips that are written off.
    pub fn relief(&mut self, cell: Cell) -> f64 {
        let (board, Guesser { levels: [level, ..], tuning, basis, .. }) =
            (&mut self.knowledge.board, &mut self.guesser);
        if *basis == Basis::Forced {
            level.flips.price(board, &self.census, &mut level.probe, tuning);
        }
        level.relief(&self.census, board.spot(cell))
    }

    /// The chance of winning by this guess, by a search to `horizon`.
    pub fn worth(&mut self, cell: Cell, horizon: f64) -> f64 {
        let (board, Guesser { levels: [level, deeper @ ..], tuning, .. }) =
            (&mut self.knowledge.board, &mut self.guesser);
        level.flips.price(board, &self.census, &mut level.probe, tuning);
        let worth =
            level.follow(deeper, board, &self.census, board.spot(cell), 1.0 / horizon, tuning);
        worth * level.flips.winnable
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
