//! What can be said of a move.

use serde::Serialize;

use super::choice::Choice;
use crate::game::Cell;
use crate::solver::percent;
use crate::text::{Phrase, phrase};

/// The review's judgement of one move. A `risk` is the chance of a mine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "verdict", rename_all = "snake_case")]
pub(crate) enum Verdict {
    /// The first open, with nothing to go by.
    Start,
    /// Safe by logic.
    Safe,
    /// No cell was safe, or the guess was `unavoidable`: no move elsewhere could ever have told
    /// anything about it. `best` is the guess that the solver would have made, or the player's own
    /// where safe cells remained.
    #[serde(rename = "forced_guess")]
    Forced {
        risk: f64,
        best: Cell,
        best_risk: f64,
        unavoidable: bool,
        /// Whether the rule of luck made it safe.
        #[serde(skip)]
        forgiven: bool,
    },
    /// A guess while another cell was safe. `safe` is the nearest of the cells that were safe by
    /// logic. `resolvable` marks a 50/50 that no safe cell touched, so that it may have looked
    /// unavoidable, and was not. A `choice` was made for speed, and shows no blind spot.
    #[serde(rename = "needless_guess")]
    Needless { risk: f64, safe: Cell, resolvable: bool, choice: Option<Choice> },
    /// A mine by logic.
    KnownMine,
    /// Not shown to be safe, in a position too tangled for exact chances.
    Unclear,
}

impl Verdict {
    /// Whether the move took a risk that it need not have, and not by choice.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::Needless { .. } | Self::KnownMine) && self.choice().is_none()
    }

    /// Why the player guessed on purpose while a cell was safe, if they did.
    pub fn choice(self) -> Option<Choice> {
        if let Self::Needless { choice, .. } = self { choice } else { None }
    }

    /// The verdict in words without rows and columns, which the window does not number.
    pub fn beside_board(self) -> Phrase {
        match self {
            Self::Needless { resolvable: true, .. } => phrase!("verdict-resolvable-marked"),
            Self::Needless { risk, choice: None, .. } => {
                phrase!("verdict-needless-marked", risk = percent(risk))
            }
            Self::Forced { risk, best_risk, .. } if self.safer_guess().is_some() => {
                phrase!("verdict-risky-marked", risk = percent(risk), best = percent(best_risk))
            }
            _ => self.phrase(),
        }
    }

    /// The solver's guess, if it was visibly safer than the player's.
    pub fn safer_guess(self) -> Option<Cell> {
        let Self::Forced { risk, best, best_risk, unavoidable, forgiven: false } = self else {
            return None;
        };
        // A coin flip costs the same whenever it is taken.
        let is_coin_flip = unavoidable && is_even(risk);
        (!is_coin_flip && best_risk < risk && percent(risk) != percent(best_risk)).then_some(best)
    }

    pub fn phrase(self) -> Phrase {
        match self {
            Self::Start => phrase!("verdict-start"),
            Self::Safe => phrase!("verdict-safe"),
            Self::Forced { forgiven: true, .. } => phrase!("verdict-forgiven"),
            Self::Forced { risk, unavoidable: true, .. } if is_even(risk) => {
                phrase!("verdict-coin-flip")
            }
            Self::Forced { risk, unavoidable: true, .. } if self.safer_guess().is_none() => {
                phrase!("verdict-unavoidable", risk = percent(risk))
            }
            Self::Forced { risk, best_risk, .. } if is_even(risk) && is_even(best_risk) => {
                phrase!("verdict-even")
            }
            Self::Forced { risk, .. } if self.safer_guess().is_none() => {
                phrase!("verdict-forced", risk = percent(risk))
            }
            Self::Forced { risk, best: Cell { row, col }, best_risk, .. } => phrase!(
                "verdict-risky",
                risk = percent(risk),
                row = row,
                col = col,
                best = percent(best_risk)
            ),
            Self::Needless { safe: Cell { row, col }, resolvable: true, .. } => {
                phrase!("verdict-resolvable", row = row, col = col)
            }
            Self::Needless { risk, choice: Some(Choice::Opening), .. } => {
                phrase!("verdict-for-an-opening", risk = percent(risk))
            }
            Self::Needless { risk, choice: Some(Choice::Gamble), .. } => {
                phrase!("verdict-gamble", risk = percent(risk))
            }
            Self::Needless { risk, safe: Cell { row, col }, .. } => {
                phrase!("verdict-needless", risk = percent(risk), row = row, col = col)
            }
            Self::KnownMine => phrase!("verdict-mine"),
            Self::Unclear => phrase!("verdict-unclear"),
        }
    }
}

/// Whether a chance is a half, but for rounding.
pub(super) fn is_even(risk: f64) -> bool {
    (risk - 0.5).abs() < 1e-9
}
