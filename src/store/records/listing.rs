//! Reads the records: totals, lists, single games and the log.

use rustc_hash::FxHashMap;

use super::career::Career;
use super::database::Records;
use super::entry::{BoardGames, Entry, PlayerId};
use super::game_row::GameRow;
use super::merging::Merged;
use super::owners::{Answers, folded};
use super::query::Query;
use super::schema::{nanoseconds, select};
use super::summary::{Saved, Summary};
use super::{log, rows};
use crate::deal::DealRules;
use crate::game::Spec;
use crate::replay::Replay;
use crate::store::note::{Note, Topic};
use crate::store::saved_game::{SavedGame, Source, StoredGame};
use crate::text::{Phrase, Problem, phrase, problem};

/// A name that imported games carry.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub id: PlayerId,
    pub name: String,
    /// How many of its games count as the player's own, and how many do not.
    pub own: usize,
    pub others: usize,
    pub was_asked: bool,
}

impl Player {
    pub fn is_called(&self, name: &str) -> bool {
        folded(&self.name) == folded(name)
    }

    pub fn games(&self) -> usize {
        self.own + self.others
    }
}

impl Records {
    /// The player's own totals on each kind of board that has a game, smallest first.
    pub fn boards(&self) -> Result<Vec<Summary>, Problem> {
        let summary = |board: &BoardGames| Summary::of(board.spec, board.rules, &board.entries);
        Ok(self.list()?.iter().map(summary).collect())
    }

    /// The player's career on each kind of board on which `query` covers a game of theirs, smallest
    /// first. Its `outcome` is passed over, since a win rate needs every ending.
    pub fn careers(&self, query: &Query) -> Result<Vec<Career>, Problem> {
        let career = |board: &BoardGames| {
            let games = || board.entries.iter().filter(|it| it.counts() && query.covers(it));
            games().next().map(|_| Career::of(board.spec, board.rules, games()))
        };
        Ok(self.list()?.iter().filter_map(career).collect())
    }

    /// The same for one kind of board, which need not have been played.
    pub fn career(
        &self,
        (spec, rules): (Spec, DealRules),
        query: &Query,
    ) -> Result<Career, Problem> {
        let list = self.list()?;
        let boards = list.iter().filter(|board| (board.spec, board.rules) == (spec, rules));
        let entries = boards.flat_map(|board| &board.entries);
        Ok(Career::of(spec, rules, entries.filter(|entry| query.covers(entry))))
    }

    /// The cause, if imported games are there and the player would expect some of them to count:
    /// no game is theirs, or their name in the settings matches none.
    pub fn why_none_count(&self) -> Result<Option<Phrase>, Problem> {
        let (players, player) = (self.players(|_| true)?, self.player());
        let Some(commonest) = players.first().filter(|_| players.iter().all(|it| it.own == 0))
        else {
            return Ok(None);
        };
        let has_own = self.list()?.iter().any(|board| board.entries.iter().any(Entry::counts));
        let name = commonest.name.as_str();
        Ok(match player.trim() {
            // Whoever has games of their own and has said that the name is another's knows why.
            _ if has_own && commonest.was_asked => None,
            "" => (!has_own).then(|| phrase!("owners-none-claimed", name = name)),
            player => Some(phrase!("owners-player-unmatched", player = player, name = name)),
        })
    }

    /// How a game that has just been merged stands among those on its kind of board.
    pub fn standing(&self, Merged { id, is_repeat }: Merged) -> Result<Saved, Problem> {
        let saved = self.list()?.iter().find_map(|board| Saved::on(board, id, is_repeat));
        saved.ok_or_else(|| problem!("records-no-such-game", id = id))
    }

    pub fn query(
        &self,
        spec: Spec,
        rules: DealRules,
        query: &Query,
    ) -> Result<Vec<Entry>, Problem> {
        let boards = self.list()?;
        let board = boards.iter().find(|board| (board.spec, board.rules) == (spec, rules));
        Ok(board.map(|board| query.select(&board.entries)).unwrap_or_default())
    }

    /// The games on all boards that are `wanted`, oldest first. It is asked of deleted ones too.
    pub fn games(
        &self,
        wanted: impl Fn(&Entry) -> bool,
    ) -> Result<Vec<(Spec, DealRules, Entry)>, Problem> {
        let mut games = Vec::new();
        for board in self.list()?.iter() {
            let entries = board.entries.iter().filter(|entry| wanted(entry));
            games.extend(entries.map(|&entry| (board.spec, board.rules, entry)));
        }
        games.sort_by_key(|(_, _, entry)| (entry.started, entry.id));
        Ok(games)
    }

    /// The lines of [`Self::games`], without their boards.
    pub fn entries(&self, wanted: impl Fn(&Entry) -> bool) -> Result<Vec<Entry>, Problem> {
        Ok(self.games(wanted)?.into_iter().map(|(.., entry)| entry).collect())
    }

    /// The player's own games that have a replay, less the assisted ones, in which many moves are not theirs.
    pub fn own_games(&self) -> Result<Vec<Entry>, Problem> {
        self.latest_own_games(usize::MAX)
    }

    /// [`Self::own_games`], with no more than the latest `most` of each size of board.
    pub fn latest_own_games(&self, most: usize) -> Result<Vec<Entry>, Problem> {
        let games = self.games(|entry| entry.counts() && !entry.lacks_replay)?;
        let (mut counts, mut latest) = (FxHashMap::<_, usize>::default(), Vec::new());
        for (spec, _, entry) in games.into_iter().rev().filter(|game| !game.1.is_assisted()) {
            let count = counts.entry(spec).or_default();
            *count += 1;
            latest.extend((*count <= most).then_some(entry));
        }
        latest.reverse();
        Ok(latest)
    }

    /// The names in the `wanted` games, the one with the most games first.
    pub fn players(&self, wanted: impl Fn(&Entry) -> bool) -> Result<Vec<Player>, Problem> {
        let mut counts = FxHashMap::<_, [usize; 2]>::default();
        let is_named = |entry: &Entry| entry.player.is_some() && !entry.deleted && wanted(entry);
        for (.., entry) in self.games(is_named)? {
            counts.entry(entry.player).or_default()[usize::from(entry.by_other)] += 1;
        }
        let (names, answers) = self.read(|db| Ok((rows::players(db)?, Answers::read(db)?)))?;
        let player = |(id, name): (_, String)| {
            let [own, others] = *counts.get(&Some(id))?;
            Some(Player { id, own, others, was_asked: answers.was_asked(&name), name })
        };
        let mut players: Vec<_> = names.into_iter().filter_map(player).collect();
        players.sort_by_key(|player| std::cmp::Reverse(player.games()));
        Ok(players)
    }

    /// The notes on a topic, oldest first.
    pub fn notes(&self, topic: Topic) -> Result<Vec<Note>, Problem> {
        self.read(|db| log::read(db, topic))
    }

    pub fn row(&self, id: i64) -> Result<GameRow, Problem> {
        self.read(|db| rows::load(db, id))
    }

    /// A game for the program's own use. One to be shown comes from [`Self::replay`].
    pub fn load(&self, id: i64) -> Result<SavedGame, Problem> {
        Ok(self.load_named(id, "")?.game)
    }

    /// A game with all that is stored of it. One that was played here gets the name `player`.
    pub fn load_named(&self, id: i64, player: &str) -> Result<StoredGame, Problem> {
        let stored = self.read(|db| rows::load(db, id)?.decode())?;
        Ok(match stored.source {
            Source::Here => StoredGame { player: player.to_owned(), ..stored },
            Source::Export | Source::OtherProgram => stored,
        })
    }

    /// A game to be shown, with its player's name.
    pub fn replay(&mut self, id: i64) -> Result<Replay, Problem> {
        Ok(self.show(id)?.into_replay())
    }

    /// The game as it was played on after it had been recorded, from its first move.
    pub fn continuation_replay(&mut self, id: i64) -> Result<Replay, Problem> {
        let (mut stored, missing) = (self.show(id)?, problem!("records-no-continuation", id = id));
        (stored.game.recording, stored.game.ranked) =
            (stored.continuation.take().ok_or(missing)?, false);
        Ok(stored.into_replay())
    }

    fn show(&mut self, id: i64) -> Result<StoredGame, Problem> {
        let entry = self.row(id)?.entry;
        if entry.deleted {
            return Err(problem!("records-game-deleted", id = id));
        }
        self.mark_seen(&[entry]);
        self.load_named(id, &self.player())
    }

    /// Whether another game was played on the same mines, or imported with them.
    pub fn knows_layout(&self, game: &GameRow) -> Result<bool, Problem> {
        let layout = |row: &GameRow| row.decoded_recording().map(|recording| recording.layout);
        let query = "SELECT id FROM games WHERE board IN (SELECT id FROM boards WHERE spec = ?)
                     AND bbbv = ? AND started_ns != ?";
        let values = (game.spec.to_string(), game.entry.bbbv, nanoseconds(game.entry.started));
        let own = layout(game);
        let is_same = |db: &_, id| Ok(layout(&rows::load(db, id)?) == own);
        Ok(self
            .read(|db| select(db, query, values, |row| is_same(db, row.get(0)?)))?
            .contains(&true))
    }
}
