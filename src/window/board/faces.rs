//! Paints the canvas from the messages that report changes. Asking a million entities whether they
//! have changed would take most of a frame's budget.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{BoardSystems, Canvas};
use crate::art::Face;
use crate::ecs::{
    CellMarked, CellsRevealed, Flagged, Game, GameEnded, Looks, Mine, MineDetonated, Position,
    Preferences, Revealed,
};
use crate::game::Outcome;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (paint_moves, paint_ending, paint_blasts).chain().in_set(BoardSystems::Paint),
    );
}

const RIPPLE_STEP_MS: f32 = 22.0;
const LONGEST_RIPPLE_MS: f32 = 550.0;

#[derive(SystemParam)]
pub(in crate::window) struct Animation<'w> {
    preferences: Res<'w, Preferences>,
    game: Res<'w, Game>,
    time: Res<'w, Time<Real>>,
}

impl Animation<'_> {
    /// Now, if what happens now is to be animated.
    pub fn start(&self) -> Option<u32> {
        (self.preferences.animations && !self.game.restoring)
            .then(|| self.time.elapsed().as_millis() as u32)
    }
}

fn paint_moves(
    mut canvas: ResMut<Canvas>,
    mut revealed: MessageReader<CellsRevealed>,
    mut marked: MessageReader<CellMarked>,
    looks: Looks,
    animation: Animation,
) {
    let start = animation.start();
    for flood in revealed.read() {
        let farthest = flood.last().map_or(0, |opened| opened.distance);
        let step = RIPPLE_STEP_MS.min(LONGEST_RIPPLE_MS / farthest as f32);
        for opened in flood.iter() {
            canvas.paint(opened.cell, Face::of(opened.tile));
            if let Some(start) = start {
                canvas.animate(
                    opened.cell,
                    start.wrapping_add((opened.distance as f32 * step) as u32),
                );
            }
        }
    }
    for &CellMarked(cell) in marked.read() {
        canvas.paint(cell, Face::of(looks.tile(cell)));
    }
}

fn paint_ending(
    mut canvas: ResMut<Canvas>,
    mut ended: MessageReader<GameEnded>,
    flags: Query<(&Position, Has<Mine>), With<Flagged>>,
    animation: Animation,
) {
    for ended in ended.read() {
        for (position, is_right) in &flags {
            canvas.paint(**position, if is_right { Face::Flag } else { Face::WrongFlag });
        }
        canvas.cheered = animation.start().filter(|_| **ended == Outcome::Won);
    }
}

fn paint_blasts(
    mut canvas: ResMut<Canvas>,
    mut detonated: MessageReader<MineDetonated>,
    opened: Query<&Position, (With<Mine>, With<Revealed>)>,
    animation: Animation,
) {
    let fatal: Vec<_> = opened.iter().map(|position| **position).collect();
    for mine in detonated.read() {
        canvas.paint(**mine, if fatal.contains(mine) { Face::Exploded } else { Face::Mine });
        if let Some(start) = animation.start() {
            canvas.animate(**mine, start);
        }
    }
}
