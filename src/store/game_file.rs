//! One game of the records in a file of its own, with all that the records hold of it.
//!
//! Its frames are a line of JSON, the recording, and the continuation or nothing.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::encoding;
use super::frames::{self, Fault, frame, take_frame};
use super::saved_game::{Dating, SavedGame, Source, StoredGame};
use crate::deal::DealRules;
use crate::replay::{self, Replay};
use crate::text::{Problem, problem};

pub(crate) const GAME_EXTENSION: &str = "msgame";
const SIGNATURE: &[u8] = b"minesweeper game\n";
const VERSION: u8 = 1;

#[derive(Serialize, Deserialize)]
struct Head {
    rules: DealRules,
    started: Timestamp,
    dating: Dating,
    ranked: bool,
    paused: bool,
    source: Source,
    player: String,
}

/// Reads an exported game, or any of the formats of [`replay::read`].
pub(crate) fn read_replay(file: &[u8]) -> Result<Replay, Problem> {
    read(file).map_or_else(|| replay::read(file), |stored| Ok(stored?.into_replay()))
}

pub(crate) fn write(stored: &StoredGame) -> Vec<u8> {
    let SavedGame { ref recording, rules, ranked, started, paused, .. } = stored.game;
    let player = stored.player.clone();
    let source = if stored.source == Source::Here { Source::Export } else { stored.source };
    let head = Head { rules, started, dating: stored.dating, ranked, paused, source, player };
    let payloads = [
        serde_json::to_vec(&head).expect("a head is plain data"),
        encoding::encode(recording),
        stored.continuation.as_ref().map(encoding::encode).unwrap_or_default(),
    ];
    [SIGNATURE, &[VERSION], &payloads.map(|payload| frame(&payload)).concat()].concat()
}

/// `None` for a file of another format.
pub(crate) fn read(file: &[u8]) -> Option<Result<StoredGame, Problem>> {
    let read = file.starts_with(SIGNATURE).then(|| read_frames(file))?;
    Some(read.map_err(|fault| match fault {
        Fault::CutShort => problem!("replay-cut-short"),
        Fault::Damaged => problem!("import-damaged"),
        Fault::Newer => problem!("import-newer"),
    }))
}

fn read_frames(file: &[u8]) -> Result<StoredGame, Fault> {
    let rest = &mut frames::body(file, SIGNATURE, VERSION)?;
    let (head, recording, continuation) = (take_frame(rest)?, take_frame(rest)?, take_frame(rest)?);
    let Head { rules, started, dating, ranked, paused, source, player } =
        serde_json::from_slice(&head).map_err(|_| Fault::Damaged)?;
    let decode = |bytes: Vec<u8>| encoding::decode(&bytes).ok_or(Fault::Damaged);
    let game =
        SavedGame { recording: decode(recording)?, rules, ranked, started, paused, daily: None };
    let continuation = (!continuation.is_empty()).then(|| decode(continuation)).transpose()?;
    Ok(StoredGame { game, source, dating, player, continuation })
}
