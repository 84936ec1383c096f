//! Every finished game, in one SQLite file.

use std::path::PathBuf;

use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Params, Row, TransactionBehavior, params};

use super::schema::{self, Fault};
use super::{Home, SavedGame, encoding, home};
use crate::deal::DealRules;
use crate::game::Spec;
use crate::replay::Figures;
use crate::text::{Problem, problem};

#[derive(Debug)]
pub(crate) struct Records {
    path: PathBuf,
    connection: Connection,
    pages_checked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Saved {
    pub id: i64,
    pub new_record: bool,
    /// The best ranked time on this kind of board, this game included.
    pub best_ms: Option<u32>,
}

/// The totals of one kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub spec: Spec,
    pub rules: DealRules,
    pub games: u32,
    pub wins: u32,
    /// Ranked wins since the last loss.
    pub streak: u32,
    pub best_streak: u32,
    /// Among ranked wins.
    pub best_ms: Option<u32>,
}

/// One game, without its recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub id: i64,
    pub started: Timestamp,
    pub won: bool,
    pub ranked: bool,
    pub time_ms: u32,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    pub clicks: u32,
}

impl Records {
    /// Creates the file on first use. A read-only one opens for reading.
    pub fn open(home: &Home) -> Result<Self, Problem> {
        let path = home.records_file();
        if !path.exists() {
            home::prepare(&path)?;
        }
        let connection = schema::connect(&path).map_err(|fault| fault.at(&path))?;
        Ok(Self { path, connection, pages_checked: false })
    }

    /// Stores a finished game. The same game a second time, as after a kill between this call and
    /// the discarding of its journal, changes nothing.
    pub fn add(&mut self, game: &SavedGame) -> Result<Saved, Problem> {
        self.write(|connection| insert(connection, game))
    }

    /// Stores many games in one transaction.
    #[cfg(feature = "lab")]
    pub fn add_all(&mut self, mut games: impl Iterator<Item = SavedGame>) -> Result<(), Problem> {
        self.write(|connection| games.try_for_each(|game| insert(connection, &game).map(drop)))
    }

    pub fn load(&self, id: i64) -> Result<SavedGame, Problem> {
        let found = self.select(
            "SELECT style, ranked, started_ns, bytes FROM games
             JOIN boards ON boards.id = board JOIN recordings ON game = games.id WHERE games.id = ?",
            [id],
            |row| {
                Ok(SavedGame {
                    rules: rules_at(row, 0)?,
                    ranked: row.get(1)?,
                    started: timestamp_at(row, 2)?,
                    recording: encoding::decode(&row.get::<_, Vec<u8>>(3)?)
                        .ok_or(Fault::Damaged)?,
                })
            },
        )?;
        found.into_iter().next().ok_or_else(|| problem!("records-no-such-game", id = id))
    }

    /// Each kind of board that was played, smallest first.
    pub fn boards(&self) -> Result<Vec<Summary>, Problem> {
        let mut boards = self.select(
            "SELECT spec, style, games, wins, streak, best_streak, best_ms FROM boards",
            [],
            |row| {
                Ok(Summary {
                    spec: spec_at(row, 0)?,
                    rules: rules_at(row, 1)?,
                    games: row.get(2)?,
                    wins: row.get(3)?,
                    streak: row.get(4)?,
                    best_streak: row.get(5)?,
                    best_ms: row.get(6)?,
                })
            },
        )?;
        boards.sort_by_key(|board| (board.spec.grid().area(), board.spec, board.rules));
        Ok(boards)
    }

    /// The games on one kind of board, oldest first.
    pub fn history(&self, spec: Spec, rules: DealRules) -> Result<Vec<Entry>, Problem> {
        self.select(
            "SELECT id, started_ns, won, ranked, time_ms, bbbv, bbbv_solved, clicks FROM games
             WHERE board = (SELECT id FROM boards WHERE spec = ? AND style = ?)
             ORDER BY started_ns, id",
            board_key(spec, rules),
            |row| {
                Ok(Entry {
                    id: row.get(0)?,
                    started: timestamp_at(row, 1)?,
                    won: row.get(2)?,
                    ranked: row.get(3)?,
                    time_ms: row.get(4)?,
                    bbbv: row.get(5)?,
                    bbbv_solved: row.get(6)?,
                    clicks: row.get(7)?,
                })
            },
        )
    }

    fn select<T>(
        &self,
        query: &str,
        values: impl Params,
        read: impl Fn(&Row) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Problem> {
        let run = || self.connection.prepare_cached(query)?.query_and_then(values, read)?.collect();
        Result::map_err(run(), |fault: Fault| fault.at(&self.path))
    }

    fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Problem> {
        home::prepare(&self.path)?;
        let run = || {
            let transaction =
                self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // A newer copy may have taken the file over since it was opened.
            schema::is_blank(&transaction)?;
            if !self.pages_checked {
                schema::check_pages(&transaction, &self.path)?;
                self.pages_checked = true;
            }
            let changed = change(&transaction)?;
            transaction.commit()?;
            Ok(changed)
        };
        run().map_err(|fault: Fault| fault.at(&self.path))
    }
}

fn insert(connection: &Connection, game: &SavedGame) -> Result<Saved, Fault> {
    let sql = |query| connection.prepare_cached(query);
    let key = board_key(game.recording.layout.spec(), game.rules);
    sql("INSERT OR IGNORE INTO boards (spec, style) VALUES (?, ?)")?.execute(key.clone())?;
    let (board, best_before): (i64, Option<u32>) =
        sql("SELECT id, best_ms FROM boards WHERE spec = ? AND style = ?")?
            .query_row(key, |row| row.try_into())?;

    let bytes = encoding::encode(&game.recording);
    let started = game.started.as_nanosecond().clamp(i64::MIN.into(), i64::MAX.into()) as i64;
    let twin = sql("SELECT id FROM games JOIN recordings ON game = id
                    WHERE board = ? AND started_ns = ? AND bytes = ?")?
    .query_row(params![board, started, bytes], |row| row.get(0));
    if let Some(id) = twin.optional()? {
        return Ok(Saved { id, new_record: false, best_ms: best_before });
    }

    let figures = Figures::of(&game.recording);
    let won = figures.won();
    let id = sql("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)")?.insert(params![
        board,
        started,
        won,
        game.ranked,
        figures.time_ms,
        figures.bbbv,
        figures.bbbv_solved,
        figures.clicks.total(),
    ])?;
    sql("INSERT INTO recordings VALUES (?, ?)")?.execute(params![id, bytes])?;

    let ranked_win = won && game.ranked;
    let new_record = ranked_win && best_before.is_none_or(|best| figures.time_ms < best);
    let best_ms = if new_record { Some(figures.time_ms) } else { best_before };
    sql("UPDATE boards SET games = games + 1, wins = wins + ?2, streak = (streak + ?3) * ?2,
         best_streak = max(best_streak, streak + ?3), best_ms = ?4 WHERE id = ?1")?
    .execute(params![board, won, ranked_win, best_ms])?;
    Ok(Saved { id, new_record, best_ms })
}

fn board_key(spec: Spec, rules: DealRules) -> [String; 2] {
    [spec.to_string(), serde_json::to_string(&rules).expect("a style is plain data")]
}

fn spec_at(row: &Row, column: usize) -> Result<Spec, Fault> {
    row.get::<_, String>(column)?.parse().map_err(|_| Fault::Damaged)
}

fn rules_at(row: &Row, column: usize) -> Result<DealRules, Fault> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(|_| Fault::Damaged)
}

fn timestamp_at(row: &Row, column: usize) -> Result<Timestamp, Fault> {
    Timestamp::from_nanosecond(row.get::<_, i64>(column)?.into()).map_err(|_| Fault::Damaged)
}

#[cfg(test)]
mod tests;
