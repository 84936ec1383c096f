//! A game in the form in which it is stored, with its figures worked out and its input encoded.

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::fault::Fault;
use super::fingerprint::fingerprint;
use crate::deal::DealRules;
use crate::game::{FirstClick, Recording, Spec};
use crate::replay::Figures;
use crate::store::encoding;
use crate::store::saved_game::{Dating, SavedGame, Source, StoredGame};

/// All that the tables hold of one game. A backup holds it as it is, so the fields keep their names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameRow {
    pub spec: Spec,
    pub rules: DealRules,
    pub entry: Entry,
    pub(super) dating: Dating,
    pub player: String,
    /// `None` without a replay, or if that was already damaged when fingerprints came in.
    pub(super) fingerprint: Option<i64>,
    #[serde(skip)]
    pub recording: Vec<u8>,
    /// Empty if there is none.
    #[serde(skip)]
    pub continuation: Vec<u8>,
}

impl GameRow {
    pub fn new(StoredGame { game, source, dating, player, continuation }: StoredGame) -> Self {
        let (recording, figures) = (&game.recording, Figures::of(&game.recording));
        let entry = Entry {
            started: game.started,
            won: figures.won(),
            abandoned: figures.outcome.is_none(),
            ranked: game.ranked,
            time_ms: figures.time_ms,
            bbbv: figures.bbbv as u32,
            bbbv_solved: figures.bbbv_solved as u32,
            clicks: figures.clicks.total() as u32,
            paused: game.paused,
            no_flags: figures.no_flags,
            source,
            ..Entry::default()
        };
        Self {
            spec: recording.layout.spec(),
            rules: game.rules,
            entry,
            dating,
            player,
            fingerprint: Some(fingerprint(recording)),
            recording: encoding::encode(recording),
            continuation: continuation.as_ref().map(encoding::encode).unwrap_or_default(),
        }
    }

    pub fn played_here(game: SavedGame) -> Self {
        Self::new(StoredGame::played_here(game))
    }

    /// A ranked win from another program's table of results, whose times are local.
    pub fn win_without_replay(spec: Spec, figures: Entry) -> Self {
        let (bbbv_solved, source) = (figures.bbbv, Source::OtherProgram);
        Self {
            spec,
            rules: DealRules { first_click: FirstClick::Safe, ..DealRules::default() },
            entry: Entry {
                won: true,
                ranked: true,
                lacks_replay: true,
                bbbv_solved,
                source,
                ..figures
            },
            dating: Dating::Local,
            player: String::new(),
            fingerprint: None,
            recording: Vec::new(),
            continuation: Vec::new(),
        }
    }

    pub(super) fn decode(self) -> Result<StoredGame, Fault> {
        if self.entry.lacks_replay {
            return Err(Fault::NoReplay(self.entry.id));
        }
        let decode = |bytes: &[u8]| encoding::decode(bytes).ok_or(Fault::Damaged);
        let Self { rules, entry: Entry { ranked, started, paused, source, .. }, dating, .. } = self;
        let recording = decode(&self.recording)?;
        let continuation = Some(&self.continuation[..]).filter(|bytes| !bytes.is_empty());
        Ok(StoredGame {
            game: SavedGame { recording, rules, ranked, started, paused, daily: None },
            continuation: continuation.map(decode).transpose()?,
            source,
            dating,
            player: self.player,
        })
    }

    /// `None` if it is damaged.
    pub fn decoded_recording(&self) -> Option<Recording> {
        encoding::decode(&self.recording)
    }
}
