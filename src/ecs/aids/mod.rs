//! Help from the solver: hints, chances and autoplay, and the explanation that they share.

pub(crate) mod aid;
pub(crate) mod autoplay;
pub(crate) mod chances;
pub(crate) mod explanation;
pub(crate) mod export;
mod hint;
pub(crate) mod pages;
pub(crate) mod planner;
pub(crate) mod player;
pub(crate) mod speed;
pub(crate) mod transport;

use bevy::prelude::*;

use super::frame::AddCommand;

pub(super) fn plugin(app: &mut App) {
    app.add_command::<aid::UseAid>().add_plugins((explanation::plugin, autoplay::plugin));
}

/// The aids that need our interface.
pub(super) fn program_plugin(app: &mut App) {
    app.add_plugins((hint::plugin, chances::plugin, export::plugin));
}
