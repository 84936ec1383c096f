//! What the board is used for. Each mode is a folder, and has a line here.

pub(crate) mod analysis;
pub(crate) mod duel;
pub(crate) mod learn;
pub(crate) mod mode;
pub(crate) mod play;
pub(crate) mod replay;
pub(crate) mod showcase;
mod tiles;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((mode::plugin, play::plugin, showcase::plugin));
}

/// The modes that need our interface.
pub(super) fn program_plugin(app: &mut App) {
    app.add_plugins((duel::plugin, replay::plugin, analysis::plugin, learn::plugin));
}
