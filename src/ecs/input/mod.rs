//! From the window's events to moves and commands.

pub(crate) mod bindings;
pub(crate) mod devices;
pub(crate) mod keyboard;
mod picking;
pub(crate) mod shortcut;
mod touch;
pub(crate) mod viewport;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::ecs::frame::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .init_resource::<bindings::Bindings>()
        .init_resource::<shortcut::Platform>()
        .init_resource::<devices::GameInput>()
        .init_resource::<devices::Devices>()
        .init_resource::<keyboard::KeyboardCursor>()
        .add_plugins(viewport::plugin)
        .add_systems(
            Update,
            (devices::take_events, picking::pick, touch::touch, keyboard::press_keys)
                .chain()
                .in_set(GameSystems::Input),
        );
}
