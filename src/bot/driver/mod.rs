//! Plays the game in another program's window.
//!
//! `game_loop` runs the games. `guard` stands between it and the desktop, and stops it when the user
//! or another window gets in the way. `plan` picks the clicks, `observer` waits for the program to
//! answer them, and `verdict` decides whether they ended the game.

#[cfg(test)]
mod fake;
mod game_loop;
mod guard;
mod observer;
mod plan;
mod settle_timer;
mod target;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use game_loop::{BotOptions, Driver, Ending, Finished};
pub(crate) use plan::Plan;
