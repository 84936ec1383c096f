//! Input files, and errors that say where in them the fault lies.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::text::{Problem, problem};

const LIMIT_MB: u64 = 32;

/// Reads a file, or standard input for `None` and `-`.
pub(crate) fn read_file(path: Option<&Path>) -> Result<Vec<u8>, Problem> {
    let limit = LIMIT_MB << 20;
    let mut bytes = Vec::new();
    let read = match named(path) {
        Some(path) => {
            File::open(path).and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        }
        None => io::stdin().take(limit + 1).read_to_end(&mut bytes),
    };
    let problem = match read {
        Ok(length) if length as u64 <= limit => return Ok(bytes),
        Ok(_) => problem!("file-too-large", limit = LIMIT_MB),
        Err(error) if error.kind() == io::ErrorKind::NotFound => problem!("file-missing"),
        Err(_) if path.is_some_and(Path::is_dir) => problem!("file-is-folder"),
        Err(error) => problem!("file-unreadable", cause = error.to_string()),
    };
    Err(in_file(path, problem))
}

pub(crate) fn in_file(path: Option<&Path>, cause: Problem) -> Problem {
    match named(path) {
        Some(path) => problem!("file-named", path = path, cause = cause),
        None => problem!("file-standard-input", cause = cause),
    }
}

pub(crate) fn at_line(line: usize, cause: Problem) -> Problem {
    problem!("file-line", line = line, cause = cause)
}

pub(crate) fn at_byte(byte: usize, cause: Problem) -> Problem {
    problem!("file-byte", byte = byte, cause = cause)
}

fn named(path: Option<&Path>) -> Option<&Path> {
    path.filter(|&path| path != Path::new("-"))
}
