//! Observes the recorded games, and keeps the results so that each game is replayed only once.

use std::collections::BTreeMap;
use std::fs;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::observe::{Observed, observe};
use super::report::Report;
use crate::store::{Entry, Home, Records};
use crate::text::Problem;
use crate::{atomic_file, cancel};

const CACHE_FILE: &str = "coach-cache.json";
/// Raise it whenever [`observe`] would say something else of the same game.
const CACHE_VERSION: u32 = 1;
/// Older games say little about the player of today.
const MOST_GAMES: usize = 1000;
/// So many recordings are in memory at once.
const BATCH: usize = 64;

#[derive(Default, Serialize, Deserialize)]
struct Cache {
    version: u32,
    games: BTreeMap<String, Observed>,
}

/// The report on the records in `home`.
pub(crate) fn report(home: &Home, warn: &mut dyn FnMut(Problem)) -> Result<Report, Problem> {
    let mut records = Records::open(home)?;
    let games = observe_records(home, &records, warn)?;
    records.take_notices().into_iter().for_each(warn);
    Ok(Report::of(&games))
}

/// The player's own latest games, oldest first. One that cannot be read is reported and left out.
pub(super) fn observe_records(
    home: &Home,
    records: &Records,
    warn: &mut dyn FnMut(Problem),
) -> Result<Vec<Observed>, Problem> {
    let path = home.data_folder().join(CACHE_FILE);
    // A cache that is missing, damaged or of another version is made anew.
    let cache = fs::read(&path).ok().and_then(|bytes| serde_json::from_slice::<Cache>(&bytes).ok());
    let mut cache = cache.filter(|cache| cache.version == CACHE_VERSION).unwrap_or_default().games;
    let entries = records.own_games()?;
    let entries = &entries[entries.len().saturating_sub(MOST_GAMES)..];
    let new: Vec<_> = entries.iter().filter(|entry| !cache.contains_key(&key(entry))).collect();
    for batch in new.chunks(BATCH) {
        cancel::checkpoint();
        let load =
            |entry: &&Entry| Some((key(entry), records.load(entry.id).map_err(&mut *warn).ok()?));
        let games: Vec<_> = batch.iter().filter_map(load).collect();
        cache.par_extend(games.into_par_iter().map(|(key, game)| (key, observe(&game.recording))));
    }
    let kept = entries.iter().filter_map(|entry| cache.remove_entry(&key(entry))).collect();
    let mut kept = Cache { version: CACHE_VERSION, games: kept };
    if !new.is_empty() || !cache.is_empty() {
        // Without the cache, the next report only takes longer.
        serde_json::to_vec(&kept).ok().and_then(|bytes| atomic_file::replace(&path, &bytes).ok());
    }
    Ok(entries.iter().filter_map(|entry| kept.games.remove(&key(entry))).collect())
}

/// An id alone is not enough: an abandoned game keeps it when played on, and new records start over.
fn key(entry: &Entry) -> String {
    format!("{} {} {} {}", entry.id, entry.started, entry.time_ms, entry.clicks)
}
