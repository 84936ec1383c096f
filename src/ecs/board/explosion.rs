//! After a loss the mines go off one after another, outward from the fatal one. A flag defuses its mine.

use std::time::Duration;

use bevy::prelude::*;

use super::cells::{Flagged, Mine, Position, Revealed};
use super::game::Game;
use super::outcome::GameEnded;
use super::start::BoardStarted;
use crate::ecs::frame::{GameSystems, NextFrame};
use crate::ecs::preferences::Preferences;
use crate::game::{Cell, Outcome};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MineDetonated>().init_resource::<Explosion>().add_systems(
        Update,
        (stop_explosion.run_if(on_message::<BoardStarted>), start_explosion, detonate)
            .chain()
            .in_set(GameSystems::Effects),
    );
}

const LONGEST_GAP: Duration = Duration::from_millis(110);
const LONGEST_CHAIN: Duration = Duration::from_millis(1700);

/// A mine went off.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct MineDetonated(Cell);

#[derive(Resource, Default)]
struct Explosion {
    /// The mines, in the order in which they go off.
    mines: Vec<Cell>,
    detonated: usize,
    started: Duration,
    gap: Duration,
}

fn stop_explosion(mut explosion: ResMut<Explosion>) {
    *explosion = default();
}

type LiveMine = (With<Mine>, Without<Flagged>);

fn start_explosion(
    mut explosion: ResMut<Explosion>,
    mut ended: MessageReader<GameEnded>,
    mines: Query<(&Position, Has<Revealed>), LiveMine>,
    game: Res<Game>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    if !ended.read().any(|ended| **ended == Outcome::Lost) {
        return;
    }
    let Some(fatal) =
        mines.iter().filter(|&(_, opened)| opened).map(|(position, _)| **position).min()
    else {
        return;
    };
    let mut order: Vec<_> = mines
        .iter()
        .map(|(position, opened)| (!opened, position.distance(fatal).to_bits(), **position))
        .collect();
    order.sort_unstable();
    let gap = match preferences.animations && !game.last_move_is_old() {
        true => LONGEST_GAP.min(LONGEST_CHAIN / order.len() as u32),
        false => Duration::ZERO,
    };
    *explosion = Explosion {
        mines: order.into_iter().map(|(.., cell)| cell).collect(),
        detonated: 0,
        started: time.elapsed(),
        gap,
    };
}

fn detonate(
    mut explosion: ResMut<Explosion>,
    mut detonated: MessageWriter<MineDetonated>,
    mut next_frame: ResMut<NextFrame>,
    time: Res<Time<Real>>,
) {
    if explosion.detonated == explosion.mines.len() {
        return;
    }
    next_frame.at_once();
    let elapsed = time.elapsed() - explosion.started;
    let due = (explosion.detonated..explosion.mines.len())
        .take_while(|&place| explosion.gap * place as u32 <= elapsed)
        .count();
    let mines = &explosion.mines[explosion.detonated..][..due];
    detonated.write_batch(mines.iter().map(|&cell| MineDetonated(cell)));
    explosion.detonated += due;
}
