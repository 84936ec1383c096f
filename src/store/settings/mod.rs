//! The player's choices, in a TOML file that may be edited by hand.

mod adopt;
mod choices;
mod file;
mod themes;
mod values;

pub(crate) use adopt::adopt_settings;
pub(crate) use choices::{Restart, Settings};
pub(crate) use file::SettingsFile;
pub(crate) use themes::OwnThemes;

#[cfg(test)]
mod tests;
