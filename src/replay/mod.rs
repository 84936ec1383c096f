//! Recorded games: their figures, their review and their files.

mod figures;
mod read;
mod recorded;
mod rerun;
mod review;
#[cfg(test)]
mod samples;
mod write;

pub(crate) use figures::Figures;
pub(crate) use read::read;
pub(crate) use recorded::Replay;
pub(crate) use rerun::timed_moves;
pub(crate) use review::{Loss, Mark, Review, Verdict};
pub(crate) use write::{check_export, export};
