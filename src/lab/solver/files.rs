//! The JSON files of networks, books and scores.

use std::path::Path;
use std::{fs, io};

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(super) fn load<T: DeserializeOwned>(path: &Path) -> io::Result<T> {
    Ok(serde_json::from_slice(&fs::read(path)?)?)
}

pub(super) fn save(path: &Path, value: &impl Serialize) -> io::Result<()> {
    fs::write(path, serde_json::to_string(value)? + "\n")
}
