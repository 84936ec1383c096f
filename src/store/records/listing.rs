//! Reads the records: totals, lists and single games.

use rusqlite::Connection;

use super::database::Records;
use super::entry::{BoardGames, Entry, PlayerId};
use super::fault::Fault;
use super::query::{OwnGames, OwnName, Query};
use super::rows;
use super::summary::Summary;
use crate::deal::DealRules;
use crate::game::Spec;
use crate::replay::Replay;
use crate::store::saved_game::{SavedGame, Source, StoredGame};
use crate::text::{Problem, problem};

impl Records {
    /// The player's own totals on each kind of board that has a game, smallest first.
    pub fn boards(&self) -> Result<Vec<Summary>, Problem> {
        self.read(|db, list| {
            let (boards, own) = (list.get(db)?, own_games(db, &self.own_name())?);
            let summary = |BoardGames { spec, rules, entries }: &BoardGames| {
                Summary::of(*spec, *rules, entries.iter().filter(|entry| own.contains(entry)))
            };
            Ok(boards.iter().map(summary).collect())
        })
    }

    /// The games that were won or lost on one kind of board, oldest first.
    #[cfg(test)]
    pub fn history(&self, spec: Spec, rules: DealRules) -> Result<Vec<Entry>, Problem> {
        self.query(spec, rules, &Query { reversed: true, ..Query::default() })
    }

    pub fn query(
        &self,
        spec: Spec,
        rules: DealRules,
        query: &Query,
    ) -> Result<Vec<Entry>, Problem> {
        self.read(|db, list| Ok(query.select(entries_on(&list.get(db)?, spec, rules))))
    }

    /// The games on all boards, abandoned ones too, oldest first.
    pub fn all_games(&self) -> Result<Vec<(Spec, DealRules, Entry)>, Problem> {
        let mut games = Vec::new();
        for board in self.read(|db, list| list.get(db))?.iter() {
            games.extend(board.entries.iter().map(|&entry| (board.spec, board.rules, entry)));
        }
        games.sort_by_key(|(_, _, entry)| (entry.started, entry.id));
        Ok(games)
    }

    /// Those of [`Self::all_games`] that count as the player's own, less the assisted ones, in
    /// which many moves are not.
    pub fn own_games(&self) -> Result<Vec<Entry>, Problem> {
        let own = self.read(|db, _| own_games(db, &self.own_name()))?;
        let entries = self.all_games()?.into_iter().filter(|(_, rules, _)| !rules.is_assisted());
        let entries = entries.map(|(_, _, entry)| entry);
        Ok(entries.filter(|entry| own.contains(entry)).collect())
    }

    /// The names in imported games, in the order of the alphabet.
    pub fn players(&self) -> Result<Vec<(PlayerId, String)>, Problem> {
        self.read(|db, _| rows::players(db))
    }

    pub fn load(&self, id: i64) -> Result<SavedGame, Problem> {
        Ok(self.load_whole(id)?.game)
    }

    /// The game with its player's name.
    pub fn replay(&self, id: i64) -> Result<Replay, Problem> {
        Ok(self.load_named(id, &self.own_name())?.into_replay())
    }

    /// The game as it was played on after it had been recorded, from its first move.
    pub fn continuation_replay(&self, id: i64) -> Result<Replay, Problem> {
        let mut stored = self.load_named(id, &self.own_name())?;
        let missing = || problem!("records-no-continuation", id = id);
        stored.game.recording = stored.continuation.take().ok_or_else(missing)?;
        stored.game.ranked = false;
        Ok(stored.into_replay())
    }

    /// A game that was played here gets the name in the settings.
    pub(in crate::store) fn load_named(
        &self,
        id: i64,
        own_name: &OwnName,
    ) -> Result<StoredGame, Problem> {
        let stored = self.load_whole(id)?;
        Ok(match stored.source {
            Source::Here => StoredGame { player: own_name.0.clone(), ..stored },
            Source::Export | Source::OtherProgram => stored,
        })
    }

    fn load_whole(&self, id: i64) -> Result<StoredGame, Problem> {
        self.read(|db, _| rows::load(db, id))
    }
}

pub(super) fn own_games(db: &Connection, own_name: &OwnName) -> Result<OwnGames, Fault> {
    Ok(OwnGames::new(own_name, &rows::players(db)?))
}

pub(super) fn entries_on(boards: &[BoardGames], spec: Spec, rules: DealRules) -> &[Entry] {
    let board = boards.iter().find(|board| (board.spec, board.rules) == (spec, rules));
    board.map_or(&[], |board| &board.entries)
}
