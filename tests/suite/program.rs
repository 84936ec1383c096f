//! Runs the built program with a home folder of its own, in English and without a display.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

pub struct Program {
    home: TempDir,
}

pub struct Finished {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Program {
    pub fn new() -> Self {
        Self { home: TempDir::new().unwrap() }
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_minesweeper"));
        command.args(args).current_dir(self.home()).env("MINESWEEPER_HOME", self.home());
        command.env("LC_ALL", "en_US.UTF-8").env_remove("LANGUAGE");
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        // Nor may a test reach the theme and the speakers of whoever runs it.
        command
            .env_remove("DBUS_SESSION_BUS_ADDRESS")
            .env("PULSE_SERVER", self.home().join("no-server"));
        command
    }

    pub fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Finished {
        let mut stdin = tempfile::tempfile().unwrap();
        stdin.write_all(input.as_ref()).unwrap();
        stdin.rewind().unwrap();
        self.command(args).stdin(stdin).output().unwrap().into()
    }
}

impl From<Output> for Finished {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Finished {
    /// The output of a run that succeeded.
    pub fn json(&self) -> Value {
        assert_eq!(self.status, Some(0), "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }
}

/// Outside test data, which only `#[ignore]`d tests may need.
pub fn outside_data(path: &str) -> PathBuf {
    let folder = std::env::var_os("MINESWEEPER_TEST_DATA").map(PathBuf::from);
    folder.unwrap_or_else(|| Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared")).join(path)
}
