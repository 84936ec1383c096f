//! Games that a player plays with nobody watching, and their statistics.

mod parallel;
mod play;
mod tally;

pub(crate) use parallel::in_parallel;
pub(crate) use play::play;
pub(crate) use tally::{Tally, record};
#[cfg(feature = "lab")]
pub(crate) use {play::play_steered, tally::Z95};
