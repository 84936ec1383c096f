//! The solver against answers that were worked out elsewhere, by trying everything.

use std::fs;

use serde_json::{Value, json};

use crate::program::{Program, outside_data};
use crate::stream::Stream;

fn known(file: &str) -> Vec<Value> {
    let lines = fs::read_to_string(outside_data(&format!("known-answers/{file}"))).unwrap();
    lines.lines().map(|line| line.parse().unwrap()).collect()
}

/// Plays every layout that has no mine under the solver's first click, and counts them and the wins.
fn play_every_layout(stream: &mut Stream, width: usize, height: usize, mines: u32) -> [u64; 2] {
    let blank =
        json!({"mines": mines, "rows": vec![".".repeat(width); height], "first_click": "safe"});
    let (row, col): (usize, usize) =
        serde_json::from_value(stream.ask(blank)["best"].clone()).unwrap();
    let (mut layouts, mut wins) = (0, 0);
    for set in 0..1u32 << (width * height) {
        if set.count_ones() == mines && set >> (row * width + col) & 1 == 0 {
            let symbol = |place: usize| if set >> place & 1 == 1 { '*' } else { '.' };
            let line = |row| (0..width).map(|col| symbol(row * width + col)).collect();
            layouts += 1;
            wins += u64::from(stream.play(&(0..height).map(line).collect::<Vec<_>>(), "safe"));
        }
    }
    [layouts, wins]
}

#[test]
fn exact_play_starts_off_the_corner_where_that_wins_more() {
    let program = Program::new();
    let wins =
        |effort| play_every_layout(&mut Stream::start(&program, &["--effort", effort]), 3, 3, 2);
    assert_eq!([wins("deep"), wins("exact")], [[28, 23], [28, 24]]);
}

#[test]
#[ignore = "needs the outside answers"]
fn exact_play_wins_as_many_games_as_can_be_won() {
    let (program, boards) = (Program::new(), known("small-boards.jsonl"));
    let mut stream = Stream::start(&program, &["--effort", "exact"]);
    assert!(!boards.is_empty());
    for board in boards {
        let [height, width, mines, layouts, wins] =
            ["rows", "cols", "mines", "layouts", "best_wins"]
                .map(|key| board[key].as_u64().unwrap());
        let played = play_every_layout(&mut stream, width as usize, height as usize, mines as u32);
        assert_eq!(played, [layouts, wins], "{board}");
    }
}

#[test]
#[ignore = "needs the outside answers"]
fn every_pattern_has_its_certain_cells_with_its_total_or_without_one() {
    let program = Program::new();
    let mut stream = Stream::start(&program, &[]);
    let boards = known("patterns.jsonl");
    assert!(boards.iter().any(|board| board["mines"].is_null()));
    for board in boards {
        let answer = stream.ask(json!({"rows": board["rows"], "mines": board["mines"]}));
        assert_eq!(answer["mines"], board["mines"], "{board}");
        let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
        for key in ["safe", "mined"] {
            let mut cells: Vec<(usize, usize)> =
                serde_json::from_value(answer[key].clone()).unwrap();
            cells.retain(|&(row, col)| rows[row].as_bytes()[col] != b'F');
            assert_eq!(json!(cells), board[key], "{board}");
        }
    }
}

#[test]
#[ignore = "needs the outside answers"]
fn every_guess_has_its_known_risk_and_chance_of_winning() {
    let (program, mut boards) = (Program::new(), known("patterns.jsonl"));
    let mut stream = Stream::start(&program, &["--explain"]);
    boards.retain(|board| board["family"] == "guessing");
    assert_eq!(boards.len(), 8);
    for board in boards {
        let answer = stream.ask(json!({"rows": board["rows"], "mines": board["mines"]}));
        let (guesses, cells) =
            (answer["guesses"].as_array().unwrap(), board["cells"].as_array().unwrap());
        let is_among = |key: &str, cell| board[key].as_array().unwrap().contains(cell);
        assert!(guesses.len() == cells.len() && is_among("best", &guesses[0]["cell"]), "{answer}");
        for known in cells {
            let guess = guesses.iter().find(|guess| guess["cell"] == known["cell"]).unwrap();
            for (share, count) in [("risk", "mine_in"), ("win", "wins")] {
                let layouts = guess[share].as_f64().unwrap() * board["layouts"].as_f64().unwrap();
                assert!((layouts - known[count].as_f64().unwrap()).abs() < 1e-9, "{answer}");
            }
            assert_eq!([&guess["exact"], &guess["dead"]], [true, is_among("dead", &known["cell"])]);
        }
    }
}
