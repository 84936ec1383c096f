//! Turns games into rows, and rows into games.

use jiff::Timestamp;
use rusqlite::{Connection, Params, Row, params};
use rustc_hash::{FxHashMap, FxHashSet};

use super::entry::{BoardGames, Entry, PlayerId};
use super::fault::Fault;
use super::fingerprint::fingerprint;
use crate::deal::DealRules;
use crate::game::{Recording, Spec};
use crate::replay::Figures;
use crate::store::encoding;
use crate::store::saved_game::{Dating, SavedGame, Source, StoredGame};

/// A game with all that its rows need. It is worked out before the file is locked.
#[derive(Debug)]
pub(in crate::store) struct NewGame {
    pub(super) stored: StoredGame,
    /// Its id and its player are not known yet.
    pub(super) entry: Entry,
    pub(super) fingerprint: i64,
}

impl NewGame {
    pub fn new(stored: StoredGame) -> Self {
        let (game, figures) = (&stored.game, Figures::of(&stored.game.recording));
        let entry = Entry {
            id: 0,
            started: game.started,
            won: figures.won(),
            abandoned: figures.outcome.is_none(),
            ranked: game.ranked,
            time_ms: figures.time_ms,
            bbbv: figures.bbbv as u32,
            bbbv_solved: figures.bbbv_solved as u32,
            clicks: figures.clicks.total() as u32,
            paused: game.paused,
            no_flags: figures.no_flags,
            has_continuation: stored.continuation.is_some(),
            source: stored.source,
            player: None,
        };
        Self { entry, fingerprint: fingerprint(&game.recording), stored }
    }
}

/// Gives the game this `id` in place of whatever has it, or else a new one.
pub(super) fn insert(db: &Connection, new: &NewGame, id: Option<i64>) -> Result<i64, Fault> {
    let NewGame { stored, entry, fingerprint } = new;
    let (recording, sql) = (&stored.game.recording, |query| db.prepare_cached(query));
    let key = board_key(recording.layout.spec(), stored.game.rules);
    sql("INSERT OR IGNORE INTO boards (spec, style) VALUES (?, ?)")?.execute(key.clone())?;
    sql("INSERT OR IGNORE INTO players (name) SELECT ?1 WHERE ?1 != ''")?
        .execute([&stored.player])?;
    let id = sql("REPLACE INTO games VALUES (
             ?, (SELECT id FROM boards WHERE spec = ? AND style = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
             ?, ?, (SELECT id FROM players WHERE name = ?), ?)")?
    .insert(params![
        id,
        key[0],
        key[1],
        nanoseconds(entry.started),
        entry.won,
        entry.ranked,
        entry.time_ms,
        entry.bbbv,
        entry.bbbv_solved,
        entry.clicks,
        entry.abandoned,
        entry.paused,
        entry.no_flags,
        stored.source as u8,
        stored.dating as u8,
        stored.player,
        fingerprint,
    ])?;
    sql("REPLACE INTO recordings VALUES (?, ?)")?
        .execute(params![id, encoding::encode(recording)])?;
    if let Some(continuation) = &stored.continuation {
        set_continuation(db, id, continuation)?;
    }
    Ok(id)
}

pub(super) fn set_continuation(db: &Connection, id: i64, to: &Recording) -> Result<(), Fault> {
    db.execute("REPLACE INTO continuations VALUES (?, ?)", params![id, encoding::encode(to)])?;
    Ok(())
}

pub(super) fn delete(db: &Connection, id: i64) -> Result<(), Fault> {
    db.execute("DELETE FROM continuations WHERE game = ?", [id])?;
    db.execute("DELETE FROM recordings WHERE game = ?", [id])?;
    if db.execute("DELETE FROM games WHERE id = ?", [id])? == 0 {
        return Err(Fault::NoSuchGame(id));
    }
    Ok(db.execute_batch(
        "DELETE FROM players WHERE id NOT IN (SELECT player FROM games WHERE player NOT NULL)",
    )?)
}

pub(super) fn load(db: &Connection, id: i64) -> Result<StoredGame, Fault> {
    let query = "SELECT style, ranked, started_ns, paused, source, dating, coalesce(name, ''),
                     recordings.bytes, continuations.bytes
                 FROM games LEFT JOIN boards ON boards.id = board
                     LEFT JOIN players ON players.id = player
                     LEFT JOIN recordings ON recordings.game = games.id
                     LEFT JOIN continuations ON continuations.game = games.id
                 WHERE games.id = ?";
    let decode = |bytes: Vec<u8>| encoding::decode(&bytes).ok_or(Fault::Damaged);
    let found = select(db, query, [id], |row| {
        let game = SavedGame {
            rules: rules_at(row, 0)?,
            ranked: row.get(1)?,
            started: timestamp_at(row, 2)?,
            paused: row.get(3)?,
            recording: decode(row.get(7)?)?,
        };
        Ok(StoredGame {
            game,
            source: source_at(row, 4)?,
            dating: dating_at(row, 5)?,
            player: row.get(6)?,
            continuation: row.get::<_, Option<_>>(8)?.map(decode).transpose()?,
        })
    })?;
    found.into_iter().next().ok_or(Fault::NoSuchGame(id))
}

/// Every game, by kind of board, smallest first. It uses no index, since a damaged one would hide
/// games without an error.
pub(super) fn list(db: &Connection) -> Result<Vec<BoardGames>, Fault> {
    let continued: FxHashSet<i64> =
        select(db, "SELECT game FROM continuations", [], |row| Ok(row.get(0)?))?
            .into_iter()
            .collect();
    let boards = select(db, "SELECT id, spec, style FROM boards NOT INDEXED", [], |row| {
        let spec = row.get::<_, String>(1)?.parse().map_err(|_| Fault::Damaged)?;
        Ok((row.get(0)?, BoardGames { spec, rules: rules_at(row, 2)?, entries: Vec::new() }))
    })?;
    let mut boards: FxHashMap<i64, _> = boards.into_iter().collect();
    let mut games = db.prepare_cached(
        "SELECT id, board, started_ns, won, ranked, time_ms, bbbv, bbbv_solved, clicks, abandoned,
             paused, no_flags, source, player FROM games NOT INDEXED",
    )?;
    let mut games = games.query([])?;
    while let Some(row) = games.next()? {
        let id = row.get(0)?;
        boards.get_mut(&row.get(1)?).ok_or(Fault::Damaged)?.entries.push(Entry {
            id,
            started: timestamp_at(row, 2)?,
            won: row.get(3)?,
            ranked: row.get(4)?,
            time_ms: row.get(5)?,
            bbbv: row.get(6)?,
            bbbv_solved: row.get(7)?,
            clicks: row.get(8)?,
            abandoned: row.get(9)?,
            paused: row.get(10)?,
            no_flags: row.get(11)?,
            has_continuation: continued.contains(&id),
            source: source_at(row, 12)?,
            player: row.get::<_, Option<_>>(13)?.map(PlayerId),
        });
    }
    let mut boards: Vec<_> =
        boards.into_values().filter(|board| !board.entries.is_empty()).collect();
    boards.sort_by_key(|board| (board.spec.grid().area(), board.spec, board.rules));
    for board in &mut boards {
        board.entries.sort_by_key(|entry| (entry.started, entry.id));
    }
    Ok(boards)
}

pub(super) fn players(db: &Connection) -> Result<Vec<(PlayerId, String)>, Fault> {
    select(db, "SELECT id, name FROM players NOT INDEXED ORDER BY lower(name)", [], |row| {
        Ok((PlayerId(row.get(0)?), row.get(1)?))
    })
}

/// The games on the same kind of board that started at the same moment as `game`.
pub(super) fn started_with(db: &Connection, game: &SavedGame) -> Result<Vec<i64>, Fault> {
    let [spec, style] = board_key(game.recording.layout.spec(), game.rules);
    let query = "SELECT id FROM games WHERE started_ns = ?
                 AND board = (SELECT id FROM boards WHERE spec = ? AND style = ?) ORDER BY id";
    select(db, query, params![nanoseconds(game.started), spec, style], |row| Ok(row.get(0)?))
}

/// Whether a game has the layout and timed moves of `new`, and a start that may be the same.
pub(super) fn has_duplicate(db: &Connection, new: &NewGame) -> Result<bool, Fault> {
    let (started, dating) = (new.entry.started, new.stored.dating);
    // A tiny board can give thousands of games one fingerprint, so exact starts go by the index.
    let (at, leeway) = (nanoseconds(started), dating.leeway().as_nanos() as i64);
    let mut query = db.prepare_cached(
        "SELECT started_ns, dating FROM games
             WHERE fingerprint = ?1 AND dating = 0 AND started_ns BETWEEN ?2 AND ?3
         UNION ALL SELECT started_ns, dating FROM games WHERE fingerprint = ?1 AND dating > 0",
    )?;
    let mut found =
        query.query([new.fingerprint, at.saturating_sub(leeway), at.saturating_add(leeway)])?;
    while let Some(row) = found.next()? {
        let gap = started.duration_since(timestamp_at(row, 0)?).abs();
        if dating.max(dating_at(row, 1)?).allows(gap) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn select<T>(
    db: &Connection,
    query: &str,
    values: impl Params,
    read: impl Fn(&Row) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    db.prepare_cached(query)?.query_and_then(values, read)?.collect()
}

fn board_key(spec: Spec, rules: DealRules) -> [String; 2] {
    [spec.to_string(), serde_json::to_string(&rules).expect("rules are plain data")]
}

fn nanoseconds(time: Timestamp) -> i64 {
    time.as_nanosecond().clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

fn rules_at(row: &Row, column: usize) -> Result<DealRules, Fault> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(|_| Fault::Damaged)
}

fn timestamp_at(row: &Row, column: usize) -> Result<Timestamp, Fault> {
    Timestamp::from_nanosecond(row.get::<_, i64>(column)?.into()).map_err(|_| Fault::Damaged)
}

fn source_at(row: &Row, column: usize) -> Result<Source, Fault> {
    let sources = [Source::Here, Source::Export, Source::OtherProgram];
    sources.get(row.get::<_, usize>(column)?).copied().ok_or(Fault::Damaged)
}

fn dating_at(row: &Row, column: usize) -> Result<Dating, Fault> {
    let datings = [Dating::Exact, Dating::Local, Dating::Unknown];
    datings.get(row.get::<_, usize>(column)?).copied().ok_or(Fault::Damaged)
}
