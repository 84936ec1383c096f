//! The figures of one game, by the definitions of the ranking sites.

mod clicks;
mod lines;
mod measure;
mod zini;

pub(crate) use clicks::Clicks;
pub(super) use clicks::Counter;
pub(crate) use lines::Figure;
pub(crate) use measure::Figures;

#[cfg(test)]
mod tests;
