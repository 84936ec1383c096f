//! Finds damage in the records file, and repairs that of an index.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, TransactionBehavior};
use tempfile::{NamedTempFile, TempPath};

use super::fault::Fault;
use super::schema;
use crate::store::home;

/// Past this many bytes, reading all recordings would hold up a save for too long.
const CHECKED_WHOLE: u64 = 32 << 20;

/// Checks the file. If only indexes are damaged, rebuilds them, and returns where a copy of the
/// damaged file is kept.
pub(super) fn check_and_repair(
    connection: &mut Connection,
    path: &Path,
) -> Result<Option<PathBuf>, Fault> {
    let is_small = path.metadata().is_ok_and(|file| file.len() <= CHECKED_WHOLE);
    let checked = if is_small { check(connection, "1") } else { check_tables(connection, false) };
    match checked {
        Err(Fault::Damaged) if !home::is_protected(path) => {}
        checked => return checked.map(|()| None),
    }
    // The repair is tried on a copy first, so that a file beyond repair is never written.
    let trial = temporary_copy(path)?;
    rebuild_indexes(&mut schema::connect(&trial, false)?).map_err(|_| Fault::Damaged)?;

    let mut name = tempfile::Builder::new();
    name.prefix("records-").suffix(".damaged");
    let kept = copy_into(path, name.tempfile_in(path.parent().unwrap_or(path))?)?;
    kept.as_file().sync_all()?;
    let (_, kept) = kept.keep().map_err(io::Error::from)?;
    rebuild_indexes(connection)?;
    Ok(Some(kept))
}

pub(super) fn temporary_copy(path: &Path) -> io::Result<TempPath> {
    Ok(copy_into(path, NamedTempFile::new()?)?.into_temp_path())
}

/// Unlike `fs::copy`, this does not pass on a read-only mark.
fn copy_into(path: &Path, mut copy: NamedTempFile) -> io::Result<NamedTempFile> {
    io::copy(&mut File::open(path)?, copy.as_file_mut())?;
    Ok(copy)
}

/// Checks one table, or with `"1"` the whole file up to its first fault. `quick_check` would not
/// do: it does not compare an index with its table.
pub(super) fn check(connection: &Connection, part: &str) -> Result<(), Fault> {
    let verdict = format!("PRAGMA integrity_check({part})");
    // A recording without its game shows that a table has lost rows, which no new index mends.
    let orphans = format!("PRAGMA foreign_key_check({part})").replace("(1)", "");
    let is_sound = connection.query_row(&verdict, [], |row| row.get::<_, String>(0))? == "ok";
    if is_sound && !connection.prepare(&orphans)?.exists([])? {
        Ok(())
    } else {
        Err(Fault::Damaged)
    }
}

fn check_tables(connection: &Connection, with_recordings: bool) -> Result<(), Fault> {
    let tables = "SELECT quote(name) FROM sqlite_schema WHERE type = 'table'
                  AND (? OR name NOT IN ('recordings', 'continuations'))";
    let check = |row: &rusqlite::Row| check(connection, &row.get::<_, String>(0)?);
    schema::select(connection, tables, [with_recordings], check).map(drop)
}

pub(super) fn rebuild_indexes(connection: &mut Connection) -> Result<(), Fault> {
    const OUR_INDEXES: &str = "sqlite_schema WHERE type = 'index' AND sql NOT NULL";
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let query = format!("SELECT group_concat(sql, ';') FROM {OUR_INDEXES}");
    let create: String = transaction.query_row(&query, [], |row| row.get(0))?;
    // DROP INDEX and REINDEX walk the old pages, and stop at a broken one. So the indexes are
    // struck from the schema, and VACUUM then takes their pages back.
    transaction.execute_batch(&format!(
        "PRAGMA writable_schema = ON; DELETE FROM {OUR_INDEXES}; PRAGMA writable_schema = RESET;
         {create}; REINDEX"
    ))?;
    transaction.commit()?;
    // VACUUM would make a table that has lost rows look sound.
    check_tables(connection, true)?;
    connection.execute_batch("VACUUM")?;
    check(connection, "1")
}
