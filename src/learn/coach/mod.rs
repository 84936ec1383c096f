//! Finds the patterns that cost a player the most.
//!
//! [`observe`] tells which pattern each move of a game needed, [`pace`] how long the move would have
//! taken had it been plain, and [`mod@report`] which differences are too large for chance.

mod history;
mod observe;
mod pace;
mod report;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod simulated;

pub(crate) use history::report;

pub(crate) use report::{PatternFigures, Report};

#[cfg(test)]
mod tests;
