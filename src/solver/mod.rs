//! The solver. Its only input is what a player sees, in which it takes flags for covered cells.
//!
//! Cheap rules come first ([`deduce`]), then the exact chances ([`probability`]), and only when no
//! cell is safe, the choice of a guess ([`guess`]). Every bound counts work and not time, so that a
//! position gets the same advice on any machine.

mod advice;
mod analysis;
mod board;
mod deduce;
mod guess;
#[cfg(feature = "lab")]
pub(crate) mod inspect;
mod layouts;
mod player;
mod probability;
mod reason;
mod strategy;

pub(crate) use advice::{Advice, Solver};
pub(crate) use analysis::{Analysis, analyse, percent};
pub(crate) use guess::{Effort, first_move};
pub(crate) use layouts::{Layouts, PastBound, Status};
pub(crate) use player::{Player, Turns, moves_to_open};
pub(crate) use reason::{Hint, HintKind, explain, hint};
pub(crate) use strategy::Strategy;

#[cfg(test)]
mod tests;
