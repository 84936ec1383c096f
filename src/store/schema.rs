//! The tables of the records file, and the checks that stand before any write to it.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::home;
use crate::text::{Problem, problem};

/// "Mine" in ASCII, which tells our file from another program's database.
const APPLICATION_ID: i32 = 0x4d69_6e65;
const VERSION: i32 = 1;
/// How long to wait for another copy's transaction.
const PATIENCE: Duration = Duration::from_secs(5);
/// Past this many bytes, reading all recordings would hold up a save for too long.
const CHECKED_WHOLE: u64 = 32 << 20;

/// The recordings stand apart, so that listing games reads few pages. A board's row holds its
/// totals, so that listing boards reads no games.
const TABLES: &str = "
    CREATE TABLE boards (
        id INTEGER PRIMARY KEY,
        spec TEXT NOT NULL,
        style TEXT NOT NULL,
        games INTEGER NOT NULL DEFAULT 0,
        wins INTEGER NOT NULL DEFAULT 0,
        streak INTEGER NOT NULL DEFAULT 0,
        best_streak INTEGER NOT NULL DEFAULT 0,
        best_ms INTEGER,
        UNIQUE (spec, style)
    ) STRICT;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        board INTEGER NOT NULL REFERENCES boards,
        started_ns INTEGER NOT NULL,
        won INTEGER NOT NULL,
        ranked INTEGER NOT NULL,
        time_ms INTEGER NOT NULL,
        bbbv INTEGER NOT NULL,
        bbbv_solved INTEGER NOT NULL,
        clicks INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX games_by_board ON games (board, started_ns);
    CREATE TABLE recordings (
        game INTEGER PRIMARY KEY REFERENCES games,
        bytes BLOB NOT NULL
    ) STRICT;
";

/// What went wrong with the records file, before it is put into words.
#[derive(Debug)]
pub(super) enum Fault {
    Damaged,
    Newer,
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error)
    }
}

impl Fault {
    pub fn at(self, path: &Path) -> Problem {
        let damaged = problem!("records-damaged", path = path);
        let error = match self {
            Self::Damaged => return damaged,
            Self::Newer => return home::newer(path),
            Self::Sqlite(error) => error,
        };
        match error.sqlite_error_code() {
            // The first two are a missing table or column, and a value of the wrong kind.
            None
            | Some(ErrorCode::Unknown | ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                damaged
            }
            Some(ErrorCode::ReadOnly) => home::read_only(path),
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => home::busy(path),
            Some(ErrorCode::DiskFull) => {
                home::unwritable(path, io::Error::from(io::ErrorKind::StorageFull))
            }
            Some(_) => home::unwritable(path, error),
        }
    }
}

/// Opens the file, and creates its tables if it has none.
pub(super) fn connect(path: &Path) -> Result<Connection, Fault> {
    // SQLite takes a file of one byte for an empty database.
    if size(path) == 1 {
        return Err(Fault::Damaged);
    }
    let access = if home::is_protected(path) {
        OpenFlags::SQLITE_OPEN_READ_ONLY
    } else {
        OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_CREATE
    };
    // A relative name that begins with `file:` would be read as a URI.
    let path = Path::new(".").join(path);
    let mut connection =
        Connection::open_with_flags(path, access | OpenFlags::SQLITE_OPEN_NO_MUTEX)?;
    connection.busy_timeout(PATIENCE)?;
    if is_blank(&connection)? {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another copy may have come first.
        if is_blank(&transaction)? {
            transaction.execute_batch(TABLES)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
        }
        transaction.commit()?;
    }
    Ok(connection)
}

/// Fails for a file that is neither blank nor of this version.
pub(super) fn is_blank(connection: &Connection) -> Result<bool, Fault> {
    let marks = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| <(i32, i32, i64)>::try_from(row),
    )?;
    match marks {
        (0, 0, 0) => Ok(true),
        (APPLICATION_ID, VERSION, _) => Ok(false),
        (APPLICATION_ID, version, _) if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

/// Looks for damage in pages that a write might not touch.
pub(super) fn check_pages(connection: &Connection, path: &Path) -> Result<(), Fault> {
    let parts: &[_] = if size(path) <= CHECKED_WHOLE { &["1"] } else { &["boards", "games"] };
    for part in parts {
        let verdict: String =
            connection.query_row(&format!("PRAGMA quick_check({part})"), [], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(Fault::Damaged);
        }
    }
    Ok(())
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}
