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
//!
//! # In your own app
//!
//! | To | Use |
//! |---|---|
//! | Keep the keyboard or the pointer for yourself | [`GameInput`] |
//! | Order your systems against the game's | [`GameSystems`] |
//! | Change the board in mid-game | Insert or remove a [`Mine`] |

pub(crate) mod aids;
pub(crate) mod backup;
pub(crate) mod board;
pub(crate) mod daily;
pub(crate) mod desktop;
pub(crate) mod dialog;
pub(crate) mod files;
pub(crate) mod frame;
mod full_screen;
pub(crate) mod history;
pub(crate) mod import;
pub(crate) mod input;
pub(crate) mod job;
pub(crate) mod learning;
pub(crate) mod menu;
pub(crate) mod modes;
pub(crate) mod names;
pub(crate) mod notice;
pub(crate) mod preferences;
pub(crate) mod program;
pub(crate) mod race;
pub(crate) mod report;
pub(crate) mod restart;
mod saving;
pub(crate) mod series;
pub(crate) mod session_stats;
pub(crate) mod sound;
pub(crate) mod speech;
pub(crate) mod store_worker;
#[cfg(test)]
pub(crate) mod tests;
mod themes;
pub(crate) mod today;

use bevy::prelude::*;
use bevy::state::app::StatesPlugin;

pub use aids::autoplay::Autoplay;
pub use board::cells::{Count, Flagged, Mine, Position, Revealed};
pub use board::explosion::MineDetonated;
pub use board::game::{Clock, Game};
pub use board::outcome::GameEnded;
pub use board::reveal::Play;
pub use board::storage::CellsRevealed;
pub use frame::{GameSystems, Turn};
pub use input::devices::GameInput;
pub use input::viewport::Viewport;
pub use modes::play::NewGame;

/// Adds the whole game but for drawing. It needs Bevy's `TimePlugin`, and starts on a Beginner board.
pub struct GamePlugin;

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        if !app.is_plugin_added::<StatesPlugin>() {
            app.add_plugins(StatesPlugin);
        }
        app.add_plugins((
            frame::plugin,
            preferences::plugin,
            notice::plugin,
            job::plugin,
            board::plugin,
            input::plugin,
            modes::plugin,
            aids::plugin,
        ));
    }
}
