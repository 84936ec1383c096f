//! The game itself: cells as entities, and the systems that play on them.
//!
//! [`cells`] has the components. [`start`] spawns them, [`reveal`] plays moves on them, [`outcome`]
//! checks for a win or a loss, and [`explosion`] sets off the mines. Nothing here knows of modes.

pub(crate) mod cells;
pub(crate) mod changes;
pub(crate) mod editing;
pub(crate) mod explosion;
pub(crate) mod game;
pub(crate) mod outcome;
pub(crate) mod reveal;
pub(crate) mod stage;
pub(crate) mod start;
pub(crate) mod storage;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        game::plugin,
        editing::plugin,
        reveal::plugin,
        outcome::plugin,
        explosion::plugin,
        stage::plugin,
        start::plugin,
    ));
}
