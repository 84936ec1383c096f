//! Proofs that a person can follow: why a cell is safe or a mine, in small steps with pictures.
//!
//! The solver's analysis says which cells are certain, and [`search`] finds the easiest steps that
//! reach one. [`recognise`] gives a step its name. A step is argued by [`counting`] the mines of
//! groups of cells, or else by [`contradiction`], and [`narrate`] turns the argument into slides.

mod contradiction;
mod counting;
mod deduction;
mod facts;
mod fewest;
mod json;
mod lettered;
mod listing;
mod narrate;
mod pattern;
mod position;
mod prove;
mod recognise;
mod search;
mod slide;
mod step;
mod system;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod walk;

pub(crate) use lettered::{lettered, lettered_from};
pub(crate) use listing::{Match, patterns};
pub(crate) use pattern::Pattern;

pub(crate) use prove::{prove_cell, prove_hint, prove_safe, prove_safe_among};
pub(crate) use slide::{Bound, Clue, Group, KEYS, Slide, Span, spans};
pub(crate) use step::{Proof, Step};

#[cfg(test)]
pub(crate) mod tests;
