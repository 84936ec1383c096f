//! The whole program, headless. `tests/suite/schedules` has what the public surface can reach.

mod aids;
pub(crate) mod app;
mod board;
mod learn;
mod modes;
mod play;
pub(crate) mod random;
mod touch;
