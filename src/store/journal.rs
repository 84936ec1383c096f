//! A game in progress, in a file that only grows, so that a kill at any moment loses nothing
//! that was written before it.
//!
//! The file is a signature and then frames, each with its length and a checksum. The first frame
//! holds the board, and each later one the clock and the inputs since the one before. A running
//! copy holds a lock on its file, which the system lifts when that copy dies.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::encoding::{self, Encoder};
use super::frames::{self, Fault, frame, take_frame};
use super::home::{self, Home};
use super::records::Records;
use super::saved_game::SavedGame;
use crate::atomic_file::sync_folder;
use crate::game::Timed;
use crate::text::{Problem, problem};

const SIGNATURE: &[u8] = b"minesweeper journal\n";
const VERSION: u8 = 1;
/// The bits of a frame's marks.
const RANKED: u8 = 1;
const PAUSED: u8 = 2;
const EXTENSION: &str = "journal";
/// A write survives a kill at once. Only a power cut needs the much slower sync.
const SYNC_INTERVAL: Duration = Duration::from_secs(1);
/// After this long, an empty file is not one that a copy has just created and is about to lock.
const STALE_AFTER: Duration = Duration::from_secs(60);

/// Dropping it keeps the game for [`Self::recover`].
#[derive(Debug)]
pub(crate) struct Journal {
    path: PathBuf,
    file: File,
    /// Where the last whole frame ends.
    length: u64,
    encoder: Encoder,
    /// The inputs that a failed write left over.
    unwritten: Vec<u8>,
    synced: Instant,
    is_name_synced: bool,
    paused: bool,
}

impl Journal {
    /// Starts a journal with all that `game` holds so far.
    pub fn begin(home: &Home, game: &SavedGame) -> Result<Self, Problem> {
        let folder = home.journal_folder();
        let path = folder.join(format!("{:016x}.{EXTENSION}", rand::random::<u64>()));
        home::prepare(&folder)?;
        // The folder is named, so that one cause is one problem whichever game meets it.
        let unwritable = |cause| home::unwritable(&folder, cause);
        let file = fs::create_dir_all(&folder).and_then(|()| File::create_new(&path));
        let mut journal = Self::new(path, file.map_err(unwritable)?, 0);
        journal.paused = game.paused;
        match journal.write_start(game).map_err(unwritable) {
            Ok(()) => Ok(journal),
            Err(problem) => {
                journal.discard();
                Err(problem)
            }
        }
    }

    /// Adds the inputs since the last call. If that fails, the next call writes them too.
    pub fn append(&mut self, inputs: &[Timed], clock_ms: u32, ranked: bool) -> Result<(), Problem> {
        let frame = self.next_frame(inputs, clock_ms, ranked);
        self.write(&frame)
            .map_err(|cause| home::unwritable(self.path.parent().unwrap_or(&self.path), cause))?;
        self.unwritten.clear();
        Ok(())
    }

    /// The next [`Self::append`] and all later ones say that the game was paused.
    pub fn mark_paused(&mut self) {
        self.paused = true;
    }

    /// Deletes the game.
    pub fn discard(self) {
        // At worst, the game is offered once more.
        fs::remove_file(&self.path).ok();
    }

    /// The newest game in progress that no running copy holds, and its clock in milliseconds.
    ///
    /// A game that had ended goes into the records instead, and one that they have counted already
    /// comes back unranked. A damaged file is set aside, so `warn` hears of it once.
    pub fn recover(home: &Home, warn: &mut dyn FnMut(Problem)) -> Option<(Self, SavedGame, u32)> {
        let mut files: Vec<_> = fs::read_dir(home.journal_folder())
            .ok()?
            .flatten()
            .filter(|entry| entry.path().extension().is_some_and(|ending| ending == EXTENSION))
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        files.sort();
        for (modified, path) in files.into_iter().rev() {
            let is_stale = modified.elapsed().is_ok_and(|age| age > STALE_AFTER);
            let found = Self::take_over(&path, is_stale, warn).map_err(&mut *warn);
            let Ok(Some((mut journal, mut game, clock_ms))) = found else { continue };
            if game.is_over() {
                if with_records(home, warn, |records| records.add(&game)).is_some() {
                    journal.discard();
                }
                continue;
            }
            if game.ranked && home.records_file().exists() {
                let counted = with_records(home, warn, |records| records.has_counted(&game));
                game.ranked = counted != Some(true);
            }
            (game.paused, journal.paused) = (true, true);
            return Some((journal, game, clock_ms));
        }
        None
    }

    fn new(path: PathBuf, file: File, length: u64) -> Self {
        let (encoder, unwritten, is_name_synced, paused) = Default::default();
        Self {
            path,
            file,
            length,
            encoder,
            unwritten,
            synced: Instant::now(),
            is_name_synced,
            paused,
        }
    }

    fn next_frame(&mut self, inputs: &[Timed], clock_ms: u32, ranked: bool) -> Vec<u8> {
        self.encoder.extend(inputs, &mut self.unwritten);
        let marks = u8::from(ranked) * RANKED + u8::from(self.paused) * PAUSED;
        frame(&[&clock_ms.to_le_bytes()[..], &[marks], &self.unwritten].concat())
    }

    /// One write, so that a kill leaves an empty file or a game, and never what looks like damage.
    fn write_start(&mut self, game: &SavedGame) -> io::Result<()> {
        // Another copy can hold this lock only for as long as it takes to find the file empty.
        self.file.lock()?;
        let mut head = serde_json::to_vec(&(game.rules, game.started.to_string()))?;
        head.push(b'\n');
        head.extend(encoding::encode_board(&game.recording));
        let inputs = &game.recording.inputs;
        let clock_ms = inputs.last().map_or(0, |timed| timed.ms);
        let first = self.next_frame(inputs, clock_ms, game.ranked);
        self.unwritten.clear();
        self.write(&[SIGNATURE, &[VERSION], &frame(&head), &first].concat())
    }

    /// Writes after the last whole frame, over whatever a failed write left there.
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(self.length))?;
        self.file.write_all(bytes)?;
        if self.synced.elapsed() >= SYNC_INTERVAL {
            self.file.sync_data()?;
            if !std::mem::replace(&mut self.is_name_synced, true) {
                sync_folder(self.path.parent().unwrap_or(&self.path));
            }
            self.synced = Instant::now();
        }
        self.length += bytes.len() as u64;
        Ok(())
    }

    fn take_over(
        path: &Path,
        is_stale: bool,
        warn: &mut dyn FnMut(Problem),
    ) -> Result<Option<(Self, SavedGame, u32)>, Problem> {
        if home::is_protected(path) {
            return Err(home::read_only(path));
        }
        let unreadable = |cause| home::unreadable(path, cause);
        let Some(file) = lock_unless_held(path).map_err(unreadable)? else {
            return Ok(None);
        };
        let mut journal = Self::new(path.to_owned(), file, 0);
        let mut bytes = Vec::new();
        journal.file.read_to_end(&mut bytes).map_err(unreadable)?;
        let aside = path.with_extension("damaged");
        let unwritable = |cause| home::unwritable(path, cause);
        match read(&bytes) {
            Ok(Contents { game, clock_ms, length, damaged_tail }) => {
                if damaged_tail {
                    fs::write(&aside, &bytes).map_err(unwritable)?;
                    warn(problem!("journal-partly-damaged", path = aside.as_path()));
                }
                journal.length = length as u64;
                journal.file.set_len(journal.length).map_err(unwritable)?;
                journal.encoder.extend(&game.recording.inputs, &mut Vec::new());
                Ok(Some((journal, game, clock_ms)))
            }
            Err(Fault::CutShort) if bytes.is_empty() => {
                if is_stale {
                    journal.discard();
                }
                Ok(None)
            }
            Err(Fault::Newer) => Err(home::newer(path)),
            Err(Fault::CutShort | Fault::Damaged) => {
                fs::rename(path, &aside).map_err(unwritable)?;
                Err(problem!("journal-damaged", path = aside.as_path()))
            }
        }
    }
}

impl Drop for Journal {
    fn drop(&mut self) {
        // Closing is not enough while a child process, between fork and exec, shares the file.
        self.file.unlock().ok();
    }
}

fn lock_unless_held(path: &Path) -> io::Result<Option<File>> {
    let file = match File::options().read(true).write(true).open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        opened => opened?,
    };
    match file.try_lock() {
        // Its owner may have discarded it between the opening and the locking.
        Ok(()) => Ok(path.exists().then_some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Whatever goes wrong, or was repaired on the way, goes to `warn`.
fn with_records<T>(
    home: &Home,
    warn: &mut dyn FnMut(Problem),
    action: impl FnOnce(&mut Records) -> Result<T, Problem>,
) -> Option<T> {
    let mut records = Records::open(home).map_err(&mut *warn).ok()?;
    let result = action(&mut records).map_err(&mut *warn).ok()?;
    records.take_notice().into_iter().for_each(warn);
    Some(result)
}

struct Contents {
    game: SavedGame,
    clock_ms: u32,
    /// Where the last whole frame ends.
    length: usize,
    /// Whether what follows is something other than an unfinished write.
    damaged_tail: bool,
}

fn read(bytes: &[u8]) -> Result<Contents, Fault> {
    let mut rest = frames::body(bytes, SIGNATURE, VERSION)?;
    let head = take_frame(&mut rest)?;
    let mut payloads = vec![take_frame(&mut rest)?];
    let fault = loop {
        match take_frame(&mut rest) {
            Ok(payload) => payloads.push(payload),
            Err(fault) => break fault,
        }
    };
    let (game, clock_ms) = assemble(head, &payloads).ok_or(Fault::Damaged)?;
    let length = bytes.len() - rest.len();
    Ok(Contents { game, clock_ms, length, damaged_tail: fault == Fault::Damaged })
}

fn assemble(head: &[u8], payloads: &[&[u8]]) -> Option<(SavedGame, u32)> {
    let (line, board) = head.split_at(head.iter().position(|&byte| byte == b'\n')? + 1);
    let (rules, started): (_, String) = serde_json::from_slice(line).ok()?;
    let (mut recording, mut clock_ms, mut marks) = (board.to_vec(), 0, 0);
    for payload in payloads {
        let (&[clock @ .., latest_marks], inputs) = payload.split_first_chunk::<5>()?;
        (clock_ms, marks) = (u32::from_le_bytes(clock), latest_marks);
        recording.extend(inputs);
    }
    let recording = encoding::decode(&recording)?;
    let (ranked, paused) = (marks & RANKED != 0, marks & PAUSED != 0);
    Some((SavedGame { recording, rules, ranked, started: started.parse().ok()?, paused }, clock_ms))
}

#[cfg(test)]
mod tests;
