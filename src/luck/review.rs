//! The luck of a recorded game, whatever rule it was played under.

use super::referee::Referee;
use super::spent::LuckSpent;
use crate::cancel;
use crate::deal::{Luck, Seed};
use crate::game::{Cells, Field, FirstClick, Recording};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LuckReview {
    pub spent: LuckSpent,
    /// Whether fair luck would have forgiven the move that lost the game.
    pub lost_to_forced_guess: bool,
}

impl LuckReview {
    pub fn of(recording: &Recording) -> Self {
        let mut field = Field::with_layout(recording.layout.clone(), FirstClick::default());
        let mut referee =
            Referee::new(recording.layout.spec(), Luck::Classic, Seed::first(Some(0)));
        let mut lost_to_forced_guess = false;
        for (_, mv) in recording.moves() {
            cancel::checkpoint();
            // A guess with no known risk is forgiven, but may well have been needless.
            let guess = referee.replay(&mut field, mv).0.filter(|guess| guess.risk.is_some());
            lost_to_forced_guess |=
                field.exploded() > 0 && guess.is_some_and(|guess| guess.is_forced());
        }
        Self { spent: referee.spent(), lost_to_forced_guess }
    }
}
