//! The player's choices, in a TOML file that may be edited by hand.

mod choices;
mod file;
mod values;

pub(crate) use choices::Settings;
pub(crate) use file::SettingsFile;

#[cfg(test)]
mod tests;
