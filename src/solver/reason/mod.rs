//! Says why: a cell is safe or a mine, a position is impossible, a move is the one to make.

mod explain;
mod hint;
mod impossible;
mod refute;

pub(crate) use explain::explain;
pub(crate) use hint::{Hint, HintKind, hint};
pub(super) use impossible::impossible;
