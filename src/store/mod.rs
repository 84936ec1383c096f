//! What outlasts a run: the settings, the finished games and the games in progress.
//!
//! Several copies of the program may share these files. One that is damaged, newer or read-only
//! is reported, and nothing in it is lost.

pub(crate) mod daily;
mod encoding;
mod frames;
mod game_file;
mod home;
mod journal;
mod records;
#[cfg(test)]
mod samples;
mod saved_game;
mod settings;
mod transfer;

pub(crate) use game_file::read_replay;
pub(crate) use home::Home;
pub(crate) use journal::Journal;
pub(crate) use records::{
    Category, Deleted, Ending, Entry, PlayerFilter, PlayerId, Query, Records, Saved, Sort, Summary,
};
pub(crate) use saved_game::SavedGame;
pub(crate) use settings::{OwnThemes, Settings, SettingsFile};
pub(crate) use transfer::{Imported, Progress, Watcher};
