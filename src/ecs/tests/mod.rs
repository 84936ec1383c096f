//! The whole program, headless. `tests/suite/schedules` has what the public surface can reach.

mod aids;
pub(crate) mod app;
mod assists;
mod board;
mod desktops;
mod keys;
mod learn;
mod modes;
mod order;
mod play;
mod race;
pub(crate) mod random;
mod screenshots;
mod session_stats;
mod showcase;
mod sound;
mod speech;
mod touch;
mod transfer;
