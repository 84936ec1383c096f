//! The game's sounds, synthesised as they are played. `ecs::sound` says when, and the window's
//! speaker takes the samples.

mod mixer;
mod score;
#[cfg(test)]
mod tests;

pub(crate) use mixer::{Cue, Mixer};
pub(crate) use score::Sound;
