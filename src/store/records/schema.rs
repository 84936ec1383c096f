//! The tables of the records file, as the steps that lead from each format to the next.
//!
//! A new file takes every step too, so all files have the same tables whatever their age. A
//! released step is never edited.

use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, OpenFlags, Params, Row, TransactionBehavior, params};
use serde::de::DeserializeOwned;

use super::fault::Fault;
use super::fingerprint::fingerprint;
use crate::replay::Figures;
use crate::store::{encoding, home};

/// "Mine" in ASCII, which tells our file from another program's database.
const APPLICATION_ID: i32 = 0x4d69_6e65;
/// How long to wait for another copy's transaction.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

struct Step {
    sql: &'static str,
    /// Computes what SQL cannot, given the player's name. It runs after the SQL of all steps.
    fill: fn(&Connection, &str) -> Result<(), Fault>,
}

/// A file's `user_version` is the number of these that it has taken.
const STEPS: [Step; 4] = [
    Step { sql: include_str!("format_1.sql"), fill: |_, _| Ok(()) },
    Step { sql: include_str!("format_2.sql"), fill: |db, _| fill_from_recordings(db) },
    Step { sql: include_str!("format_3.sql"), fill: mark_counted },
    Step { sql: include_str!("format_4.sql"), fill: |_, _| Ok(()) },
];
pub(super) const VERSION: usize = STEPS.len();

/// Opens a database, for reading alone if it is read-only.
pub(super) fn connect(path: &Path, create: bool) -> Result<Connection, Fault> {
    // SQLite takes a file of one byte for an empty database.
    if path.metadata().is_ok_and(|file| file.len() == 1) {
        return Err(Fault::Damaged);
    }
    let access = match (home::is_protected(path), create) {
        (true, _) => OpenFlags::SQLITE_OPEN_READ_ONLY,
        (false, false) => OpenFlags::SQLITE_OPEN_READ_WRITE,
        (false, true) => OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE,
    };
    // A relative name that begins with `file:` would be read as a URI.
    let path = Path::new(".").join(path);
    let connection = Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    // A commit is the deletion of the rollback journal, which only EXTRA syncs, and macOS flushes
    // the drive's cache only with fullfsync. Foreign keys would forbid a step to rebuild a table.
    connection.execute_batch(
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA foreign_keys = OFF",
    )?;
    Ok(connection)
}

/// The file's format, which is 0 while it is empty. Fails for one that is newer, or not ours.
pub(super) fn version(connection: &Connection) -> Result<usize, Fault> {
    version_of(connection, APPLICATION_ID, VERSION)
}

/// [`version`] for any database with this application id and latest format.
pub(super) fn version_of(connection: &Connection, id: i32, latest: usize) -> Result<usize, Fault> {
    let marks = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| <(i32, usize, i64)>::try_from(row),
    )?;
    match marks {
        (0, 0, 0) => Ok(0),
        (found, version @ 1.., _) if found == id => {
            if version <= latest {
                Ok(version)
            } else {
                Err(Fault::Newer)
            }
        }
        _ => Err(Fault::Damaged),
    }
}

/// Takes all the steps that are missing, or none. Without the `player`'s name it only makes the
/// tables, which is for a throwaway copy whose recordings cannot all be read.
pub(super) fn migrate(connection: &mut Connection, player: Option<&str>) -> Result<(), Fault> {
    if version(connection)? == VERSION {
        return Ok(());
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another copy may have come first.
    let missing = &STEPS[version(&transaction)?..];
    missing.iter().try_for_each(|step| transaction.execute_batch(step.sql))?;
    if let Some(player) = player {
        missing.iter().try_for_each(|step| (step.fill)(&transaction, player))?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", VERSION)?;
    Ok(transaction.commit()?)
}

fn fill_from_recordings(connection: &Connection) -> Result<(), Fault> {
    let mut update =
        connection.prepare("UPDATE games SET no_flags = ?, fingerprint = ? WHERE id = ?")?;
    let mut select = connection.prepare("SELECT game, bytes FROM recordings")?;
    for row in select.query_map([], |row| <(i64, Vec<u8>)>::try_from(row))? {
        let (id, bytes) = row?;
        // A damaged recording keeps its game in the list, and is reported when it is replayed.
        if let Some(recording) = encoding::decode(&bytes) {
            update.execute(params![
                Figures::of(&recording).no_flags,
                fingerprint(&recording),
                id
            ])?;
        }
    }
    Ok(())
}

/// In format 2 all names counted while the player had none, and else only that very name.
fn mark_counted(db: &Connection, player: &str) -> Result<(), Fault> {
    let player = player.trim().to_lowercase();
    select(db, "SELECT id, name FROM players", [], |row| {
        let (id, name): (i64, String) = row.try_into()?;
        if player.is_empty() || name.trim().to_lowercase() == player {
            db.execute("UPDATE games SET counted = 1 WHERE player = ?", [id])?;
        }
        Ok(())
    })
    .map(drop)
}

pub(super) fn select<T>(
    db: &Connection,
    query: &str,
    values: impl Params,
    read: impl FnMut(&Row) -> Result<T, Fault>,
) -> Result<Vec<T>, Fault> {
    db.prepare_cached(query)?.query_and_then(values, read)?.collect()
}

/// A time as the tables hold it.
pub(super) fn nanoseconds(time: Timestamp) -> i64 {
    time.as_nanosecond().clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

pub(super) fn timestamp_at(row: &Row, column: usize) -> Result<Timestamp, Fault> {
    Timestamp::from_nanosecond(row.get::<_, i64>(column)?.into()).map_err(|_| Fault::Damaged)
}

pub(super) fn json_at<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T, Fault> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(|_| Fault::Damaged)
}
