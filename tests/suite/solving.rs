//! `solve`, `solve --stream` and `bench`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};

use serde_json::{Value, json};

use crate::program::{Program, outside_data};

const POSITION: &str = "5x3/3\n01...\n01F..\n012..\n";

/// A running `solve --stream`, which must answer each line before it gets the next.
struct Stream {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Stream {
    fn start(program: &Program) -> Self {
        let mut command = program.command(&["solve", "--stream"]);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { answers: BufReader::new(process.stdout.take().unwrap()), process }
    }

    fn ask(&mut self, request: impl ToString) -> Value {
        let line = request.to_string() + "\n";
        self.process.stdin.as_mut().unwrap().write_all(line.as_bytes()).unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        serde_json::from_str(&answer).unwrap()
    }

    /// Plays by rules of its own, as another program would. True for a win.
    fn play(&mut self, layout: &[String], first_click: &str) -> bool {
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

fn bench(program: &Program, args: &str) -> Value {
    let args: Vec<_> = ["bench", "--json"].into_iter().chain(args.split(' ')).collect();
    program.run(&args, "").json()
}

#[test]
fn a_position_gets_its_certainties_its_chances_and_a_safe_move() {
    let answer = Program::new().run(&["solve", "--json"], POSITION).json();
    assert_eq!([&answer["width"], &answer["height"], &answer["mines"]], [5, 3, 3]);
    assert_eq!((&answer["safe"], &answer["mined"]), (&json!([[0, 2]]), &json!([[1, 2]])));
    assert_eq!((&answer["best"], &answer["exact"]), (&json!([0, 2]), &json!(true)));
    assert_eq!(answer["probability"][1], json!([null, null, 1.0, 0.5, 0.25]));
}

#[test]
fn the_drawing_marks_the_certain_cells_and_says_why() {
    let run = Program::new().run(&["solve"], POSITION);
    assert!(run.out.contains('S') && run.out.contains("row 0, column 2"), "{}", run.out);
    assert!(run.out.contains("so this cell is safe"), "{}", run.out);
}

#[test]
fn an_impossible_position_is_refused_with_its_file_and_its_numbers() {
    let program = Program::new();
    fs::write(program.home().join("slip.txt"), "3x2/2\n03.\n...\n").unwrap();
    let run = program.run(&["solve", "slip.txt", "--json"], "");
    assert_eq!((run.status, run.out.as_str()), (Some(1), ""));
    assert!(run.err.contains("slip.txt") && run.err.contains("row 0, column 1"), "{}", run.err);
}

#[test]
fn the_stream_goes_on_after_a_bad_request() {
    let program = Program::new();
    let mut stream = Stream::start(&program);
    for request in ["hello", r#"{"mines": 1}"#, r#"{"mines": 1, "rows": ["3.", ".."]}"#] {
        assert!(stream.ask(request)["error"].is_string(), "{request}");
    }
    assert_eq!(stream.ask(json!({"mines": 1, "rows": ["1."]}))["best"], Value::Null);
}

#[test]
fn bench_totals_depend_on_neither_the_threads_nor_the_split() {
    let program = Program::new();
    let wins = |args| bench(&program, &format!("9x9/18 --seed 4 {args}"))["wins"].as_u64().unwrap();
    let whole = wins("--games 60 --threads 1");
    assert!((1..60).contains(&whole));
    assert_eq!(wins("--games 60 --threads 3"), whole);
    assert_eq!(wins("--games 25") + wins("--from 25 --games 35"), whole);
}

#[test]
fn the_stream_wins_the_games_that_bench_wins() {
    let program = Program::new();
    let mut stream = Stream::start(&program);
    for rule in ["safe", "opening"] {
        let blank = json!({"mines": 24, "rows": vec![".".repeat(12); 10], "first_click": rule});
        let start = stream.ask(blank)["best"].clone();
        let run = format!("12x10/24 --seed 6 --first-click {rule}");
        let deal = format!("deal {run} --count 25 --json --start {},{}", start[0], start[1]);
        let boards = program.run(&deal.split(' ').collect::<Vec<_>>(), "").out;
        let won = boards.lines().map(|line| {
            let board: Value = serde_json::from_str(line).unwrap();
            let rows: Vec<String> = serde_json::from_value(board["rows"].clone()).unwrap();
            u64::from(stream.play(&rows, rule))
        });
        let expected =
            (0..25).map(|game| bench(&program, &format!("{run} --from {game} --games 1")));
        let expected: Vec<_> = expected.map(|report| report["wins"].as_u64().unwrap()).collect();
        assert!(expected.contains(&0) && expected.contains(&1));
        assert_eq!(won.collect::<Vec<_>>(), expected);
    }
}

#[test]
fn each_strategy_beats_the_one_before() {
    let program = Program::new();
    let wins = ["local", "safest", "best"].map(|strategy| {
        let args = format!("8x8/13 --first-click safe --seed 2 --games 1500 --strategy {strategy}");
        bench(&program, &args)["wins"].as_u64().unwrap()
    });
    assert!(wins.is_sorted_by(|one, next| one < next), "{wins:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_bench_reports_what_it_has() {
    let program = Program::new();
    let mut command = program.command(&["bench", "beginner", "--games", "1000000000", "--json"]);
    let running = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let running = crate::xvfb::Running(running);
    let id = running.0.id();
    // The handler is in place before the threads that play.
    let threads = || fs::read_dir(format!("/proc/{id}/task")).unwrap().count();
    crate::xvfb::wait_for("the games to start", || (threads() > 2).then_some(()));
    std::process::Command::new("sh").args(["-c", &format!("kill -INT {id}")]).status().unwrap();
    let report = crate::program::Finished::from(running.finish()).json();
    assert_eq!(report["interrupted"], true);
    assert!(report["games"].as_u64().unwrap() < 1_000_000_000);
}

#[test]
#[ignore = "needs the outside positions"]
fn every_published_position_gets_the_published_chances() {
    let (program, file) = (Program::new(), outside_data("positions/positions.jsonl"));
    let (mut stream, lines) = (Stream::start(&program), fs::read_to_string(file).unwrap());
    assert!(!lines.is_empty());
    for line in lines.lines() {
        let position: Value = serde_json::from_str(line).unwrap();
        let answer = stream.ask(json!({"mines": position["mines"], "rows": position["rows"]}));
        let (id, width) = (&position["id"], position["width"].as_u64().unwrap());
        assert_eq!(answer["exact"], true, "{id}");
        let chances: Vec<Vec<Option<f64>>> =
            serde_json::from_value(answer["probability"].clone()).unwrap();
        let expected: Vec<f64> = serde_json::from_value(position["p"].clone()).unwrap();
        assert_eq!(chances.concat().len(), expected.len());
        for (chance, expected) in chances.concat().into_iter().zip(expected) {
            assert!((chance.unwrap_or(0.0) - expected).abs() < 1e-6, "{id}");
        }
        let safe: Vec<[u64; 2]> = serde_json::from_value(answer["safe"].clone()).unwrap();
        let safe: Vec<_> = safe.iter().map(|[row, col]| row * width + col).collect();
        assert_eq!(json!(safe), position["safe"], "{id}");
    }
}
