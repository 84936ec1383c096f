//! The solver. Its only input is what a player sees, in which it takes flags for covered cells.
//!
//! Cheap rules come first ([`deduce`]), then the exact chances ([`probability`]), and only when no
//! cell is safe, the choice of a guess ([`guess`]). Every bound counts work and not time, so that a
//! position gets the same advice on any machine.

mod advice;
mod analysis;
mod board;
mod deduce;
#[cfg(feature = "cli")]
mod external;
mod guess;
mod impossible;
#[cfg(feature = "lab")]
pub(crate) mod inspect;
mod layouts;
mod partial;
mod player;
mod probability;
pub(crate) mod proof;
mod refute;
mod strategy;

pub use advice::Advice;
pub(crate) use advice::{Solver, guesses};
pub(crate) use analysis::{Analysis, analyse, analyse_with, percent};
#[cfg(feature = "cli")]
pub(crate) use external::ExternalPlayer;
pub use guess::Effort;
pub(crate) use guess::{Guess, Guesses, SearchProgress, first_move, solve_exactly};
pub(crate) use layouts::{Layouts, PastBound, Status};
pub(crate) use partial::{analyse_position, assumptions, guesses_in, prove_in};
pub(crate) use player::{Player, Turns, covered_cell, moves_to_open};
pub(crate) use probability::ASSUMED_DENSITY;
pub(crate) use refute::is_safe_by_nearby_numbers;
pub use strategy::Strategy;

#[cfg(test)]
mod tests;
