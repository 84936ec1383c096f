//! The SQL for games.

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};
use rustc_hash::{FxHashMap, FxHashSet};

use super::entry::{BoardGames, Entry, PlayerId};
use super::fault::Fault;
use super::game_row::GameRow;
use super::log;
use super::owners::Answers;
use super::schema::{json_at, nanoseconds, select, timestamp_at};
use crate::daily::Calendar;
use crate::game::Spec;
use crate::store::note::{Note, Topic};
use crate::store::saved_game::{Dating, Source};

/// The columns that [`entry`] reads.
const ENTRY: &str = "games.id, started_ns, won, ranked, time_ms, bbbv, bbbv_solved, clicks, \
    abandoned, paused, no_flags, source, player, deleted, seen, counted, aided, lacks_replay";
const AFTER_ENTRY: usize = 18;

/// Stores the game in place of the one with the id `over`, or else as a new one. That keeps its
/// own id if no game has had that or a later one, so that ids outlast a move to a new computer.
pub(super) fn insert(db: &Connection, row: &GameRow, over: Option<i64>) -> Result<i64, Fault> {
    let (sql, entry, spec) = (|query| db.prepare_cached(query), row.entry, row.spec.to_string());
    let style = serde_json::to_string(&row.rules).expect("rules are plain data");
    sql("INSERT OR IGNORE INTO boards (spec, style) VALUES (?, ?)")?.execute([&spec, &style])?;
    sql("INSERT OR IGNORE INTO players (name) SELECT ?1 WHERE ?1 != ''")?.execute([&row.player])?;
    let id = sql("REPLACE INTO games VALUES (
             coalesce(?, (SELECT ?2 WHERE ?2 > (SELECT total(seq) FROM sqlite_sequence))),
             (SELECT id FROM boards WHERE spec = ? AND style = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
             ?, ?, (SELECT id FROM players WHERE name = ?), ?, ?, ?, ?, ?, ?)")?
    .insert(params![
        over,
        u32::try_from(entry.id).ok(),
        spec,
        style,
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
        entry.source as u8,
        row.dating as u8,
        row.player,
        row.fingerprint,
        entry.deleted,
        entry.seen,
        entry.counted,
        entry.aided,
        entry.lacks_replay,
    ])?;
    sql("REPLACE INTO recordings VALUES (?, ?)")?.execute(params![id, row.recording])?;
    if !row.continuation.is_empty() {
        sql("REPLACE INTO continuations VALUES (?, ?)")?.execute(params![id, row.continuation])?;
    }
    Ok(id)
}

pub(super) fn load(db: &Connection, id: i64) -> Result<GameRow, Fault> {
    let query = format!(
        "SELECT {ENTRY}, spec, style, dating, coalesce(name, ''), fingerprint, recordings.bytes,
             coalesce(continuations.bytes, x'')
         FROM games LEFT JOIN boards ON boards.id = board
             LEFT JOIN players ON players.id = player
             LEFT JOIN recordings ON recordings.game = games.id
             LEFT JOIN continuations ON continuations.game = games.id
         WHERE games.id = ?"
    );
    let found = select(db, &query, [id], |row| {
        Ok(GameRow {
            entry: entry(row)?,
            spec: spec_at(row, AFTER_ENTRY)?,
            rules: json_at(row, AFTER_ENTRY + 1)?,
            dating: dating_at(row, AFTER_ENTRY + 2)?,
            player: row.get(AFTER_ENTRY + 3)?,
            fingerprint: row.get(AFTER_ENTRY + 4)?,
            recording: row.get(AFTER_ENTRY + 5)?,
            continuation: row.get(AFTER_ENTRY + 6)?,
        })
    })?;
    found.into_iter().next().ok_or(Fault::NoSuchGame(id))
}

/// Every game, by kind of board, smallest first. It uses no index, since a damaged one would hide
/// games without an error.
pub(super) fn list(db: &Connection, player: &str) -> Result<Vec<BoardGames>, Fault> {
    let continued = select(db, "SELECT game FROM continuations", [], |row| Ok(row.get(0)?))?;
    let continued: FxHashSet<i64> = continued.into_iter().collect();
    let answers = Answers::read(db)?;
    let owners = players(db)?.into_iter().map(|(id, name)| (id, answers.is_own(&name, player)));
    let owners: FxHashMap<_, _> = owners.collect();
    let calendar: Calendar =
        log::read(db, Topic::Daily)?.iter().filter_map(Note::attempt).collect();
    let daily_wins: FxHashSet<_> = calendar.first_try_wins().map(|win| win.started).collect();
    let boards = select(db, "SELECT id, spec, style FROM boards NOT INDEXED", [], |row| {
        let (spec, rules) = (spec_at(row, 1)?, json_at(row, 2)?);
        Ok((row.get(0)?, BoardGames { spec, rules, entries: Vec::new() }))
    })?;
    let mut boards: FxHashMap<i64, _> = boards.into_iter().collect();
    select(db, &format!("SELECT {ENTRY}, board FROM games NOT INDEXED"), [], |row| {
        let entry = entry(row)?;
        let is_own = |player| owners.get(&player).copied().flatten().unwrap_or(entry.counted);
        boards.get_mut(&row.get(AFTER_ENTRY)?).ok_or(Fault::Damaged)?.entries.push(Entry {
            has_continuation: continued.contains(&entry.id),
            by_other: !entry.player.is_none_or(is_own),
            won_the_day: entry.won && daily_wins.contains(&entry.started),
            ..entry
        });
        Ok(())
    })?;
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

/// The games of the same size that started with `new`. Two files of other programs may share a
/// start, which they give in whole seconds.
pub(super) fn started_with(db: &Connection, new: &GameRow) -> Result<Vec<i64>, Fault> {
    let [from, to] = window(new.entry.started, Dating::Exact);
    let query = "SELECT id FROM games WHERE board IN (SELECT id FROM boards WHERE spec = ?)
                 AND started_ns BETWEEN ? AND ? AND min(source, ?) < 2";
    let values = params![new.spec.to_string(), from, to, new.entry.source as u8];
    select(db, query, values, |row| Ok(row.get(0)?))
}

/// A game with the layout and timed moves of `new`, and a start that may be the same.
pub(super) fn duplicate_of(db: &Connection, new: &GameRow) -> Result<Option<i64>, Fault> {
    // A tiny board can give thousands of games one fingerprint, so exact starts go by the index.
    let [from, to] = window(new.entry.started, new.dating);
    let mut query = db.prepare_cached(
        "SELECT id, started_ns, dating FROM games
             WHERE fingerprint = ?1 AND dating = 0 AND started_ns BETWEEN ?2 AND ?3
         UNION ALL SELECT id, started_ns, dating FROM games WHERE fingerprint = ?1 AND dating > 0",
    )?;
    let mut found = query.query(params![new.fingerprint, from, to])?;
    while let Some(row) = found.next()? {
        let gap = new.entry.started.duration_since(timestamp_at(row, 1)?).abs();
        if new.dating.max(dating_at(row, 2)?).allows(gap) {
            return Ok(Some(row.get(0)?));
        }
    }
    Ok(None)
}

/// Another program's win that is the game of `new`, where one of the two has no replay. The 3BV and
/// the time are the same, and so is the start, in this time zone or with equal clicks in any.
pub(super) fn same_result(db: &Connection, new: &GameRow) -> Result<Option<i64>, Fault> {
    /// A table has hundredths of a second, and dates that are whole seconds from the game's end.
    const TIME_MS: u32 = 10;
    const START_MS: i128 = 3500;
    const QUARTER_HOUR_MS: i128 = 15 * 60 * 1000;
    let query = format!(
        "SELECT {ENTRY} FROM games WHERE board IN (SELECT id FROM boards WHERE spec = ?)
         AND bbbv = ? AND time_ms BETWEEN ? AND ? AND source = 2 AND won AND (lacks_replay OR ?)"
    );
    let is = new.entry;
    let (from, to) = (is.time_ms.saturating_sub(TIME_MS), is.time_ms.saturating_add(TIME_MS));
    let values = params![new.spec.to_string(), is.bbbv, from, to, is.lacks_replay];
    let gap = |was: &Entry| was.started.duration_since(is.started).abs();
    let is_same = |was: &Entry| {
        let (gap_ms, is_near) = (gap(was).as_millis(), gap(was) <= Dating::Local.leeway());
        let is_alike = (was.clicks, was.time_ms) == (is.clicks, is.time_ms);
        if was.lacks_replay && is.lacks_replay {
            return is_alike && is_near && gap_ms % QUARTER_HOUR_MS == 0;
        }
        let is_other_zone = is_near && (gap_ms + START_MS) % QUARTER_HOUR_MS <= 2 * START_MS;
        gap_ms <= START_MS || is_alike && is_other_zone
    };
    Ok(select(db, &query, values, entry)?
        .into_iter()
        .filter(is_same)
        .min_by_key(gap)
        .map(|it| it.id))
}

/// The earliest and the latest that another file may give for this start.
fn window(started: Timestamp, dating: Dating) -> [i64; 2] {
    let (at, leeway) = (nanoseconds(started), dating.leeway().as_nanos() as i64);
    [at.saturating_sub(leeway), at.saturating_add(leeway)]
}

fn entry(row: &Row) -> Result<Entry, Fault> {
    let sources = [Source::Here, Source::Export, Source::OtherProgram];
    Ok(Entry {
        id: row.get(0)?,
        started: timestamp_at(row, 1)?,
        won: row.get(2)?,
        ranked: row.get(3)?,
        time_ms: row.get(4)?,
        bbbv: row.get(5)?,
        bbbv_solved: row.get(6)?,
        clicks: row.get(7)?,
        abandoned: row.get(8)?,
        paused: row.get(9)?,
        no_flags: row.get(10)?,
        source: *sources.get(row.get::<_, usize>(11)?).ok_or(Fault::Damaged)?,
        player: row.get::<_, Option<_>>(12)?.map(PlayerId),
        deleted: row.get(13)?,
        seen: row.get(14)?,
        counted: row.get(15)?,
        aided: row.get(16)?,
        lacks_replay: row.get(17)?,
        ..Entry::default()
    })
}

fn spec_at(row: &Row, column: usize) -> Result<Spec, Fault> {
    row.get::<_, String>(column)?.parse().map_err(|_| Fault::Damaged)
}

fn dating_at(row: &Row, column: usize) -> Result<Dating, Fault> {
    let datings = [Dating::Exact, Dating::Local, Dating::Unknown];
    datings.get(row.get::<_, usize>(column)?).copied().ok_or(Fault::Damaged)
}
