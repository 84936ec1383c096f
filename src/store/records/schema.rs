//! The tables of the records file, as the steps that lead from each format to the next.
//!
//! A new file takes every step too, so all files have the same tables whatever their age. A
//! released step is never edited.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior, params};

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
    /// Computes what SQL cannot. It runs after the SQL of all steps.
    fill: fn(&Connection) -> Result<(), Fault>,
}

/// A file's `user_version` is the number of these that it has taken.
const STEPS: [Step; 2] = [
    Step { sql: include_str!("format_1.sql"), fill: |_| Ok(()) },
    Step { sql: include_str!("format_2.sql"), fill: fill_from_recordings },
];
pub(super) const VERSION: usize = STEPS.len();

/// Opens the file, or creates it empty. A read-only one opens for reading.
pub(super) fn connect(path: &Path) -> Result<Connection, Fault> {
    // SQLite takes a file of one byte for an empty database.
    if path.metadata().is_ok_and(|file| file.len() == 1) {
        return Err(Fault::Damaged);
    }
    let access = if home::is_protected(path) {
        OpenFlags::SQLITE_OPEN_READ_ONLY
    } else {
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE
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
    let marks = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| <(i32, usize, i64)>::try_from(row),
    )?;
    match marks {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version @ 1..=VERSION, _) => Ok(version),
        (APPLICATION_ID, version, _) if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

/// Takes all the steps that are missing, or none.
pub(super) fn migrate(connection: &mut Connection) -> Result<(), Fault> {
    take_steps(connection, true)
}

/// [`migrate`] for a throwaway copy whose recordings cannot all be read.
pub(super) fn migrate_tables_only(connection: &mut Connection) -> Result<(), Fault> {
    take_steps(connection, false)
}

fn take_steps(connection: &mut Connection, fill: bool) -> Result<(), Fault> {
    if version(connection)? == VERSION {
        return Ok(());
    }
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another copy may have come first.
    let missing = &STEPS[version(&transaction)?..];
    missing.iter().try_for_each(|step| transaction.execute_batch(step.sql))?;
    if fill {
        missing.iter().try_for_each(|step| (step.fill)(&transaction))?;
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
