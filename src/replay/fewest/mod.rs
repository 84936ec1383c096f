//! The fewest clicks that clear a board, for a player who knows the mines.
//!
//! Such a player only has to choose which numbers to chord. The choice costs
//!
//! - a click for each chord,
//! - a flag for each mine beside a chord,
//! - a left click for each *chain*, which is a connected group of chords and openings, where each
//!   uncovers the next,
//! - and a left click for each lone number that no chord uncovers.
//!
//! [`graph`] states this problem, [`search`] solves it by dynamic programming along the board, and
//! [`solution`] turns the chosen chords into moves.

mod graph;
mod search;
mod solution;
mod steps;

pub(crate) use solution::FewestClicks;

#[cfg(test)]
mod tests;
