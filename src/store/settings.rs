//! The player's choices, in a TOML file.
//!
//! A save reads the file again under a lock and applies only what this copy changed, so it keeps
//! another copy's changes, and keys that it does not know.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::{Home, home};
use crate::art::Theme;
use crate::deal::DealRules;
use crate::game::{Controls, Spec};
use crate::notation;
use crate::text::{Language, Problem, problem};

const VERSION: i64 = 1;
const LOCK_TRIES: u32 = 1000;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub board: Spec,
    #[serde(rename = "style")]
    pub rules: DealRules,
    pub controls: Controls,
    pub animations: bool,
    /// `None` fits the board to the window.
    pub cell_size: Option<u16>,
    pub window_size: Option<[u32; 2]>,
    /// The name in exported replays.
    pub player: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::default(),
            board: Spec::BEGINNER,
            rules: DealRules::default(),
            controls: Controls { question_marks: false, click_chords: true },
            animations: true,
            cell_size: None,
            window_size: None,
            player: String::new(),
        }
    }
}

impl Settings {
    fn table(&self) -> Table {
        Table::try_from(self).expect("settings are plain data")
    }
}

#[derive(Debug)]
pub(crate) struct SettingsFile {
    path: PathBuf,
    /// The settings as this copy last loaded or saved them.
    known: Table,
}

impl SettingsFile {
    /// Whatever cannot be read keeps its default, and is reported.
    pub fn load(home: &Home) -> (Self, Settings, Option<Problem>) {
        let path = home.settings_file();
        let (settings, problem) = match read(&path) {
            Ok(table) => interpret(&table, &path),
            Err(problem) => (Settings::default(), Some(problem)),
        };
        (Self { path, known: settings.table() }, settings, problem)
    }

    pub fn save(&mut self, settings: &Settings) -> Result<(), Problem> {
        let wanted = settings.table();
        if wanted == self.known {
            return Ok(());
        }
        // Renaming onto a link would replace the link.
        let path = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        home::prepare(&path)?;
        let _lock = lock(&self.path)?;
        let mut table = read(&path)?;
        if let (_, Some(problem)) = interpret(&table, &path) {
            return Err(problem);
        }
        apply_changes(&self.known, &wanted, &mut table);
        table.insert("version".into(), VERSION.into());
        replace(&path, &table.to_string()).map_err(|cause| home::unwritable(&path, cause))?;
        self.known = wanted;
        Ok(())
    }
}

fn read(path: &Path) -> Result<Table, Problem> {
    use io::ErrorKind::{NotADirectory, NotFound};
    let text = match fs::read(path) {
        Ok(bytes) => notation::decode(&bytes),
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => String::new(),
        Err(cause) => return Err(home::unreadable(path, cause)),
    };
    text.parse().map_err(|error: toml::de::Error| {
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        problem!("settings-damaged", path = path, line = line)
    })
}

/// Takes one key at a time, so that a bad value costs only its own setting.
fn interpret(table: &Table, path: &Path) -> (Settings, Option<Problem>) {
    let bad_value = |key: &str| problem!("settings-bad-value", path = path, name = key);
    let mut problem = match table.get("version") {
        None | Some(Value::Integer(VERSION)) => None,
        Some(&Value::Integer(version)) if version > VERSION => Some(home::newer(path)),
        Some(_) => Some(bad_value("version")),
    };
    let mut settings = Settings::default();
    for (key, value) in table {
        let mut trial = settings.table();
        apply_changes(&Table::new(), &Table::from_iter([(key.clone(), value.clone())]), &mut trial);
        match trial.try_into() {
            Ok(accepted) => settings = accepted,
            Err(_) => problem = problem.or_else(|| Some(bad_value(key))),
        }
    }
    (settings, problem)
}

/// Does to `target` what would turn `old` into `new`.
fn apply_changes(old: &Table, new: &Table, target: &mut Table) {
    target.retain(|key, _| new.contains_key(key) || !old.contains_key(key));
    for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
        match (value, target.get_mut(key)) {
            (Value::Table(new), Some(Value::Table(target))) => {
                let old = old.get(key).and_then(Value::as_table).cloned().unwrap_or_default();
                apply_changes(&old, new, target);
            }
            _ => drop(target.insert(key.clone(), value.clone())),
        }
    }
}

/// The lock is on a file of its own, since a save replaces the settings file.
fn lock(path: &Path) -> Result<File, Problem> {
    let unwritable = |cause| home::unwritable(path, cause);
    let file = File::create(path.with_extension("lock")).map_err(unwritable)?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
            Err(TryLockError::Error(cause)) => return Err(unwritable(cause)),
        }
    }
    Err(home::busy(path))
}

/// Leaves either the old contents or the new, whenever it is stopped.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let draft = path.with_extension("toml.new");
    let write = || {
        let mut file = File::create(&draft)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()
    };
    write().and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

#[cfg(test)]
mod tests;
