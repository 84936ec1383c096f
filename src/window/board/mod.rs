//! Draws the board. Cells carry no sprite: their looks go into one texture, which a shader reads.

pub(super) mod canvas;
pub(super) mod faces;
mod look;
mod material;
pub(super) mod mood;
mod upload;

use bevy::prelude::*;

/// Keeps the canvas in step with the cells.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((faces::plugin, mood::plugin));
}

/// Puts the canvas on the screen.
pub(super) fn gpu_plugin(app: &mut App) {
    app.add_plugins((material::plugin, upload::plugin));
}
