//! The game as Bevy schedules. Nothing here needs a window or a graphics adapter.
//!
//! ```
//! use bevy::{prelude::*, time::TimePlugin};
//! use minesweeper::ecs::{Game, GamePlugin, NewGame, Play};
//! use minesweeper::{Cell, Layout, Move, Outcome};
//!
//! let mut app = App::new();
//! app.add_plugins((TimePlugin, GamePlugin));
//! app.world_mut().write_message(NewGame::with_layout(Layout::from_rows(&["...*"])?));
//! app.world_mut().write_message(Play::from(Move::Open(Cell::new(0, 0))));
//! app.update();
//! assert_eq!(app.world().resource::<Game>().outcome(), Some(Outcome::Won));
//! # Ok::<(), minesweeper::Problem>(())
//! ```

mod autoplay;
mod cells;
mod clock;
mod command;
mod devices;
mod explosion;
mod job;
mod keyboard;
mod moves;
mod new_game;
mod outcome;
mod picking;
mod playback;
mod session;
mod showcase;
#[cfg(test)]
mod tests;
mod thinker;
mod viewport;

use bevy::prelude::*;

pub use autoplay::Autoplay;
pub(crate) use autoplay::Speed;
pub use cells::{Count, Flagged, Mine, Position, Revealed};
pub(crate) use cells::{Looks, Questioned};
pub use clock::Clock;
pub(crate) use command::{Command, Dealer};
pub(crate) use devices::Devices;
pub(crate) use explosion::Fuses;
pub use explosion::MineDetonated;
pub(crate) use job::{Coming, Job, Waker};
pub(crate) use keyboard::{KeyboardCursor, shortcut};
pub(crate) use moves::CellMarked;
pub use moves::{CellsRevealed, Play};
pub use new_game::NewGame;
pub(crate) use new_game::{GameStarted, Role};
pub use outcome::GameEnded;
pub(crate) use playback::Playback;
pub use session::Game;
pub(crate) use session::Phase;
pub(crate) use showcase::Showcase;
pub use viewport::Viewport;

use crate::store::Settings;
use crate::text::Phrase;

/// Adds the whole game but for drawing. It needs Bevy's `TimePlugin`, and starts on a Beginner board.
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        use GameSystems::*;
        app.configure_sets(
            Update,
            (Commands, Setup, Layout, Intent, Rules, Outcome, Effects, Draw).chain(),
        )
        .init_resource::<Preferences>()
        .init_resource::<Waker>()
        .add_message::<Noticed>()
        .add_plugins((
            autoplay::plugin,
            clock::plugin,
            command::plugin,
            devices::plugin,
            explosion::plugin,
            moves::plugin,
            new_game::plugin,
            outcome::plugin,
            playback::plugin,
            showcase::plugin,
            viewport::plugin,
        ));
    }
}

/// The steps of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameSystems {
    /// Acts on the last frame's shortcuts and menu choices.
    Commands,
    /// Starts a new game, if one was asked for.
    Setup,
    /// Settles where the board is in the window.
    Layout,
    /// The mouse, the keys, the solver and playback ask for moves.
    Intent,
    Rules,
    Outcome,
    Effects,
    Draw,
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct Preferences(pub Settings);

/// Something went otherwise than the player asked, and they should hear of it.
#[derive(Message)]
pub(crate) struct Noticed(pub Phrase);
