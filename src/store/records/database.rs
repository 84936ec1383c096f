//! Opens the records file, and stands before every read and write of it.

use std::cell::RefCell;
use std::sync::Arc;

use rusqlite::{Connection, TransactionBehavior};
use tempfile::TempPath;

use super::entry::BoardGames;
use super::fault::Fault;
use super::{integrity, legacy, log, rows, schema};
use crate::store::home::{self, Home};
use crate::store::settings::SettingsFile;
use crate::store::waiting;
use crate::text::{Problem, problem};

/// The open database. Any call may wait for the disk or another copy, so a window uses a worker.
#[derive(Debug)]
pub(crate) struct Records {
    pub home: Home,
    connection: Connection,
    /// The migrated copy that is read in place of a file which cannot be migrated.
    stand_in: Option<TempPath>,
    /// Why the file must not be written.
    refusal: Option<Problem>,
    pub(super) notices: Vec<Problem>,
    /// The list of all games, kept until the file or the player's name changes.
    list: RefCell<Option<(Revision, Arc<[BoardGames]>)>>,
}

/// The commits of other connections, the changes of this one, and the player's name.
type Revision = (i64, u64, String);

impl Records {
    /// Opens, checks and migrates the file, and takes in the results that wait. What can be read of
    /// a damaged or read-only file is read. Only the first write creates it.
    pub fn open(home: &Home) -> Result<Self, Problem> {
        let has_results = legacy::files(home).count() + waiting::files(home).len() > 0;
        if !has_results && !home.records_file().exists() {
            let blank = || {
                let mut records = Self::on(Connection::open_in_memory()?, home);
                schema::migrate(&mut records.connection, Some("")).map(|()| records)
            };
            return blank().map_err(|fault| fault.at(&home.records_file()));
        }
        let mut records = Self::open_file(home)?;
        // If they cannot be stored yet, they go on waiting.
        records.take_waiting().ok();
        Ok(records)
    }

    fn on(connection: Connection, home: &Home) -> Self {
        let (stand_in, refusal, notices, list) = Default::default();
        Self { home: home.clone(), connection, stand_in, refusal, notices, list }
    }

    fn open_file(home: &Home) -> Result<Self, Problem> {
        let path = home.records_file();
        if !path.exists() {
            home::prepare(&path)?;
        }
        let open = || {
            let mut records = Self::on(schema::connect(&path, true)?, home);
            let version = schema::version(&records.connection)?;
            match records.check().and_then(|()| records.migrate()) {
                Err(fault) if version > 0 && !matches!(fault, Fault::Busy | Fault::Newer) => {
                    records.read_despite(fault, version)
                }
                opened => opened,
            }
            .map(|()| records)
        };
        open().map_err(|fault: Fault| fault.at(&path))
    }

    fn check(&mut self) -> Result<(), Fault> {
        let path = self.home.records_file();
        let copy = integrity::check_and_repair(&mut self.connection, &path)?;
        self.notices
            .extend(copy.map(|copy| problem!("records-repaired", path = &*path, copy = &*copy)));
        Ok(())
    }

    fn migrate(&mut self) -> Result<(), Fault> {
        let player = self.player();
        schema::migrate(&mut self.connection, Some(&player))?;
        for (path, read) in legacy::files(&self.home) {
            let mut notes = Vec::new();
            let read = read(&path, &mut notes);
            self.transact(|db| notes.iter().try_for_each(|note| log::insert(db, note)))?;
            if self.stand_in.is_none() || read.is_err() {
                self.notices.extend(legacy::set_aside(&path, read));
            }
        }
        Ok(())
    }

    /// Leaves the file as it is, and migrates a temporary copy instead if there is need.
    fn read_despite(&mut self, fault: Fault, version: usize) -> Result<(), Fault> {
        let (is_read_only, path) = (matches!(fault, Fault::ReadOnly), self.home.records_file());
        self.refusal = Some(fault.at(&path));
        self.notices.extend(self.refusal.clone().filter(|_| !is_read_only));
        if version < schema::VERSION || legacy::files(&self.home).count() > 0 {
            let copy = self.stand_in.insert(integrity::temporary_copy(&path)?);
            self.connection = schema::connect(copy, false)?;
            // Whether or not this helps, the migration shows what can be read.
            integrity::rebuild_indexes(&mut self.connection).ok();
            self.migrate().or_else(|_| schema::migrate(&mut self.connection, None))?;
        }
        Ok(())
    }

    /// Whether this is the file itself, sound and migrated. If not, opening it again may give more.
    pub fn is_live(&self) -> bool {
        self.refusal.is_none() && self.connection.path() != Some("")
    }

    /// The damage that was found or repaired since the last call.
    pub fn take_notices(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.notices)
    }

    /// The name in the settings, as it is now.
    pub fn player(&self) -> String {
        SettingsFile::load(&self.home).1.player
    }

    /// Every game, by kind of board.
    pub(super) fn list(&self) -> Result<Arc<[BoardGames]>, Problem> {
        self.read(|db| {
            let others = db.pragma_query_value(None, "data_version", |row| row.get(0))?;
            let revision = (others, db.total_changes(), self.player());
            let list = match self.list.take() {
                Some((cached, list)) if cached == revision => list,
                _ => rows::list(db, &revision.2)?.into(),
            };
            self.list.replace(Some((revision, Arc::clone(&list))));
            Ok(list)
        })
    }

    /// Runs `query` on one state of the file, whatever other copies write meanwhile.
    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Problem> {
        let run = || query(&*self.connection.unchecked_transaction()?);
        run().map_err(|fault| fault.at(&self.home.records_file()))
    }

    /// Makes all of `change` or none of it.
    pub(super) fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Problem> {
        let path = self.home.records_file();
        if self.refusal.is_none() && !self.is_live() {
            *self = Self::open_file(&self.home)?;
        }
        self.refusal.clone().map_or_else(|| home::prepare(&path), Err)?;
        self.transact(change).map_err(|fault| fault.at(&path))
    }

    fn transact<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let db = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // A newer copy may have taken the file over since it was opened.
        schema::version(&db)?;
        let changed = change(&db)?;
        db.commit()?;
        Ok(changed)
    }
}
