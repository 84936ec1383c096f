//! After a loss the mines go off one after another, outward from the fatal one. A flag defuses its mine.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Flagged, Game, GameEnded, GameStarted, GameSystems, Mine, Position, Preferences, Revealed,
};
use crate::game::{Cell, Outcome};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MineDetonated>().init_resource::<Fuses>().add_systems(
        Update,
        (put_out_fuses.run_if(on_message::<GameStarted>), light_fuses, detonate)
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
pub(crate) struct Fuses {
    /// In the order in which they go off.
    mines: Vec<Cell>,
    gone: usize,
    lit: Duration,
    gap: Duration,
}

impl Fuses {
    pub fn are_burning(&self) -> bool {
        self.gone < self.mines.len()
    }
}

fn put_out_fuses(mut fuses: ResMut<Fuses>) {
    *fuses = default();
}

type LiveMine = (With<Mine>, Without<Flagged>);

fn light_fuses(
    mut fuses: ResMut<Fuses>,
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
    let gap = match preferences.animations && !game.restoring {
        true => LONGEST_GAP.min(LONGEST_CHAIN / order.len() as u32),
        false => Duration::ZERO,
    };
    *fuses = Fuses {
        mines: order.into_iter().map(|(.., cell)| cell).collect(),
        gone: 0,
        lit: time.elapsed(),
        gap,
    };
}

fn detonate(
    mut fuses: ResMut<Fuses>,
    mut detonated: MessageWriter<MineDetonated>,
    time: Res<Time<Real>>,
) {
    if !fuses.are_burning() {
        return;
    }
    let burnt = time.elapsed() - fuses.lit;
    let due = (fuses.gone..fuses.mines.len())
        .take_while(|&place| fuses.gap * place as u32 <= burnt)
        .count();
    let mines = &fuses.mines[fuses.gone..][..due];
    detonated.write_batch(mines.iter().map(|&cell| MineDetonated(cell)));
    fuses.gone += due;
}
