//! How much luck a game has taken.

use super::judge::JudgedGuess;
use crate::solver::percent;
use crate::text::{Phrase, phrase};

/// The combined risk of a game's guesses, after its first open.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LuckSpent {
    pub guesses: u32,
    /// The chance of having lost at one of them, had the mines stayed where they were.
    pub chance: f64,
    /// Whether moves past the bound on work are missing from `chance`.
    pub is_partial: bool,
}

impl LuckSpent {
    pub(super) fn add(&mut self, guess: &JudgedGuess) {
        self.guesses += 1;
        self.is_partial |= guess.risk.is_none();
        let chance = self.chance + (1.0 - self.chance) * guess.risk.unwrap_or(0.0);
        // However many guesses there were, losing was never certain.
        self.chance = chance.min(1.0 - f64::EPSILON);
    }

    pub fn phrase(self) -> Phrase {
        let (guesses, chance) = (self.guesses, percent(self.chance));
        match self.is_partial {
            true => phrase!("luck-spent-at-least", chance = chance),
            false => phrase!("luck-spent", guesses = guesses, chance = chance),
        }
    }
}
