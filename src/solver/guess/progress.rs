//! How far a search without a bound on its work has got.

use std::fmt;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SearchProgress {
    /// How many of the moves that are being compared are done. They differ widely in cost.
    pub moves_done: usize,
    pub moves: usize,
    /// How many positions have been searched.
    pub positions: u64,
}

impl SearchProgress {
    pub fn fraction(self) -> f32 {
        self.moves_done as f32 / self.moves.max(1) as f32
    }
}

/// A callback that hears of a search's progress every few milliseconds.
#[derive(Clone)]
pub(in crate::solver) struct Monitor(pub Arc<dyn Fn(SearchProgress) + Send + Sync>);

impl fmt::Debug for Monitor {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Monitor")
    }
}
