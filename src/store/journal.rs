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
use super::{Home, Records, SavedGame, home};
use crate::game::Timed;
use crate::text::{Problem, problem};

const SIGNATURE: &[u8] = b"minesweeper journal\n";
const VERSION: u8 = 1;
const FRAME_HEAD: usize = 12;
const EXTENSION: &str = "journal";
/// A write survives a kill at once. Only a power cut needs the much slower sync.
const SYNC_INTERVAL: Duration = Duration::from_secs(1);
/// After this long, a file without a whole game in it is not one that a copy has just created.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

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
        let inputs = &game.recording.inputs;
        let clock_ms = inputs.last().map_or(0, |timed| timed.ms);
        let begun = journal.write_head(game).map_err(unwritable);
        match begun.and_then(|()| journal.append(inputs, clock_ms, game.ranked)) {
            Ok(()) => Ok(journal),
            Err(problem) => {
                journal.discard();
                Err(problem)
            }
        }
    }

    /// Adds the inputs since the last call. If that fails, the next call writes them too.
    pub fn append(&mut self, inputs: &[Timed], clock_ms: u32, ranked: bool) -> Result<(), Problem> {
        self.encoder.extend(inputs, &mut self.unwritten);
        let payload = [&clock_ms.to_le_bytes()[..], &[ranked.into()], &self.unwritten].concat();
        self.write(&frame(&payload))
            .map_err(|cause| home::unwritable(self.path.parent().unwrap_or(&self.path), cause))?;
        self.unwritten.clear();
        Ok(())
    }

    /// Deletes the game.
    pub fn discard(self) {
        // At worst, the game is offered once more.
        fs::remove_file(&self.path).ok();
    }

    /// The newest game in progress that no running copy holds, and its clock in milliseconds.
    ///
    /// A game that had ended goes into the records instead. A file that cannot be used is an
    /// error only if no other holds a game.
    pub fn recover(home: &Home) -> Result<Option<(Self, SavedGame, u32)>, Problem> {
        let Ok(entries) = fs::read_dir(home.journal_folder()) else {
            return Ok(None);
        };
        let mut files: Vec<_> = entries
            .flatten()
            .filter(|entry| entry.path().extension().is_some_and(|ending| ending == EXTENSION))
            .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
            .collect();
        files.sort();
        let mut outcome = Ok(None);
        for (modified, path) in files.into_iter().rev() {
            let abandoned = modified.elapsed().is_ok_and(|age| age > ABANDONED_AFTER);
            match Self::take_over(&path, abandoned) {
                Ok(None) => {}
                Ok(Some((journal, game, _))) if game.is_over() => {
                    match Records::open(home).and_then(|mut records| records.add(&game)) {
                        Ok(_) => journal.discard(),
                        Err(problem) => outcome = outcome.and(Err(problem)),
                    }
                }
                Ok(found) => return Ok(found),
                Err(problem) => outcome = outcome.and(Err(problem)),
            }
        }
        outcome
    }

    fn new(path: PathBuf, file: File, length: u64) -> Self {
        let (encoder, unwritten) = Default::default();
        Self { path, file, length, encoder, unwritten, synced: Instant::now() }
    }

    fn write_head(&mut self, game: &SavedGame) -> io::Result<()> {
        // Another copy can hold this lock only for as long as it takes to find the file empty.
        self.file.lock()?;
        let mut head = serde_json::to_vec(&(game.rules, game.started.to_string()))?;
        head.push(b'\n');
        head.extend(encoding::encode_board(&game.recording));
        self.write(&[SIGNATURE, &[VERSION], &frame(&head)].concat())
    }

    /// Writes after the last whole frame, over whatever a failed write left there.
    fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.seek(SeekFrom::Start(self.length))?;
        self.file.write_all(bytes)?;
        if self.synced.elapsed() >= SYNC_INTERVAL {
            self.file.sync_data()?;
            self.synced = Instant::now();
        }
        self.length += bytes.len() as u64;
        Ok(())
    }

    fn take_over(path: &Path, abandoned: bool) -> Result<Option<(Self, SavedGame, u32)>, Problem> {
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
                    fs::write(aside, &bytes).map_err(unwritable)?;
                }
                journal.length = length as u64;
                journal.file.set_len(journal.length).map_err(unwritable)?;
                journal.encoder.extend(&game.recording.inputs, &mut Vec::new());
                Ok(Some((journal, game, clock_ms)))
            }
            Err(Fault::CutShort) => {
                if abandoned {
                    journal.discard();
                }
                Ok(None)
            }
            Err(Fault::Newer) => Err(home::newer(path)),
            Err(Fault::Damaged) => {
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

/// The length has a checksum of its own, or damage to it would pass for an unfinished write.
fn frame(payload: &[u8]) -> Vec<u8> {
    let length = (payload.len() as u32).to_le_bytes();
    [&length, &checksum(&length), &checksum(payload), payload].concat()
}

/// FNV-1a.
fn checksum(bytes: &[u8]) -> [u8; 4] {
    let step = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.iter().fold(0x811c_9dc5, step).to_le_bytes()
}

#[derive(PartialEq)]
enum Fault {
    CutShort,
    Damaged,
    Newer,
}

/// Takes one frame off the front of `bytes`, which stay as they are if there is none.
fn take_frame<'a>(bytes: &mut &'a [u8]) -> Result<&'a [u8], Fault> {
    let &[length, length_sum, sum, ..] = bytes.as_chunks().0 else {
        return Err(Fault::CutShort);
    };
    if checksum(&length) != length_sum {
        return Err(Fault::Damaged);
    }
    let length = u32::from_le_bytes(length) as usize;
    let (payload, rest) = bytes[FRAME_HEAD..].split_at_checked(length).ok_or(Fault::CutShort)?;
    if checksum(payload) != sum {
        return Err(Fault::Damaged);
    }
    *bytes = rest;
    Ok(payload)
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
    let mut rest = match bytes.strip_prefix(SIGNATURE) {
        _ if SIGNATURE.starts_with(bytes) => return Err(Fault::CutShort),
        Some([VERSION, rest @ ..]) => rest,
        Some([version, ..]) if *version > VERSION => return Err(Fault::Newer),
        _ => return Err(Fault::Damaged),
    };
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
    let (mut recording, mut clock_ms, mut ranked) = (board.to_vec(), 0, false);
    for payload in payloads {
        let (&[clock @ .., flag], inputs) = payload.split_first_chunk::<5>()?;
        (clock_ms, ranked) = (u32::from_le_bytes(clock), flag == 1);
        recording.extend(inputs);
    }
    let recording = encoding::decode(&recording)?;
    Some((SavedGame { recording, rules, ranked, started: started.parse().ok()? }, clock_ms))
}

#[cfg(test)]
mod tests;
