//! A headless game, and the hands that play it.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};
use bevy::window::WindowEvent;
use minesweeper::ecs::{
    Count, Flagged, Game, GamePlugin, Mine, NewGame, Position, Revealed, Viewport,
};
use minesweeper::{Cell, Layout};

pub const FRAME: Duration = Duration::from_millis(10);
pub const WINDOW: Entity = Entity::PLACEHOLDER;

#[derive(Deref, DerefMut)]
pub struct Table(App);

impl Table {
    pub fn new(request: NewGame) -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, GamePlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.world_mut().write_message(request);
        app.update();
        Self(app)
    }

    pub fn with_layout(rows: &[&str]) -> Self {
        Self::new(NewGame::with_layout(Layout::from_rows(rows).unwrap()))
    }

    pub fn game(&self) -> &Game {
        self.world().resource()
    }

    pub fn cell_rect(&self, row: u16, col: u16) -> Rect {
        self.world().resource::<Viewport>().cell_rect(Cell::new(row, col))
    }

    /// Nothing happens until the next frame.
    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.world_mut().write_message(event.into());
        self
    }

    pub fn frames(&mut self, count: usize) -> &mut Self {
        (0..count).for_each(|_| self.update());
        self
    }

    pub fn point_at(&mut self, position: Vec2) -> &mut Self {
        self.send(CursorMoved { window: WINDOW, position, delta: None })
    }

    pub fn point(&mut self, row: u16, col: u16) -> &mut Self {
        self.point_at(self.cell_rect(row, col).center())
    }

    /// `L`, `R` and `M` press a button, and small letters release it.
    pub fn buttons(&mut self, steps: &str) -> &mut Self {
        for step in steps.chars() {
            let button = match step.to_ascii_lowercase() {
                'l' => MouseButton::Left,
                'r' => MouseButton::Right,
                _ => MouseButton::Middle,
            };
            self.send(MouseButtonInput {
                button,
                state: state(step.is_uppercase()),
                window: WINDOW,
            });
        }
        self
    }

    pub fn click(&mut self, row: u16, col: u16) -> &mut Self {
        self.point(row, col).buttons("Ll")
    }

    pub fn flag(&mut self, row: u16, col: u16) -> &mut Self {
        self.point(row, col).buttons("Rr")
    }

    pub fn hold(&mut self, key_code: KeyCode, is_down: bool) -> &mut Self {
        let logical_key = Key::Unidentified(NativeKey::Unidentified);
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state: state(is_down),
            text: None,
            repeat: false,
            window: WINDOW,
        })
    }

    pub fn tap(&mut self, keys: &[KeyCode]) -> &mut Self {
        keys.iter().fold(self, |table, &key| table.hold(key, true).hold(key, false))
    }

    pub fn control(&mut self, key: KeyCode) -> &mut Self {
        self.hold(KeyCode::ControlLeft, true).tap(&[key]).hold(KeyCode::ControlLeft, false)
    }

    /// The board after one more frame, from the cells' components.
    pub fn board(&mut self) -> Vec<String> {
        let world = self.frames(1).world_mut();
        let mut cells =
            world.query::<(&Position, &Count, Has<Revealed>, Has<Mine>, Has<Flagged>)>();
        let mut cells: Vec<_> = cells.iter(world).collect();
        cells.sort_by_key(|(position, ..)| ***position);
        let symbol = |&(_, count, revealed, mine, flagged): &(_, &Count, _, _, _)| match (
            revealed, mine, flagged,
        ) {
            (true, true, _) => '*',
            (true, false, _) => char::from(b'0' + **count),
            (false, _, true) => 'F',
            (false, _, false) => '.',
        };
        cells
            .chunk_by(|one, other| one.0.row == other.0.row)
            .map(|row| row.iter().map(symbol).collect())
            .collect()
    }

    pub fn mines(&mut self) -> Vec<Cell> {
        let world = self.world_mut();
        let mut mines: Vec<_> = world
            .query_filtered::<&Position, With<Mine>>()
            .iter(world)
            .map(|position| **position)
            .collect();
        mines.sort();
        mines
    }
}

fn state(is_down: bool) -> ButtonState {
    if is_down { ButtonState::Pressed } else { ButtonState::Released }
}
