//! Small positions in which one pattern, and nothing else, decides some cells.

mod generate;
mod stencil;

pub(crate) use generate::{Puzzle, typical_rating};

#[cfg(test)]
mod tests;
