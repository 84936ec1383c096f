//! The keyboard: a cursor to play with, and the shortcuts.

use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::bindings::Bindings;
use super::devices::Devices;
use super::shortcut::{KeyName, Shortcut};
use super::viewport::Viewport;
use crate::ecs::board::game::{Control, Game};
use crate::ecs::board::reveal::Play;
use crate::ecs::preferences::Preferences;
use crate::game::{Cell, Click, Move};

const LONG_STEP: i32 = 10;
const PAN_PIXELS: f32 = 160.0;

/// It appears at the first key that uses it, and hides at the next click.
#[derive(Resource, Default)]
pub(crate) struct KeyboardCursor {
    pub cell: Cell,
    pub visible: bool,
}

fn direction(key: KeyName) -> Option<IVec2> {
    use {KeyCode::*, KeyName::*};
    match key {
        Code(ArrowLeft) | Char('A') => Some(IVec2::NEG_X),
        Code(ArrowRight) | Char('D') => Some(IVec2::X),
        Code(ArrowUp) | Char('W') => Some(IVec2::NEG_Y),
        Code(ArrowDown) | Char('S') => Some(IVec2::Y),
        _ => None,
    }
}

#[expect(clippy::too_many_arguments, reason = "a system's parameters")]
pub(super) fn press_keys(
    mut commands: Commands,
    mut plays: MessageWriter<Play>,
    mut cursor: ResMut<KeyboardCursor>,
    mut viewport: ResMut<Viewport>,
    devices: Res<Devices>,
    bindings: Res<Bindings>,
    (game, control): (Res<Game>, Res<Control>),
    preferences: Res<Preferences>,
) {
    if !game.spec().grid().contains(cursor.cell) {
        cursor.cell = game.spec().grid().centre();
    }
    let mut press = |shortcut, is_repeat| {
        commands.queue(move |world: &mut World| Bindings::press(world, shortcut, is_repeat));
    };
    for (event, modifiers) in &devices.events {
        let WindowEvent::KeyboardInput(key) = event else { continue };
        let readings: Vec<_> = Shortcut::readings(key, *modifiers)
            .filter(|shortcut| !viewport.under_dialog || shortcut.is_function_key())
            .collect();
        let Some(&shortcut) = readings.first() else { continue };
        if let Some(&bound) = readings.iter().find(|&&shortcut| bindings.is_bound(shortcut)) {
            press(bound, key.repeat);
        } else if let Some(step) = direction(shortcut.key) {
            if control.is_watched() || modifiers.control {
                viewport.glide(-PAN_PIXELS * step.as_vec2());
            } else {
                let length = if modifiers.shift { LONG_STEP } else { 1 };
                cursor.step(step * length, &game, &mut viewport);
            }
        } else if !key.repeat && !shortcut.control {
            let is_main_key =
                matches!(shortcut.key, KeyName::Code(KeyCode::Space | KeyCode::Enter));
            let mv = match shortcut.key {
                _ if is_main_key && (control.is_watched() || game.is_paused()) => {
                    press('P'.into(), false);
                    continue;
                }
                _ if control.is_watched() => continue,
                _ if is_main_key => Move::OpenOrChord(cursor.cell),
                KeyName::Char('F') => preferences.controls.interpret(Click::Right, cursor.cell),
                KeyName::Char('C') => Move::Chord(cursor.cell),
                _ => continue,
            };
            // A key never acts on a cell that the player could not see it pointing at.
            match cursor.visible {
                true => _ = plays.write(mv.into()),
                false => cursor.step(IVec2::ZERO, &game, &mut viewport),
            }
        }
    }
}

impl KeyboardCursor {
    /// The cell that the player is pointing at, with the keys or else with the mouse.
    pub fn or_pointer(&self, game: &Game) -> Option<Cell> {
        let is_shown = self.visible && game.spec().grid().contains(self.cell);
        is_shown.then_some(self.cell).or(game.pointed_cell())
    }

    /// The first step only shows the cursor: under the pointer, or else in the middle of the view.
    fn step(&mut self, step: IVec2, game: &Game, viewport: &mut Viewport) {
        let grid = game.spec().grid();
        let moved = |from: u16, by: i32, side: u16| {
            (i32::from(from) + by).clamp(0, i32::from(side) - 1) as u16
        };
        self.cell = match std::mem::replace(&mut self.visible, true) {
            true => Cell::new(
                moved(self.cell.row, step.y, grid.height()),
                moved(self.cell.col, step.x, grid.width()),
            ),
            false => game.pointed_cell().unwrap_or_else(|| viewport.middle_cell()),
        };
        viewport.bring_into_view(self.cell);
    }
}
