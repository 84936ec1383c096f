//! Games that the solver plays by itself, and their statistics.

mod tally;

pub(crate) use tally::{Tally, record};
