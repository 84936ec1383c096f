//! The boards that have a name, from the easiest to the hardest.

use super::{DealRules, Logic};
use crate::game::{FirstClick, Spec};
use crate::text::{Phrase, phrase};

/// The number of wins on a level after which the next level is suggested.
const WINS_BEFORE_SUGGESTION: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Beginner,
    Intermediate,
    Expert,
    /// The only level that also fixes how it is dealt: without guesses, and with hard logic.
    Evil,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Intermediate, Self::Expert, Self::Evil];

    pub fn of(spec: Spec, rules: DealRules) -> Option<Self> {
        let is_named =
            |level: &Self| level.spec() == spec && level.rules(rules).no_guess == rules.no_guess;
        Self::ALL.into_iter().find(is_named)
    }

    pub fn spec(self) -> Spec {
        match self {
            Self::Beginner => Spec::BEGINNER,
            Self::Intermediate => Spec::INTERMEDIATE,
            Self::Expert => Spec::EXPERT,
            Self::Evil => Spec::EVIL,
        }
    }

    /// The rules of this level, for a player who has chosen `rules`.
    pub fn rules(self, rules: DealRules) -> DealRules {
        match self {
            Self::Evil => {
                DealRules { first_click: FirstClick::Opening, no_guess: Some(Logic::Hard), ..rules }
            }
            _ => rules,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Evil => phrase!("level-evil"),
            _ => self.spec().name(),
        }
    }

    /// The level to suggest after the player's `wins`-th win on this one. That happens only once.
    pub fn suggestion(self, wins: u32) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied().filter(|_| wins == WINS_BEFORE_SUGGESTION)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_evil_only_with_hard_logic() {
        let plain = DealRules::default();
        let hard = Level::Evil.rules(plain);
        assert_eq!(Level::of(Spec::EVIL, hard), Some(Level::Evil));
        assert_eq!(Level::of(Spec::EVIL, plain), None);
        assert_eq!(Level::of(Spec::EXPERT, hard), Some(Level::Expert));
    }

    #[test]
    fn the_next_level_is_suggested_once() {
        let suggested = |level: Level| (0..20).filter_map(move |wins| level.suggestion(wins));
        assert!(suggested(Level::Beginner).eq([Level::Intermediate]));
        assert_eq!(suggested(Level::Evil).count(), 0);
    }
}
