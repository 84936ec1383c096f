//! Moves games into the records from files, and out again.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::game_file::{self, GAME_EXTENSION};
use super::records::{NewGame, Records};
use super::saved_game::{Dating, SavedGame, Source, StoredGame};
use crate::notation::{in_file, read_file};
use crate::replay::{self, Replay, timed_moves};
use crate::text::{Problem, problem};
use crate::{atomic_file, cancel};

/// A commit costs several syncs, so games are stored in batches. These bounds on a batch limit
/// what an interruption loses, and the memory.
const BATCH_TIME: Duration = Duration::from_millis(500);
const BATCH_INPUTS: usize = 1_000_000;
/// In a folder, a file with another ending is not reported if it turns out to be no replay.
const REPLAY_ENDINGS: [&str; 8] =
    [GAME_EXTENSION, "evf", "avf", "rmv", "mvf", "rawvf", "mvr", "evfs"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub done: usize,
    pub total: usize,
}

/// Is told of the progress before each file, and may stop the work there.
pub(crate) type Watcher<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Imported {
    pub imported: usize,
    pub duplicates: usize,
    /// Each problem names its file.
    pub failed: Vec<(PathBuf, Problem)>,
    /// The files in folders that are no replays, and whose names do not claim so.
    pub ignored: usize,
    /// How many of the games read are under another name than the player's, and so count in no total.
    pub by_others: usize,
    pub interrupted: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Exported {
    pub exported: usize,
    /// The games whose recordings could not be read.
    pub failed: Vec<Problem>,
    pub interrupted: bool,
}

impl Records {
    /// Adds the replays among `paths` and in their folders. Only a fault of the records is an
    /// error. However it ends, what was stored stays, and a second run finds it there.
    pub fn import(&mut self, paths: &[PathBuf], watch: Watcher) -> Result<Imported, Problem> {
        let mut report = Imported::default();
        let files = list_files(paths, &mut report.failed);
        let (total, zone, own_name) = (files.len(), TimeZone::system(), self.own_name());
        let (mut batch, mut inputs, mut began) = (Vec::new(), 0, Instant::now());
        for (done, (path, is_expected)) in files.into_iter().enumerate() {
            cancel::checkpoint();
            if watch(Progress { done, total }).is_break() {
                report.interrupted = true;
                break;
            }
            match read_game(&path, &zone) {
                Ok(stored) => {
                    inputs += stored.game.recording.inputs.len();
                    report.by_others += usize::from(!own_name.matches(&stored.player));
                    batch.push(NewGame::new(stored));
                }
                Err(problem) if is_expected => report.failed.push((path, problem)),
                Err(_) => report.ignored += 1,
            }
            if inputs >= BATCH_INPUTS || began.elapsed() >= BATCH_TIME {
                self.store_batch(std::mem::take(&mut batch), &mut report)?;
                (inputs, began) = (0, Instant::now());
            }
        }
        self.store_batch(batch, &mut report)?;
        Ok(report)
    }

    fn store_batch(&mut self, batch: Vec<NewGame>, report: &mut Imported) -> Result<(), Problem> {
        let added = if batch.is_empty() { 0 } else { self.add_missing(&batch)? };
        report.imported += added;
        report.duplicates += batch.len() - added;
        Ok(())
    }

    /// Writes every game, abandoned ones too, as a file that [`Self::import`] takes back.
    pub fn export(&self, folder: &Path, watch: Watcher) -> Result<Exported, Problem> {
        let unwritable = |path: &Path, cause: std::io::Error| {
            problem!("export-failed", path = path, cause = cause.kind().to_string())
        };
        let (games, own_name, mut report) =
            (self.all_games()?, self.own_name(), Exported::default());
        fs::create_dir_all(folder).map_err(|cause| unwritable(folder, cause))?;
        for (done, (spec, _, entry)) in games.iter().enumerate() {
            cancel::checkpoint();
            if watch(Progress { done, total: games.len() }).is_break() {
                report.interrupted = true;
                break;
            }
            let Ok(stored) = self.load_named(entry.id, &own_name).map_err(|cause| {
                report.failed.push(problem!("export-game-failed", id = entry.id, cause = cause));
            }) else {
                continue;
            };
            // The id comes first, so that an import takes the games in the same order.
            let (board, date) =
                (spec.to_string().replace('/', "-"), entry.started.strftime("%F_%H%M%S"));
            let path = folder.join(format!("{:07}_{board}_{date}.{GAME_EXTENSION}", entry.id));
            write_unless_there(&path, &game_file::write(&stored))
                .map_err(|cause| unwritable(&path, cause))?;
            report.exported += 1;
        }
        Ok(report)
    }
}

/// Only a file that replaces another is worth the syncs, which would make a large export crawl.
fn write_unless_there(path: &Path, content: &[u8]) -> std::io::Result<()> {
    match fs::read(path) {
        Ok(there) if there == content => Ok(()),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => fs::write(path, content),
        _ => atomic_file::replace(path, content),
    }
}

/// The files in the order of their names, each with whether it is meant to be a replay. Inside a
/// folder, hidden files are passed over, and so are links to folders, which could form a circle.
fn list_files(paths: &[PathBuf], failed: &mut Vec<(PathBuf, Problem)>) -> Vec<(PathBuf, bool)> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push((path.clone(), true));
            continue;
        }
        let is_shown = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in
            walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown)
        {
            cancel::checkpoint();
            match entry.map(walkdir::DirEntry::into_path) {
                Ok(file) if file.is_file() => {
                    let ending = file.extension().unwrap_or_default();
                    let is_expected =
                        REPLAY_ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known));
                    files.push((file, is_expected));
                }
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(path).to_owned();
                    let cause = std::io::Error::from(error).kind().to_string();
                    let problem = in_file(Some(&path), problem!("file-unreadable", cause = cause));
                    failed.push((path, problem));
                }
            }
        }
    }
    files
}

fn read_game(path: &Path, zone: &TimeZone) -> Result<StoredGame, Problem> {
    let file = read_file(Some(path))?;
    let foreign = || {
        let replay = replay::read(&file)?;
        timed_moves(&replay.recording).next().ok_or_else(|| problem!("import-no-moves"))?;
        Ok(from_other_program(replay, path, zone))
    };
    game_file::read(&file).unwrap_or_else(foreign).map_err(|cause| in_file(Some(path), cause))
}

fn from_other_program(replay: Replay, path: &Path, zone: &TimeZone) -> StoredGame {
    let local = replay.local_start.and_then(|start| zone.to_timestamp(start).ok());
    let modified = || Timestamp::try_from(path.metadata().ok()?.modified().ok()?).ok();
    // The records keep nanoseconds in 64 bits, which is enough for any real date.
    let fits = |time: &Timestamp| i64::try_from(time.as_nanosecond()).is_ok();
    let (started, dating) = match (replay.started.filter(fits), local.filter(fits)) {
        (Some(started), _) => (started, Dating::Exact),
        (None, Some(started)) => (started, Dating::Local),
        (None, None) => (modified().filter(fits).unwrap_or_else(Timestamp::now), Dating::Unknown),
    };
    let Replay { recording, player, rules, is_aided, .. } = replay;
    let game = SavedGame { recording, rules, ranked: !is_aided, started, paused: false };
    StoredGame { game, source: Source::OtherProgram, dating, player, continuation: None }
}

#[cfg(test)]
mod tests;
