//! Guesses as they are shown to a player.

use serde::Serialize;

use crate::game::Cell;
use crate::solver::analysis::percent;
use crate::text::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Guess {
    pub cell: Cell,
    /// The chance of a mine.
    pub risk: f64,
    /// The chance of winning the game by this guess, with the risk included.
    pub win: Option<f64>,
    /// Whether `win` is that of perfect play, and not an estimate.
    pub exact: bool,
    /// Whether the cell can show only one number, so that it teaches nothing but its own safety.
    pub dead: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Guesses {
    /// The guesses, best first. There is at least one.
    pub ranked: Vec<Guess>,
    /// Why the first is the best.
    pub why: Phrase,
}

impl Guess {
    /// The guess's odds, in a few words.
    pub fn phrase(self) -> Phrase {
        let risk = percent(self.risk);
        let odds = match self.win.map(percent) {
            Some(win) if self.exact => phrase!("guess-exact", risk = risk, win = win),
            Some(win) => phrase!("guess-estimated", risk = risk, win = win),
            None => phrase!("guess-risk", risk = risk),
        };
        if self.dead { phrase!("guess-dead", odds = odds) } else { odds }
    }
}

/// Sorts by the chance of winning, and keeps the order of equals.
pub(super) fn sort_best_first(guesses: &mut [Guess]) {
    guesses.sort_by(|one, other| other.win.unwrap_or(0.0).total_cmp(&one.win.unwrap_or(0.0)));
}
