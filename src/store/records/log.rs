//! Turns notes into rows of the log, and back.

use rusqlite::{Connection, params};

use super::fault::Fault;
use super::schema::{json_at, nanoseconds, select, timestamp_at};
use crate::store::note::{Note, Topic};

/// Does nothing if the log has the note.
pub(super) fn insert(db: &Connection, note: &Note) -> Result<(), Fault> {
    let fact = serde_json::to_string(&note.fact).expect("a fact is plain data");
    db.prepare_cached("INSERT OR IGNORE INTO log VALUES (?, ?, ?)")?.execute(params![
        note.topic() as u8,
        nanoseconds(note.at),
        fact
    ])?;
    Ok(())
}

/// The notes on a topic, oldest first.
pub(super) fn read(db: &Connection, topic: Topic) -> Result<Vec<Note>, Fault> {
    let query = "SELECT at_ns, fact FROM log WHERE topic = ? ORDER BY at_ns, fact";
    select(db, query, [topic as u8], |row| {
        Ok(Note { at: timestamp_at(row, 0)?, fact: json_at(row, 1)? })
    })
}
