//! The stored progress: one line of JSON for each event.
//!
//! Lines are only ever added, each by a single write at the end of the file. So two running copies
//! lose nothing of each other's, and a kill can cost no more than the line being written.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::progress::{Event, Progress};
use crate::store::Home;
use crate::text::{Problem, problem};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Line {
    version: u32,
    #[serde(flatten)]
    event: Event,
}

fn path(home: &Home) -> PathBuf {
    home.data_folder().join("learning.jsonl")
}

/// A line that is torn, or of a later version, is passed over and stays in the file.
pub(crate) fn load(home: &Home) -> Result<Progress, Problem> {
    let bytes = match fs::read(path(home)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => read.map_err(|cause| {
            problem!("learning-unreadable", path = &*path(home), cause = cause.to_string())
        })?,
    };
    let lines = bytes.split(|&byte| byte == b'\n');
    let lines = lines.filter_map(|line| serde_json::from_slice::<Line>(line).ok());
    let mut progress = Progress::default();
    lines.filter(|line| line.version == VERSION).for_each(|line| progress.apply(line.event));
    Ok(progress)
}

pub(crate) fn append(home: &Home, event: Event) -> Result<(), Problem> {
    let write = || -> io::Result<()> {
        // The line break comes first, to end a line that a kill has torn.
        let line = format!("\n{}", serde_json::to_string(&Line { version: VERSION, event })?);
        fs::create_dir_all(home.data_folder())?;
        let mut file = OpenOptions::new().create(true).append(true).open(path(home))?;
        file.write_all(line.as_bytes())?;
        file.sync_data()
    };
    write().map_err(|cause| {
        problem!("learning-unwritable", path = &*path(home), cause = cause.to_string())
    })
}
