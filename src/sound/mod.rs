//! The game's sounds, synthesised as they are played. `ecs::sound` says when, and the window's
//! speaker takes the samples.

mod live;
mod mixer;
mod score;
#[cfg(test)]
mod tests;

pub(crate) use live::LiveMixer;
pub(crate) use mixer::Cue;
#[cfg(test)]
pub(crate) use mixer::Mixer;
pub(crate) use score::Sound;
