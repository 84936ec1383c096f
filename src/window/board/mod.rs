//! Draws the board. Cells carry no sprite: their looks go into one texture, which a shader reads.

mod canvas;
mod faces;
mod material;
mod upload;

use bevy::prelude::*;

use crate::ecs::GameSystems;
pub(super) use canvas::{Canvas, Chance};
pub(super) use faces::Animation;

pub(super) fn plugin(app: &mut App) {
    use BoardSystems::*;
    app.configure_sets(Update, (Clear, Paint, Show).chain().in_set(GameSystems::Draw))
        .add_plugins((canvas::plugin, faces::plugin, material::plugin, upload::plugin));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum BoardSystems {
    Clear,
    Paint,
    Show,
}

/// From the window's top left, y down, to the camera's middle, y up.
pub(super) fn to_world(position: Vec2, window: &Window) -> Vec2 {
    (position - window.size() / 2.0) * Vec2::new(1.0, -1.0)
}
