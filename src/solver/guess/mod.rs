//! Chooses a cell when none is safe.
//!
//! `best` takes the move of its opening [`book`], or else the first of these that applies:
//! 1. a guess that nothing can ever make easier: in an enclosed region, or in a 50/50 pair;
//! 2. the move that wins the most layouts, when few enough are left to search ([`endgame`]);
//! 3. a guess in a larger 50/50, or in one that is still forming ([`fifty_fifty`]);
//! 4. the cell whose possible numbers lead to the best positions ([`lookahead`], [`value`]).
//!
//! [`exact`] takes the endgame's search as far as the first click, and [`ranking`] explains a choice.

pub(super) mod book;
mod candidates;
mod chains;
mod effort;
mod endgame;
mod exact;
#[cfg(feature = "lab")]
mod exact_loss;
pub(super) mod features;
mod fifty_fifty;
mod guesser;
mod lookahead;
mod neighbourhood;
pub(super) mod network;
mod outcomes;
mod progress;
mod ranked;
mod ranking;
mod simple;
mod summary;
mod transpositions;
mod twins;
mod value;

pub use effort::Effort;
pub(crate) use exact::solve_exactly;
pub(super) use guesser::Guesser;
pub(crate) use progress::SearchProgress;
pub(crate) use ranked::{Guess, Guesses};
pub(super) use ranking::by_safety;
pub(crate) use simple::first_move;
pub(super) use simple::{random, safest};
#[cfg(feature = "lab")]
pub(crate) use {
    candidates::CELL_FEATURES,
    effort::{Beam, Tuning},
    guesser::Basis,
};
#[cfg(feature = "lab")]
pub(super) use {
    candidates::{Candidate, Risks, cell_features},
    outcomes::{MoveTree, each_outcome},
};

#[cfg(test)]
mod every_position;
#[cfg(test)]
mod tests;
