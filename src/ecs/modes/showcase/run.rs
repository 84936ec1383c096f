//! The results of a run of games, as they build up.

use crate::sim::Tally;

/// The most points that a plot has room for.
const PLOTTED: usize = 400;

#[derive(Default)]
pub(crate) struct Run {
    pub tally: Tally,
    /// The tally after some of the games, evenly spread.
    pub progress: Vec<Tally>,
    /// How often `progress` has been halved: it holds one game in two to this power.
    thinning: u32,
}

impl Run {
    pub fn count(&mut self, won: bool) {
        self.tally.count(won);
        self.progress.push(self.tally);
        self.thinning += u32::from(self.progress.len() > PLOTTED);
        let (stride, games) = (1 << self.thinning, self.tally.games);
        self.progress.retain(|tally| tally.games.is_multiple_of(stride) || tally.games == games);
    }
}
