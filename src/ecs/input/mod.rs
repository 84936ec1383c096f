//! From the window's events to moves and commands.

pub(crate) mod bindings;
pub(crate) mod cursor;
pub(crate) mod devices;
pub(crate) mod flag_mode;
mod key_names;
pub(crate) mod keyboard;
pub(crate) mod own_keys;
mod picking;
pub(crate) mod shortcut;
mod touch;
pub(crate) mod viewport;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use self::bindings::Bind;
use crate::ecs::frame::GameSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .init_resource::<bindings::Bindings>()
        .init_resource::<shortcut::Platform>()
        .init_resource::<devices::GameInput>()
        .init_resource::<devices::Devices>()
        .init_resource::<cursor::KeyboardCursor>()
        .init_resource::<keyboard::MainButton>()
        .bind(keyboard::bindings())
        .add_plugins((viewport::plugin, own_keys::plugin, flag_mode::plugin))
        .add_systems(
            Update,
            (devices::take_events, picking::pick, touch::touch, keyboard::press_keys)
                .chain()
                .in_set(GameSystems::Input),
        );
}
