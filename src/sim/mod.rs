//! Games that a player plays with nobody watching, and their statistics.

mod paired;
mod parallel;
mod play;
mod tally;

pub(crate) use paired::Paired;
pub(crate) use parallel::in_parallel;
#[cfg(feature = "lab")]
pub(crate) use parallel::map_in_parallel;
#[cfg(any(test, feature = "lab"))]
pub(crate) use play::play_steered;
pub(crate) use play::{in_game, play, play_watched};
#[cfg(feature = "lab")]
pub(crate) use tally::Z95;
pub(crate) use tally::{Tally, record};
