//! The games on one kind of board, ready to be listed and plotted.

use crate::store::Entry;

/// A plot has no room for more points than this.
const PLOTTED: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Date,
    Result,
    Time,
    Bbbv,
    Speed,
    Efficiency,
}

impl Column {
    /// The smallest sorts first, and is the one that a player looks for: the newest, the best.
    fn key(self, entry: &Entry) -> (bool, f64) {
        match self {
            Self::Date => (false, -(entry.id as f64)),
            Self::Result => (!entry.won, -(entry.id as f64)),
            Self::Time => (!entry.won, entry.time_ms.into()),
            Self::Bbbv => (false, -f64::from(entry.bbbv)),
            Self::Speed => (!entry.won, -speed(entry).unwrap_or(0.0)),
            Self::Efficiency => (!entry.won, -efficiency(entry).unwrap_or(0.0)),
        }
    }
}

pub(super) fn speed(entry: &Entry) -> Option<f64> {
    (entry.time_ms > 0).then(|| f64::from(entry.bbbv_solved) * 1000.0 / f64::from(entry.time_ms))
}

pub(super) fn efficiency(entry: &Entry) -> Option<f64> {
    (entry.clicks > 0).then(|| f64::from(entry.bbbv_solved) / f64::from(entry.clicks))
}

pub(super) struct Games {
    pub entries: Vec<Entry>,
    pub sorted_by: Column,
    pub reversed: bool,
    /// Ranked wins by their number, oldest first. Where there are many, each point is a mean.
    pub times: Vec<[f64; 2]>,
    pub speeds: Vec<[f64; 2]>,
}

impl Games {
    pub fn new(mut entries: Vec<Entry>) -> Self {
        let wins = || entries.iter().filter(|entry| entry.won && entry.ranked);
        let times =
            condense(&wins().map(|entry| f64::from(entry.time_ms) / 1000.0).collect::<Vec<_>>());
        let speeds = condense(&wins().filter_map(speed).collect::<Vec<_>>());
        entries.reverse();
        Self { entries, sorted_by: Column::Date, reversed: false, times, speeds }
    }

    /// A second time on the same column turns the order round.
    pub fn sort(&mut self, column: Column) {
        self.reversed = column == self.sorted_by && !self.reversed;
        self.sorted_by = column;
        self.entries.sort_by(|one, other| {
            let (one, other) = (column.key(one), column.key(other));
            let order = one.0.cmp(&other.0).then(one.1.total_cmp(&other.1));
            if self.reversed { order.reverse() } else { order }
        });
    }
}

fn condense(values: &[f64]) -> Vec<[f64; 2]> {
    let size = values.len().div_ceil(PLOTTED).max(1);
    let point = |(place, group): (usize, &[f64])| {
        [(place * size + group.len()) as f64, group.iter().sum::<f64>() / group.len() as f64]
    };
    values.chunks(size).enumerate().map(point).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sorting_by_time_puts_the_best_win_first_and_quick_losses_last() {
        let entry = |(id, won, time_ms)| {
            let started = jiff::Timestamp::UNIX_EPOCH;
            Entry { id, started, won, ranked: true, time_ms, bbbv: 9, bbbv_solved: 9, clicks: 9 }
        };
        let mut games =
            Games::new([(1, true, 9000), (2, false, 100), (3, true, 4500)].map(entry).to_vec());
        let ids = |games: &Games| games.entries.iter().map(|entry| entry.id).collect::<Vec<_>>();
        assert_eq!((ids(&games), &games.speeds), (vec![3, 2, 1], &vec![[1.0, 1.0], [2.0, 2.0]]));
        games.sort(Column::Time);
        assert_eq!(ids(&games), [3, 1, 2]);
        games.sort(Column::Time);
        assert_eq!(ids(&games), [2, 1, 3]);
    }
}
