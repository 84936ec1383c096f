//! A program that uses `solve --stream`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::program::Program;

/// A running `solve --stream`, which must answer each line before it gets the next.
pub struct Stream {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Stream {
    pub fn start(program: &Program, options: &[&str]) -> Self {
        let mut command = program.command(&[&["solve", "--stream"], options].concat());
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { answers: BufReader::new(process.stdout.take().unwrap()), process }
    }

    pub fn ask(&mut self, request: impl ToString) -> Value {
        let line = request.to_string() + "\n";
        self.process.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }

    /// Plays by rules of its own, as another program would. True for a win.
    pub fn play(&mut self, layout: &[String], first_click: &str) -> bool {
        let mines = layout.concat().matches('*').count();
        let is_mine = |row: usize, col: usize| {
            layout.get(row).and_then(|row| row.get(col..=col)) == Some("*")
        };
        let mut rows = vec![".".repeat(layout[0].len()); layout.len()];
        loop {
            let answer =
                self.ask(json!({"mines": mines, "rows": rows, "first_click": first_click}));
            let mut cells: Vec<(usize, usize)> =
                serde_json::from_value(answer["safe"].clone()).unwrap();
            match serde_json::from_value(answer["best"].clone()).unwrap() {
                Some((row, col)) if is_mine(row, col) => return false,
                Some(best) => cells.push(best),
                None => return true,
            }
            for (row, col) in cells {
                assert!(!is_mine(row, col));
                let near = |place: usize| place.saturating_sub(1)..=place + 1;
                let around =
                    near(row).flat_map(|row| near(col).filter(move |&col| is_mine(row, col)));
                rows[row].replace_range(col..=col, &around.count().to_string());
            }
        }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        self.process.wait().ok();
    }
}
