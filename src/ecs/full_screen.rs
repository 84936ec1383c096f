//! The command that fills the screen with the window, or gives it its frame back.

use bevy::prelude::*;
use bevy::window::WindowMode;

use super::frame::{AddCommand, GameSystems};
use super::input::bindings::{Bind, Binding, Group};
use crate::text::phrase;

pub(super) fn plugin(app: &mut App) {
    let row = Binding::new("full_screen", Group::View, phrase!("full-screen"), ToggleFullScreen);
    app.add_command::<ToggleFullScreen>().bind([row.key(KeyCode::F11).in_menu()]).add_systems(
        PreUpdate,
        toggle.run_if(on_message::<ToggleFullScreen>).in_set(GameSystems::Commands),
    );
}

#[derive(Message, Clone, Copy)]
struct ToggleFullScreen;

fn toggle(mut window: Single<&mut Window>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}
