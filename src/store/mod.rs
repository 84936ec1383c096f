//! What outlasts a run: the settings, the finished games and the games in progress.
//!
//! Several copies of the program may share these files. One that is damaged, newer or read-only
//! is reported and left as it is.

mod encoding;
mod home;
mod journal;
mod records;
#[cfg(test)]
mod samples;
mod schema;
mod settings;

use crate::deal::DealRules;
use crate::game::{Cells, Field, Recording};
pub(crate) use home::Home;
pub(crate) use journal::Journal;
pub(crate) use records::{Entry, Records, Saved, Summary};
pub(crate) use settings::{Settings, SettingsFile};

/// One game, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedGame {
    pub recording: Recording,
    pub rules: DealRules,
    /// Whether it may set a record: a fresh board, played without aid.
    pub ranked: bool,
    pub started: jiff::Timestamp,
}

impl SavedGame {
    /// The board after the last input.
    pub fn field(&self) -> Field {
        let mut field = Field::with_layout(self.recording.layout.clone(), self.rules.first_click);
        for (_, mv) in self.recording.moves() {
            field.play(mv);
        }
        field
    }

    fn is_over(&self) -> bool {
        self.field().outcome().is_some()
    }
}
