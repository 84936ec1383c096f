//! The clock that stamps a game's input. It follows real time, and stands still during a pause.

use std::time::Duration;

use bevy::prelude::*;

use super::{Game, GameSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(Update, tick.before(GameSystems::Commands));
}

/// The time that has passed in the current game, without its pauses.
#[derive(Resource, Default)]
pub struct Clock(Duration);

impl Clock {
    pub(crate) fn at(ms: u32) -> Self {
        Self(Duration::from_millis(ms.into()))
    }

    pub(crate) fn ms(&self) -> u32 {
        self.0.as_millis().try_into().unwrap_or(u32::MAX)
    }
}

/// Real time, because virtual time forgets most of a long sleep between frames.
fn tick(mut clock: ResMut<Clock>, game: Res<Game>, time: Res<Time<Real>>) {
    if game.clock_runs() {
        clock.0 += time.delta();
    }
}
