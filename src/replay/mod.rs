//! Recorded games: their figures, their review and their files.

mod figures;
mod rerun;

pub(crate) use figures::{Figure, Figures};
