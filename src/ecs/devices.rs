//! Hands the window's events to picking and the keyboard, in the order in which they happened.
//!
//! Bevy's `ButtonInput` keeps one press and one pointer position a frame. A fast player makes more.

use std::collections::VecDeque;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::keyboard::{KeyboardCursor, command_for, press_keys};
use super::{GameSystems, picking::pick};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowEvent>()
        .init_resource::<Devices>()
        .init_resource::<KeyboardCursor>()
        .add_systems(Update, (take_events, pick, press_keys).chain().in_set(GameSystems::Intent));
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Modifiers {
    pub shift: bool,
    /// Command counts too.
    pub control: bool,
    pub alt: bool,
}

impl Modifiers {
    fn follow(&mut self, event: &WindowEvent) {
        use KeyCode::*;
        match event {
            WindowEvent::KeyboardInput(KeyboardInput { key_code, state, .. }) => match key_code {
                ShiftLeft | ShiftRight => self.shift = state.is_pressed(),
                ControlLeft | ControlRight | SuperLeft | SuperRight => {
                    self.control = state.is_pressed()
                }
                AltLeft => self.alt = state.is_pressed(),
                _ => {}
            },
            WindowEvent::WindowFocused(focus) if !focus.focused => *self = default(),
            _ => {}
        }
    }
}

#[derive(Resource, Default)]
pub(crate) struct Devices {
    /// This frame's events, each with the modifiers then held.
    pub(super) events: Vec<(WindowEvent, Modifiers)>,
    backlog: VecDeque<WindowEvent>,
    modifiers: Modifiers,
}

impl Devices {
    pub fn has_backlog(&self) -> bool {
        !self.backlog.is_empty()
    }
}

/// Picking runs before the keyboard, and a command takes effect in the next frame. So a click
/// after a key, and anything after a command, waits for that frame.
fn take_events(mut devices: ResMut<Devices>, mut events: MessageReader<WindowEvent>) {
    let Devices { events: taken, backlog, modifiers } = &mut *devices;
    backlog.extend(events.read().cloned());
    taken.clear();
    let mut typed = false;
    while let Some(event) =
        backlog.pop_front_if(|event| !(typed && matches!(event, WindowEvent::MouseButtonInput(_))))
    {
        let before = *modifiers;
        modifiers.follow(&event);
        let mut commands = false;
        if let WindowEvent::KeyboardInput(key) = &event {
            typed |= key.state.is_pressed() && *modifiers == before;
            commands = command_for(key, *modifiers).is_some();
        }
        taken.push((event, *modifiers));
        if commands {
            break;
        }
    }
}
