//! One try at a day's board.

use jiff::Timestamp;
use jiff::civil::Date;

use crate::game::Outcome;

/// What makes a game a daily one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub date: Date,
    /// Whether that was the local date when the board was put up. It is settled then, so neither
    /// midnight nor a change of the clock can alter it.
    pub on_the_day: bool,
    /// Whether the player has used a hint, undo, the solver or the like.
    pub aided: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub daily: Daily,
    /// The first open. It tells this try from all others, and finds it again for a resumed game.
    pub started: Timestamp,
    /// How it first ended. `None` while it is in progress, and if it was given up.
    pub outcome: Option<Outcome>,
    pub time_ms: u32,
}

impl Daily {
    pub fn new(date: Date, today: Date) -> Self {
        Self { date, on_the_day: date == today, aided: false }
    }

    pub fn with_aid(self) -> Self {
        Self { aided: true, ..self }
    }
}
