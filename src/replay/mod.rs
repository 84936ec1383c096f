//! Recorded games: their figures, their review and their files.

mod figures;
mod read;
mod rerun;
mod review;
#[cfg(test)]
mod samples;
mod write;

use jiff::Timestamp;

use crate::deal::DealRules;
use crate::game::Recording;
pub(crate) use figures::Figures;
pub(crate) use read::read;
pub(crate) use review::{Loss, Mark, Review, Verdict};
pub(crate) use write::{check_export, export};

/// A game with what its file says about it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Replay {
    pub recording: Recording,
    /// Empty if unknown.
    pub player: String,
    pub rules: DealRules,
    /// `None` where the format has no time zone, or no date at all.
    pub started: Option<Timestamp>,
}

impl Replay {
    pub fn new(recording: Recording, rules: DealRules, started: Timestamp, player: String) -> Self {
        Self { recording, player, rules, started: Some(started) }
    }
}
