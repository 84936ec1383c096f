//! Every game that ended or was abandoned, in one SQLite file.

mod database;
mod entry;
mod fault;
mod fingerprint;
mod integrity;
mod listing;
mod query;
mod rows;
mod saving;
mod schema;
mod summary;

pub(crate) use database::Records;
pub(crate) use entry::{Ending, Entry, PlayerId};
pub(crate) use query::{PlayerFilter, Query, Sort};
pub(super) use rows::NewGame;
pub(crate) use saving::{Deleted, Saved};
pub(crate) use summary::{Category, Summary};

#[cfg(test)]
mod file_tests;
#[cfg(test)]
mod tests;
pub(super) use fault::Fault;
