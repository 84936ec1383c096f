//! The keyboard: a cursor to play with, and the shortcuts.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::devices::Modifiers;
use super::{Command, Devices, Game, Play, Preferences, Role, Viewport};
use crate::game::{Cell, Click, Move};

/// Every aid needs Control, so that no stray key costs a game its ranking.
/// The first entry for a command is the one that menus show.
const SHORTCUTS: &[(&str, Command)] = &[
    ("F1", Command::Help),
    ("?", Command::Help),
    ("F2", Command::Restart),
    ("F3", Command::SameBoard),
    ("F4", Command::History),
    ("F5", Command::Settings),
    ("F6", Command::Figures),
    ("F7", Command::Analyse),
    ("F8", Command::Showcase),
    ("Esc", Command::Menu),
    ("F10", Command::Menu),
    ("P", Command::Pause),
    ("T", Command::TryFromHere),
    (".", Command::Step),
    (",", Command::StepBack),
    ("]", Command::Faster),
    ("[", Command::Slower),
    ("+", Command::ZoomIn),
    ("=", Command::ZoomIn),
    ("-", Command::ZoomOut),
    ("Z", Command::ZoomToFit),
    ("Ctrl+N", Command::ChooseBoard),
    ("Ctrl+Z", Command::Undo),
    ("Ctrl+H", Command::Hint),
    ("Ctrl+P", Command::Chances),
    ("Ctrl+G", Command::Autoplay),
    ("Ctrl+R", Command::Review),
    ("Ctrl+O", Command::Open),
    ("Ctrl+S", Command::Export),
    ("Ctrl+C", Command::Copy),
    ("Ctrl+V", Command::Paste),
    ("Ctrl+W", Command::Leave),
    ("Ctrl+Q", Command::Quit),
];

const LONG_STEP: i32 = 10;
const PAN_PIXELS: f32 = 160.0;

pub(crate) fn shortcut(command: Command) -> Option<&'static str> {
    SHORTCUTS.iter().find(|&&(_, bound)| bound == command).map(|&(name, _)| name)
}

/// It appears at the first key that uses it, and hides at the next click.
#[derive(Resource, Default)]
pub(crate) struct KeyboardCursor {
    pub cell: Cell,
    pub visible: bool,
}

/// A key press as [`SHORTCUTS`] spells it. Characters follow the layout where it is a Latin one.
fn stroke(key: &KeyboardInput, modifiers: Modifiers) -> Option<String> {
    if !key.state.is_pressed() || modifiers.alt {
        return None;
    }
    let place = format!("{:?}", key.key_code);
    let name = match (&key.logical_key, place.strip_prefix("Digit")) {
        (_, Some(digit)) if !modifiers.shift => digit.to_owned(),
        (Key::Character(text), _) if text.chars().all(|symbol| symbol.is_ascii_graphic()) => {
            text.to_uppercase()
        }
        (Key::Escape, _) => "Esc".to_owned(),
        (Key::Enter, _) => "Enter".to_owned(),
        _ => place.trim_start_matches("Key").to_owned(),
    };
    Some(if modifiers.control { format!("Ctrl+{name}") } else { name })
}

pub(super) fn command_for(key: &KeyboardInput, modifiers: Modifiers) -> Option<Command> {
    let stroke = stroke(key, modifiers)?;
    let bound = SHORTCUTS.iter().find(|&&(name, _)| name == stroke).map(|&(_, command)| command);
    let command = bound.or_else(|| stroke.parse().ok().map(Command::Digit))?;
    let repeats =
        matches!(command, Command::Step | Command::StepBack | Command::ZoomIn | Command::ZoomOut);
    (repeats || !key.repeat).then_some(command)
}

fn direction(stroke: &str) -> Option<IVec2> {
    match stroke {
        "ArrowLeft" | "A" => Some(IVec2::NEG_X),
        "ArrowRight" | "D" => Some(IVec2::X),
        "ArrowUp" | "W" => Some(IVec2::NEG_Y),
        "ArrowDown" | "S" => Some(IVec2::Y),
        _ => None,
    }
}

pub(super) fn press_keys(
    mut plays: MessageWriter<Play>,
    mut requests: MessageWriter<Command>,
    mut cursor: ResMut<KeyboardCursor>,
    mut viewport: ResMut<Viewport>,
    devices: Res<Devices>,
    game: Res<Game>,
    preferences: Res<Preferences>,
) {
    if !game.spec.grid().contains(cursor.cell) {
        cursor.cell = game.spec.grid().centre();
    }
    let watching = matches!(game.role, Role::Showcase | Role::Replay);
    for (event, modifiers) in &devices.events {
        let WindowEvent::KeyboardInput(key) = event else { continue };
        // A dialog has no use for the function keys.
        let is_ours =
            |stroke: &String| !viewport.under_dialog || stroke.len() > 1 && stroke.starts_with('F');
        let Some(stroke) = stroke(key, *modifiers).filter(is_ours) else { continue };
        if let Some(command) = command_for(key, *modifiers) {
            requests.write(command);
        } else if let Some(step) = direction(stroke.trim_start_matches("Ctrl+")) {
            if watching || modifiers.control {
                viewport.glide(-PAN_PIXELS * step.as_vec2());
            } else {
                cursor.step(
                    step * if modifiers.shift { LONG_STEP } else { 1 },
                    &game,
                    &mut viewport,
                );
            }
        } else if !key.repeat {
            let mv = match stroke.as_str() {
                "Space" | "Enter" if watching || game.paused => {
                    requests.write(Command::Pause);
                    continue;
                }
                _ if watching => continue,
                "Space" | "Enter" => Move::OpenOrChord(cursor.cell),
                "F" => preferences.controls.interpret(Click::Right, cursor.cell),
                "C" => Move::Chord(cursor.cell),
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
    /// The first step only shows the cursor: under the pointer, or else in the middle of the view.
    fn step(&mut self, step: IVec2, game: &Game, viewport: &mut Viewport) {
        let grid = game.spec.grid();
        let moved = |from: u16, by: i32, side: u16| {
            (i32::from(from) + by).clamp(0, i32::from(side) - 1) as u16
        };
        self.cell = match std::mem::replace(&mut self.visible, true) {
            true => Cell::new(
                moved(self.cell.row, step.y, grid.height()),
                moved(self.cell.col, step.x, grid.width()),
            ),
            false => game.controller.pointer.cell(grid).unwrap_or_else(|| viewport.middle_cell()),
        };
        viewport.bring_into_view(self.cell);
    }
}
