//! Hands the window's events to picking and the keyboard, in the order in which they happened.
//!
//! Bevy's `ButtonInput` keeps one press and one pointer position a frame. A fast player makes more.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::bindings::Bindings;
use super::shortcut::{Modifiers, Shortcut};
use crate::ecs::frame::NextFrame;

#[derive(Resource, Default)]
pub(super) struct Devices {
    /// This frame's events, each with the modifiers then held.
    pub events: Vec<(WindowEvent, Modifiers)>,
    backlog: VecDeque<WindowEvent>,
    modifiers: Modifiers,
}

/// Picking runs before the keyboard, and a command takes effect in the next frame. So a click
/// after a key, and anything after a command, waits for that frame.
pub(super) fn take_events(
    mut devices: ResMut<Devices>,
    mut events: MessageReader<WindowEvent>,
    mut next_frame: ResMut<NextFrame>,
    bindings: Res<Bindings>,
) {
    let Devices { events: taken, backlog, modifiers } = &mut *devices;
    backlog.extend(events.read().cloned());
    taken.clear();
    let (mut typed, mut commanded) = (false, false);
    while let Some(event) = backlog.pop_front_if(|event| {
        !(commanded || typed && matches!(event, WindowEvent::MouseButtonInput(_)))
    }) {
        let before = *modifiers;
        modifiers.follow(&event);
        if let WindowEvent::KeyboardInput(key) = &event {
            typed |= key.state.is_pressed() && *modifiers == before;
            commanded = Shortcut::readings(key, *modifiers).any(|key| bindings.is_bound(key));
        }
        taken.push((event, *modifiers));
    }
    if !backlog.is_empty() {
        next_frame.at_once();
    }
}
