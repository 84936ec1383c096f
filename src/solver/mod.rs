//! The solver. Its only input is a [`View`], in which it takes flags for covered cells.
//!
//! Cheap rules come first ([`deduce`]), then the exact chances ([`census`]), and only when no cell is
//! safe, the choice of a guess ([`guess`]). Every bound counts work and not time, so that a position
//! gets the same advice on any machine.

mod analysis;
mod board;
mod census;
mod deduce;
mod guess;
mod player;
mod reason;
#[cfg(feature = "lab")]
pub(crate) mod study;

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Spec, Tile, View};
use crate::text::{Phrase, Problem, phrase};
pub(crate) use analysis::{Analysis, analyse, percent};
use census::Census;
use deduce::{Conflict, Knowledge};
use guess::Guesser;
pub(crate) use guess::{Effort, first_move};
pub(crate) use player::{Player, Turns, moves_to_open};
pub(crate) use reason::{Hint, HintKind, explain, hint};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Strategy {
    // Rules on one and two numbers, then a random cell.
    Local,
    // Exact chances, lowest first.
    Safest,
    // Plays for the highest chance of winning.
    #[default]
    Best,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Local, Self::Safest, Self::Best];

    pub fn name(self) -> Phrase {
        match self {
            Self::Local => phrase!("strategy-local"),
            Self::Safest => phrase!("strategy-safest"),
            Self::Best => phrase!("strategy-best"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Advice {
    /// Some of the covered cells that are certainly safe: at least one, and perhaps flagged.
    Safe(Vec<Cell>),
    /// `risk` is the chance of a mine, and 0 for the first move of a game.
    Guess {
        cell: Cell,
        risk: f64,
    },
    Cleared,
}

impl Advice {
    /// The cells to open.
    pub fn cells(self) -> Vec<Cell> {
        match self {
            Self::Safe(cells) => cells,
            Self::Guess { cell, .. } => vec![cell],
            Self::Cleared => Vec::new(),
        }
    }
}

/// Gives advice, and keeps what it has deduced for as long as each view continues the last one.
#[derive(Clone, Debug)]
pub(crate) struct Solver {
    strategy: Strategy,
    seen: Vec<Tile>,
    knowledge: Knowledge,
    census: Census,
    guesser: Guesser,
}

impl Solver {
    pub fn new(strategy: Strategy, effort: Effort) -> Self {
        Self {
            strategy,
            seen: Vec::new(),
            knowledge: Knowledge::new(Spec::BEGINNER),
            census: Census::default(),
            guesser: Guesser::new(effort.into()),
        }
    }

    /// Whether it finds every safe cell before it guesses.
    pub fn opens_every_safe_cell(&self) -> bool {
        self.strategy != Strategy::Local
    }

    pub fn advise(&mut self, view: &View) -> Result<Advice, Problem> {
        if !self.catch_up(view) {
            self.start_over(view);
        }
        self.conclude(view)
    }

    /// [`Self::advise`] without a look at the whole board, for a caller who knows that only `opened`
    /// has changed since the last advice.
    pub fn advise_after(&mut self, view: &View, opened: &[Cell]) -> Result<Advice, Problem> {
        if !opened.iter().all(|&cell| self.see(view, cell)) {
            self.start_over(view);
        }
        self.conclude(view)
    }

    /// False if `view` does not continue the game seen so far.
    fn catch_up(&mut self, view: &View) -> bool {
        let (grid, tiles) = (view.grid(), view.tiles());
        self.seen.len() == tiles.len()
            && self.knowledge.board.spec() == view.spec()
            && (0..tiles.len())
                .all(|index| self.seen[index] == tiles[index] || self.see(view, grid.cell(index)))
    }

    #[inline]
    fn see(&mut self, view: &View, cell: Cell) -> bool {
        let tile = view.tile(cell);
        let before = std::mem::replace(&mut self.seen[view.grid().index(cell)], tile);
        before.is_covered() && self.knowledge.see(cell, tile)
    }

    fn start_over(&mut self, view: &View) {
        view.tiles().clone_into(&mut self.seen);
        self.knowledge = Knowledge::of(view);
    }

    fn conclude(&mut self, view: &View) -> Result<Advice, Problem> {
        // A conflict may lie with what an earlier game taught, and only a fresh start can place it.
        let advice = self.decide(view).or_else(|_| {
            self.start_over(view);
            self.decide(view)
        });
        advice.map_err(|conflict| {
            self.seen.clear();
            reason::impossible(view, conflict)
        })
    }

    fn decide(&mut self, view: &View) -> Result<Advice, Conflict> {
        let knowledge = &mut self.knowledge;
        let spec = view.spec();
        if knowledge.board.unknown == spec.grid().area() {
            return Ok(Advice::Guess { cell: first_move(spec, view.first_click), risk: 0.0 });
        }
        loop {
            knowledge.deduce_some()?;
            if knowledge.board.opened == spec.safe_cells() {
                return Ok(Advice::Cleared);
            }
            if !knowledge.safe().is_empty() {
                let safe = knowledge.safe().to_vec();
                return Ok(Advice::Safe(
                    safe.into_iter().map(|spot| knowledge.board.cell(spot)).collect(),
                ));
            }
            if self.strategy == Strategy::Local {
                self.census.take(&knowledge.board)?;
                break;
            }
            if !self.census.teach(knowledge)? {
                break;
            }
        }
        let board = &mut knowledge.board;
        let spot = match self.strategy {
            Strategy::Local => guess::random(board),
            Strategy::Safest => guess::safest(board, &self.census),
            Strategy::Best => self.guesser.choose(board, &self.census).spot,
        };
        Ok(Advice::Guess { cell: board.cell(spot), risk: self.census.chance(spot) })
    }
}

#[cfg(test)]
mod tests;
