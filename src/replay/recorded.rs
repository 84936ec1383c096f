//! A game with what its file says about it.

use jiff::Timestamp;
use jiff::civil::DateTime;

use crate::deal::DealRules;
use crate::game::Recording;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Replay {
    pub recording: Recording,
    /// Empty if unknown.
    pub player: String,
    pub rules: DealRules,
    /// `None` where the format has no time zone, or no date at all.
    pub started: Option<Timestamp>,
    /// The start on the player's own clock, where the format has a date without a time zone.
    pub local_start: Option<DateTime>,
    /// Its file says that the board was known beforehand, or that the player had help.
    pub is_aided: bool,
}

impl Replay {
    pub fn new(recording: Recording, rules: DealRules, started: Timestamp, player: String) -> Self {
        Self {
            recording,
            player,
            rules,
            started: Some(started),
            local_start: None,
            is_aided: false,
        }
    }
}
