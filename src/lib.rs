//! Minesweeper for the desktop and the terminal, with a solver, replays and a screen bot.
//!
//! The product is the `minesweeper` program. The library offers only what it takes to run that
//! program ([`run`]) and to play the game inside a Bevy app.

// Smaller builds leave out the callers of some code; the default build judges what is unused.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod art;
mod atomic_file;
mod bot;
mod cancel;
mod cli;
mod daily;
mod deal;
#[cfg(feature = "ecs")]
pub mod ecs;
mod game;
#[cfg(feature = "lab")]
mod lab;
mod luck;
mod notation;
mod replay;
mod session;
mod sim;
mod solver;
mod store;
mod terminal;
mod text;
#[cfg(feature = "window")]
mod window;

pub use cli::run;
pub use game::{Cell, Grid, Layout, Move, Opened, Outcome, Spec};
pub use text::Problem;
