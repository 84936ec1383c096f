//! Which games of a board to list, and in what order.

use rustc_hash::FxHashSet;

use super::entry::{Ending, Entry, PlayerId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PlayerFilter {
    #[default]
    Anyone,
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

/// The name in the settings, which tells the player's own games from those of others.
pub(in crate::store) struct OwnName(pub String);

impl OwnName {
    /// Where either name is empty, nothing says that the game is someone else's.
    pub fn matches(&self, name: &str) -> bool {
        let [own, name] = [self.0.as_str(), name].map(|name| name.trim().to_lowercase());
        own.is_empty() || name.is_empty() || own == name
    }
}

/// The games that count in the totals.
pub(super) struct OwnGames(FxHashSet<PlayerId>);

impl OwnGames {
    pub fn new(own_name: &OwnName, players: &[(PlayerId, String)]) -> Self {
        Self(players.iter().filter(|(_, name)| own_name.matches(name)).map(|&(id, _)| id).collect())
    }

    pub fn contains(&self, entry: &Entry) -> bool {
        entry.player.is_none_or(|id| self.0.contains(&id))
    }
}

impl Query {
    /// `entries` come oldest first. Of games that tie, the newest is listed first.
    pub(super) fn select(&self, entries: &[Entry]) -> Vec<Entry> {
        let mut found: Vec<_> =
            entries.iter().rev().filter(|entry| self.admits(entry)).copied().collect();
        found.sort_by(|one, other| {
            let (one, other) = (self.sort.key(one), self.sort.key(other));
            one.0.cmp(&other.0).then(one.1.total_cmp(&other.1))
        });
        if self.reversed {
            found.reverse();
        }
        found
    }

    fn admits(&self, entry: &Entry) -> bool {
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
