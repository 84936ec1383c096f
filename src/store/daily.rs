//! Every try at a daily board, in an SQLite file of its own.
//!
//! A try is written at its first open, so killing the program does not earn a fresh one. Rows are
//! never removed, and their order, not any clock, says which came first.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, Row, TransactionBehavior, params};

use super::home::{self, Home};
use super::records::Fault;
use crate::daily::{Attempt, Calendar, Daily};
use crate::game::Outcome;
use crate::text::{Problem, problem};

/// "MinD" in ASCII, which tells this file from any other database.
const APPLICATION_ID: i32 = 0x4d69_6e44;
const VERSION: i32 = 1;
/// How long to wait for another copy's transaction.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

const TABLE: &str = "
    CREATE TABLE attempts (
        id INTEGER PRIMARY KEY,
        date TEXT NOT NULL,
        started TEXT NOT NULL,
        on_the_day INTEGER NOT NULL,
        aided INTEGER NOT NULL,
        won INTEGER,
        time_ms INTEGER NOT NULL,
        UNIQUE (date, started)
    ) STRICT";

/// Adds a try, or brings it up to date. Once it has ended it stays as it is, even after an undo.
pub(crate) fn save(home: &Home, attempt: &Attempt) -> Result<(), Problem> {
    let path = home.daily_file();
    home::prepare(&path)?;
    let write = || {
        let mut connection = connect(&path)?;
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        if is_blank(&transaction)? {
            transaction.execute_batch(TABLE)?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
        }
        let Attempt { daily, started, outcome, time_ms } = attempt;
        let (date, won) = (daily.date.to_string(), outcome.map(|end| end == Outcome::Won));
        transaction.execute(
            "INSERT INTO attempts VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO
             UPDATE SET aided = aided OR ?4, won = ?5, time_ms = ?6 WHERE won IS NULL",
            params![date, started.to_string(), daily.on_the_day, daily.aided, won, time_ms],
        )?;
        Ok(transaction.commit()?)
    };
    write().map_err(|fault| explain(fault, &path))
}

/// Creates nothing.
pub(crate) fn load(home: &Home) -> Result<Calendar, Problem> {
    let path = home.daily_file();
    if !path.exists() {
        return Ok(Calendar::default());
    }
    let read = || {
        let connection = connect(&path)?;
        if is_blank(&connection)? {
            return Ok(Calendar::default());
        }
        let query =
            "SELECT date, started, on_the_day, aided, won, time_ms FROM attempts ORDER BY id";
        connection.prepare(query)?.query_and_then([], attempt)?.collect()
    };
    read().map_err(|fault| explain(fault, &path))
}

fn attempt(row: &Row) -> Result<Attempt, Fault> {
    let (date, started, on_the_day, aided, won, time_ms): (String, String, _, _, Option<bool>, _) =
        row.try_into()?;
    Ok(Attempt {
        daily: Daily { date: date.parse().map_err(|_| Fault::Damaged)?, on_the_day, aided },
        started: started.parse().map_err(|_| Fault::Damaged)?,
        outcome: won.map(|won| if won { Outcome::Won } else { Outcome::Lost }),
        time_ms,
    })
}

fn connect(path: &Path) -> Result<Connection, Fault> {
    // A relative name that begins with `file:` would be read as a URI.
    let connection = Connection::open(Path::new(".").join(path))?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

/// Fails for a file that is neither blank nor of this version.
fn is_blank(connection: &Connection) -> Result<bool, Fault> {
    let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_application_id, pragma_user_version";
    match connection.query_row(query, [], |row| <(i32, i32, i64)>::try_from(row))? {
        (0, 0, 0) => Ok(true),
        (APPLICATION_ID, VERSION, _) => Ok(false),
        (APPLICATION_ID, version, _) if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

fn explain(fault: Fault, path: &Path) -> Problem {
    match fault {
        Fault::Damaged => problem!("daily-damaged", path = path),
        fault => fault.at(path),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use jiff::{Timestamp, civil::date};

    use super::*;
    use crate::store::samples;

    fn begun(second: i64) -> Attempt {
        let daily = Daily::new(date(2027, 1, 1), date(2027, 1, 1));
        Attempt { daily, started: Timestamp::new(second, 7).unwrap(), outcome: None, time_ms: 0 }
    }

    #[test]
    fn a_try_keeps_its_first_ending_and_its_place() {
        let (_folder, home) = samples::home();
        let lost = Attempt { outcome: Some(Outcome::Lost), time_ms: 900, ..begun(5) };
        let won = |attempt| Attempt { outcome: Some(Outcome::Won), ..attempt };
        for attempt in [begun(5), won(begun(1)), lost, begun(5), won(lost)] {
            save(&home, &attempt).unwrap();
        }
        assert_eq!(load(&home), Ok([lost, won(begun(1))].into_iter().collect()));
    }

    #[test]
    fn copies_that_start_at_once_all_keep_their_tries() {
        let (_folder, home) = samples::home();
        std::thread::scope(|scope| {
            for second in 0..6 {
                let home = &home;
                scope.spawn(move || save(home, &begun(second)).unwrap());
            }
        });
        let calendar = load(&home).unwrap();
        assert!((0..6).all(|second| calendar.find(begun(second).started).is_some()));
    }

    #[test]
    fn a_newer_or_damaged_file_is_reported_and_left_as_it_is() {
        let (_folder, home) = samples::home();
        save(&home, &begun(0)).unwrap();
        let path = home.daily_file();
        connect(&path).unwrap().pragma_update(None, "user_version", VERSION + 1).unwrap();
        for (bytes, key) in
            [(fs::read(&path).unwrap(), "store-newer"), (b"my notes".repeat(99), "daily-damaged")]
        {
            fs::write(&path, &bytes).unwrap();
            assert_eq!(load(&home).unwrap_err().key(), key);
            assert_eq!(save(&home, &begun(1)).unwrap_err().key(), key);
            assert_eq!(fs::read(&path).unwrap(), bytes);
        }
    }
}
