//! Learning to play: lessons, puzzles, and a coach that finds the weak patterns in a player's games.

pub(crate) mod coach;
pub(crate) mod exercise;
pub(crate) mod lesson;
pub(crate) mod mistakes;
pub(crate) mod pictures;
pub(crate) mod progress;
pub(crate) mod puzzle;
pub(crate) mod trial;

#[cfg(test)]
mod tests;
