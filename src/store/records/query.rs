//! Which games of a board to list, and in what order.

use super::entry::{Ending, Entry, PlayerId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PlayerFilter {
    #[default]
    Anyone,
    /// The games that count in the totals.
    Me,
    Named(PlayerId),
}

/// Each puts first what a player looks for: the newest, or the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Sort {
    #[default]
    Date,
    Result,
    Time,
    Bbbv,
    Speed,
    Efficiency,
}

/// A filter that is `None` lets every game through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Query {
    /// Abandoned games are listed only when they are asked for.
    pub outcome: Option<Ending>,
    pub ranked: Option<bool>,
    pub paused: Option<bool>,
    pub no_flags: Option<bool>,
    pub imported: Option<bool>,
    pub player: PlayerFilter,
    pub sort: Sort,
    pub reversed: bool,
}

/// Tells the player's own games from those of others.
pub(super) struct OwnGames {
    /// The names that are the player's. `None` where the settings give no name to tell them by.
    names: Option<Vec<PlayerId>>,
}

impl OwnGames {
    pub fn new(own_name: &str, players: &[(PlayerId, String)]) -> Self {
        let plain = |name: &str| name.trim().to_lowercase();
        let own_name = plain(own_name);
        let names = players.iter().filter(|(_, name)| plain(name) == own_name).map(|&(id, _)| id);
        Self { names: (!own_name.is_empty()).then(|| names.collect()) }
    }

    pub fn contains(&self, entry: &Entry) -> bool {
        self.names.as_ref().zip(entry.player).is_none_or(|(names, id)| names.contains(&id))
    }
}

impl Query {
    /// `entries` come oldest first. Of games that tie, the newest is listed first.
    pub(super) fn select(&self, entries: &[Entry], own: &OwnGames) -> Vec<Entry> {
        let mut found: Vec<_> =
            entries.iter().rev().filter(|entry| self.admits(entry, own)).copied().collect();
        found.sort_by(|one, other| {
            let (one, other) = (self.sort.key(one), self.sort.key(other));
            one.0.cmp(&other.0).then(one.1.total_cmp(&other.1))
        });
        if self.reversed {
            found.reverse();
        }
        found
    }

    fn admits(&self, entry: &Entry, own: &OwnGames) -> bool {
        let marks = [
            (self.ranked, entry.ranked),
            (self.paused, entry.paused),
            (self.no_flags, entry.no_flags),
            (self.imported, entry.is_imported()),
        ];
        self.outcome.map_or(!entry.abandoned, |ending| ending == entry.ending())
            && marks.into_iter().all(|(wanted, mark)| wanted.is_none_or(|wanted| wanted == mark))
            && match self.player {
                PlayerFilter::Anyone => true,
                PlayerFilter::Me => own.contains(entry),
                PlayerFilter::Named(id) => entry.player == Some(id),
            }
    }
}

impl Sort {
    /// The smallest sorts first. A quick loss is no good time, so wins come before it.
    fn key(self, entry: &Entry) -> (bool, f64) {
        match self {
            Self::Date => (false, 0.0),
            Self::Result => (!entry.won, 0.0),
            Self::Time => (!entry.won, entry.time_ms.into()),
            Self::Bbbv => (false, -f64::from(entry.bbbv)),
            Self::Speed => (!entry.won, -entry.speed().unwrap_or(0.0)),
            Self::Efficiency => (!entry.won, -entry.efficiency().unwrap_or(0.0)),
        }
    }
}
