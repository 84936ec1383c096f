//! Opens the records file, and stands before every read and write of it.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;

use rusqlite::{Connection, TransactionBehavior};
use tempfile::TempPath;

use super::entry::BoardGames;
use super::fault::Fault;
use super::query::OwnName;
use super::{integrity, rows, schema};
use crate::store::home::{self, Home};
use crate::store::settings::SettingsFile;
use crate::text::{Problem, problem};

/// Every call may wait for the disk or for another copy, so a window makes them from a worker.
#[derive(Debug)]
pub(crate) struct Records {
    home: Home,
    path: PathBuf,
    connection: Connection,
    /// Set where the file is of an older format and cannot be migrated: the migrated copy that is
    /// read in its place, and the reason that every write is refused.
    stand_in: Option<(TempPath, Problem)>,
    is_checked: bool,
    notice: Option<Problem>,
    list: ListCache,
}

/// The list of all games, kept until this connection or another changes the file.
#[derive(Debug, Default)]
pub(super) struct ListCache(RefCell<Option<(Revision, Arc<[BoardGames]>)>>);

/// Counts the commits of other connections, and the changes of this one.
type Revision = (i64, u64);

impl ListCache {
    pub fn get(&self, connection: &Connection) -> Result<Arc<[BoardGames]>, Fault> {
        let others = connection.pragma_query_value(None, "data_version", |row| row.get(0))?;
        let revision = (others, connection.total_changes());
        let mut cache = self.0.borrow_mut();
        let list = match cache.take() {
            Some((cached, list)) if cached == revision => list,
            _ => rows::list(connection)?.into(),
        };
        *cache = Some((revision, Arc::clone(&list)));
        Ok(list)
    }
}

impl Records {
    /// Creates the file on first use, and migrates an older one. What can be read of a damaged or
    /// read-only file is read; see [`Self::take_notice`].
    pub fn open(home: &Home) -> Result<Self, Problem> {
        let path = home.records_file();
        if !path.exists() {
            home::prepare(&path)?;
        }
        let open = || {
            let mut records = Self {
                home: home.clone(),
                path: path.clone(),
                connection: schema::connect(&path)?,
                stand_in: None,
                is_checked: false,
                notice: None,
                list: ListCache::default(),
            };
            records.make_readable()?;
            Ok(records)
        };
        open().map_err(|fault: Fault| fault.at(&path))
    }

    /// Damage that was found or repaired since the last call.
    pub fn take_notice(&mut self) -> Option<Problem> {
        self.notice.take()
    }

    fn make_readable(&mut self) -> Result<(), Fault> {
        let version = schema::version(&self.connection)?;
        let is_current = version == schema::VERSION;
        // Reading uses no index, so a large file need not be checked before its first write.
        if is_current && !integrity::is_small(&self.path) {
            return Ok(());
        }
        // An empty file has nothing to check.
        self.is_checked = version == 0;
        let fault = match self.check().and_then(|()| schema::migrate(&mut self.connection)) {
            Ok(()) => return Ok(()),
            Err(fault @ (Fault::Busy | Fault::Newer)) => return Err(fault),
            Err(fault) if version == 0 => return Err(fault),
            Err(fault) => fault,
        };
        let is_read_only = matches!(fault, Fault::ReadOnly);
        let problem = fault.at(&self.path);
        self.notice = (!is_read_only).then(|| problem.clone());
        if !is_current {
            let copy = integrity::temporary_copy(&self.path)?;
            self.connection = schema::connect(&copy)?;
            if !self.is_checked {
                // Whether or not this helps, the migration shows what can be read.
                integrity::rebuild_indexes(&mut self.connection).ok();
            }
            schema::migrate(&mut self.connection)
                .or_else(|_| schema::migrate_tables_only(&mut self.connection))?;
            self.stand_in = Some((copy, problem));
        }
        Ok(())
    }

    fn check(&mut self) -> Result<(), Fault> {
        if !self.is_checked
            && let Some(copy) = integrity::check_and_repair(&mut self.connection, &self.path)?
        {
            let (path, copy) = (self.path.as_path(), copy.as_path());
            self.notice = Some(problem!("records-repaired", path = path, copy = copy));
        }
        self.is_checked = true;
        Ok(())
    }

    /// The name in the settings, as it is now.
    pub(in crate::store) fn own_name(&self) -> OwnName {
        OwnName(SettingsFile::load(&self.home).1.player)
    }

    /// Runs `query` on one state of the file, whatever other copies write meanwhile.
    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection, &ListCache) -> Result<T, Fault>,
    ) -> Result<T, Problem> {
        let run = || query(&*self.connection.unchecked_transaction()?, &self.list);
        run().map_err(|fault| fault.at(&self.path))
    }

    /// Makes all of `change` or none of it.
    pub(super) fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection, &ListCache) -> Result<T, Fault>,
    ) -> Result<T, Problem> {
        if let Some((_, problem)) = &self.stand_in {
            return Err(problem.clone());
        }
        home::prepare(&self.path)?;
        let run = || {
            self.check()?;
            let transaction =
                self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            // A newer copy may have taken the file over since it was opened.
            schema::version(&transaction)?;
            let changed = change(&transaction, &self.list)?;
            transaction.commit()?;
            Ok(changed)
        };
        run().map_err(|fault: Fault| fault.at(&self.path))
    }
}
