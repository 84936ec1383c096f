//! Adds games to the records, each only once, and takes them out.

use rusqlite::Connection;

use super::database::Records;
use super::entry::Entry;
use super::fault::Fault;
use super::listing::{entries_on, own_games};
use super::rows::{self, NewGame};
use super::summary::{Bests, Category, Summary};
use crate::game::Recording;
use crate::replay::timed_moves;
use crate::store::saved_game::{SavedGame, Source, StoredGame};
use crate::text::Problem;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Saved {
    pub id: i64,
    /// The game was in the records already, so no total changed.
    pub is_repeat: bool,
    /// Whether it set the best time.
    pub new_record: bool,
    /// The best ranked time on this kind of board, this game included.
    pub best_ms: Option<u32>,
    /// The bests before this game.
    pub previous: Bests,
    /// The totals with this game.
    pub summary: Summary,
}

impl Saved {
    /// The categories in which this game set the best.
    pub fn new_bests(&self) -> impl Iterator<Item = Category> {
        let value = |bests: Bests, category| bests.get(category).map(|best| best.value);
        let is_new = move |&category: &_| {
            value(self.summary.bests, category) != value(self.previous, category)
        };
        Category::ALL.into_iter().filter(is_new)
    }
}

/// What it takes to undo a deletion.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Deleted {
    pub id: i64,
    /// `None` if its recording was damaged.
    stored: Option<StoredGame>,
}

/// How a game stands to the records.
enum Standing {
    New,
    /// It was recorded as abandoned, and goes on from there.
    Resumed(i64),
    Repeat(i64, Box<StoredGame>),
}

impl Records {
    /// Stores a game: as abandoned if it is not over.
    ///
    /// A game counts once. If it is in the records already, it is kept as that game's continuation,
    /// unless it was abandoned and has now been played on from where it was left.
    pub fn add(&mut self, game: &SavedGame) -> Result<Saved, Problem> {
        let (new, own_name) =
            (NewGame::new(StoredGame::played_here(game.clone())), self.own_name());
        let (spec, rules) = (game.recording.layout.spec(), game.rules);
        self.write(|db, list| {
            let (boards, own) = (list.get(db)?, own_games(db, &own_name)?);
            let standing = standing(db, game)?;
            let replaced = if let Standing::Resumed(id) = standing { Some(id) } else { None };
            let counts = |entry: &&Entry| own.contains(entry) && Some(entry.id) != replaced;
            let earlier = entries_on(&boards, spec, rules).iter().filter(counts);
            let mut summary = Summary::of(spec, rules, earlier.clone());
            let (previous, previous_ms) = (summary.bests, summary.best_ms);
            let (id, is_repeat) = if let Standing::Repeat(id, recorded) = standing {
                // An attempt that was given up does not displace an earlier continuation.
                let is_wanted = !new.entry.abandoned || recorded.continuation.is_none();
                if is_wanted && !goes_on_from(&recorded.game.recording, &game.recording) {
                    rows::set_continuation(db, id, &game.recording)?;
                }
                (id, true)
            } else {
                let id = rows::insert(db, &new, replaced)?;
                // A game that was brought back is not the newest, which matters to the streak.
                let (before, after) = (earlier.clone(), earlier);
                let is_before = |entry: &&Entry| entry.started <= game.started;
                let added = [Entry { id, ..new.entry }];
                let all =
                    before.take_while(is_before).chain(&added).chain(after.skip_while(is_before));
                summary = Summary::of(spec, rules, all);
                (id, false)
            };
            let best_ms = summary.best_ms;
            Ok(Saved {
                id,
                is_repeat,
                new_record: best_ms != previous_ms,
                best_ms,
                previous,
                summary,
            })
        })
    }

    /// Whether [`Self::add`] would take `game` for a repeat.
    pub(in crate::store) fn has_counted(&self, game: &SavedGame) -> Result<bool, Problem> {
        self.read(|db, _| Ok(matches!(standing(db, game)?, Standing::Repeat(..))))
    }

    /// Stores those of `games` that are not there yet, in one transaction, and counts them.
    pub(in crate::store) fn add_missing(&mut self, games: &[NewGame]) -> Result<usize, Problem> {
        self.write(|db, _| {
            let mut added = 0;
            for new in games {
                if !rows::has_duplicate(db, new)? {
                    rows::insert(db, new, None)?;
                    added += 1;
                }
            }
            Ok(added)
        })
    }

    /// Stores many games in one transaction, without looking for repeats.
    #[cfg(feature = "lab")]
    pub fn add_all(&mut self, games: impl Iterator<Item = SavedGame>) -> Result<(), Problem> {
        let mut games = games.map(StoredGame::played_here).map(NewGame::new);
        self.write(|db, _| games.try_for_each(|new| rows::insert(db, &new, None).map(drop)))
    }

    pub fn delete(&mut self, id: i64) -> Result<Deleted, Problem> {
        self.write(|db, _| {
            let stored = load_if_sound(db, id)?;
            rows::delete(db, id)?;
            Ok(Deleted { id, stored })
        })
    }

    /// Puts a game back under its old id, unless it has come back by an import meanwhile.
    pub fn restore(&mut self, deleted: &Deleted) -> Result<(), Problem> {
        let new = deleted.stored.clone().map(NewGame::new);
        self.write(|db, _| {
            let new = new.ok_or(Fault::Damaged)?;
            if !rows::has_duplicate(db, &new)? {
                rows::insert(db, &new, Some(deleted.id))?;
            }
            Ok(())
        })
    }
}

fn load_if_sound(db: &Connection, id: i64) -> Result<Option<StoredGame>, Fault> {
    match rows::load(db, id) {
        Err(Fault::Damaged) => Ok(None),
        loaded => loaded.map(Some),
    }
}

fn standing(db: &Connection, game: &SavedGame) -> Result<Standing, Fault> {
    for id in rows::started_with(db, game)? {
        let Some(recorded) = load_if_sound(db, id)? else { continue };
        let earlier = &recorded.game.recording;
        // The other rules of luck move mines during the game.
        if game.rules.luck.is_classic() && earlier.layout != game.recording.layout {
            continue;
        }
        let is_resumed = recorded.source == Source::Here
            && !recorded.game.is_over()
            && (recorded.game.ranked || !game.ranked)
            && goes_on_from(&game.recording, earlier);
        return Ok(if is_resumed {
            Standing::Resumed(id)
        } else {
            Standing::Repeat(id, recorded.into())
        });
    }
    Ok(Standing::New)
}

/// Whether `later` begins with all the moves of `earlier`.
fn goes_on_from(later: &Recording, earlier: &Recording) -> bool {
    let mut later = timed_moves(later);
    timed_moves(earlier).all(|mv| later.next() == Some(mv))
}
