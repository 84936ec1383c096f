//! The exact chance of a mine in every unknown cell, with all layouts that fit equally likely.
//!
//! The *frontier* is the unknown cells that touch a number, and the *interior* is the other unknown
//! cells. [`plan`] cuts the frontier into *components* that share no number, [`sweep`] counts each
//! component's arrangements by the mines that they use, and [`combine`] brings in the interior and
//! the mine total. Past the bound on work, [`estimate`] stands in. [`sample`] draws one layout
//! from the counts.
//!
//! Without a total, every cell is a mine with the same chance beforehand, and the components are
//! independent.

mod big_float;
mod combine;
mod estimate;
mod plan;
mod probabilities;
mod sample;
mod sweep;

pub(crate) use probabilities::ASSUMED_DENSITY;
pub(super) use probabilities::{Component, Probabilities};
