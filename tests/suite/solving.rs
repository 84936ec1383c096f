//! `solve`, `solve --stream` and `bench`.

use std::fs;

use serde_json::{Value, json};

use crate::program::{Program, outside_data};
use crate::stream::Stream;

const POSITION: &str = "5x3/3\n01...\n01F..\n012..\n";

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
    let mut stream = Stream::start(&program, &[]);
    for request in ["hello", r#"{"mines": 1}"#, r#"{"mines": 1, "rows": ["3.", ".."]}"#] {
        assert!(stream.ask(request)["error"].is_string(), "{request}");
    }
    assert_eq!(stream.ask(json!({"mines": 1, "rows": ["1."]}))["best"], Value::Null);
}

#[test]
fn a_request_gets_its_id_back_and_an_unknown_key_is_named() {
    let program = Program::new();
    let mut stream = Stream::start(&program, &[]);
    let rows = ["1.", "1.", "1."];
    for id in [json!(u64::MAX), json!("a"), json!(null), json!({"game": [1, 2.5]})] {
        let answer = stream.ask(json!({"id": id, "mines": 1, "rows": rows}));
        assert_eq!((answer.get("id"), &answer["mined"]), (Some(&id), &json!([[1, 1]])));
        let misspelt = stream.ask(json!({"id": id, "mines": 1, "rows": rows, "open-edges": []}));
        assert!(misspelt["error"].as_str().unwrap().contains("`open-edges`"), "{misspelt}");
        let impossible = stream.ask(json!({"id": id, "mines": 2, "rows": rows}));
        assert!(impossible["error"].is_string());
        assert_eq!([misspelt.get("id"), impossible.get("id")], [Some(&id); 2]);
    }
    assert_eq!(stream.ask(json!({"mines": 1, "rows": rows})).get("id"), None);
}

#[test]
fn a_request_takes_the_words_of_the_options() {
    let program = Program::new();
    let mut stream = Stream::start(&program, &[]);
    let mut ask =
        |key: &str, value| stream.ask(json!({"rows": ["1.", "1.", "1."], "mines": 1, key: value}));
    for (key, word, plain) in [
        ("open_edges", "all", json!(["top", "right", "bottom", "left"])),
        ("open_edges", "Top,left", json!(["top", "left"])),
        ("open_edges", "none", json!([])),
        ("mines", "unknown", json!(null)),
        ("effort", "Deep", json!("deep")),
    ] {
        let answer = ask(key, json!(word));
        assert!(answer["safe"].is_array(), "{answer}");
        assert_eq!(answer, ask(key, plain));
    }
}

#[test]
fn without_a_total_only_what_holds_for_every_total_is_certain() {
    let program = Program::new();
    let solve =
        |options: &[&str]| program.run(&[&["solve"], options].concat(), "4x2/1\n1...\n....\n");
    assert_eq!(solve(&["--json"]).json()["safe"].as_array().unwrap().len(), 4);
    let answer = solve(&["--json", "--mines", "unknown"]).json();
    assert_eq!((answer.get("mines"), &answer["safe"]), (Some(&Value::Null), &json!([])));
    assert_eq!([&answer["probability"][0][3], &answer["assumed_density"]], [99.0 / 480.0; 2]);
    assert!(solve(&["--mines", "unknown"]).out.contains("Expert's density"));
    let request = json!({"mines": null, "rows": ["1...", "...."]});
    assert_eq!(Stream::start(&program, &["--mines", "1"]).ask(request), answer);
}

#[test]
fn a_number_at_an_open_edge_may_have_its_mines_beyond_it() {
    let (program, rows) = (Program::new(), ["11..", "...."]);
    let solve = |edges| {
        program
            .run(&["solve", "--json", "--mines", "unknown", "--open-edges", edges], rows.join("\n"))
    };
    for (edges, safe) in [("none", 2), ("Right, bottom", 2), ("left", 0), ("all", 0)] {
        assert_eq!(solve(edges).json()["safe"].as_array().unwrap().len(), safe, "{edges}");
    }
    assert_eq!(solve("up").status, Some(2));
    let mut stream = Stream::start(&program, &[]);
    let answer = stream.ask(json!({"mines": 99, "rows": rows, "open_edges": ["left"]}));
    assert_eq!((&answer, &answer["open_edges"]), (&solve("left").json(), &json!(["left"])));
    assert!(stream.ask(json!({"rows": rows, "open_edges": ["up"]}))["error"].is_string());
}

#[test]
fn an_explanation_is_a_proof_or_else_the_guesses() {
    let program = Program::new();
    let mut stream = Stream::start(&program, &[]);
    let mut explain = |rows: &[&str], mines: usize| {
        stream.ask(json!({"rows": rows, "mines": mines, "explain": true}))
    };
    let safe = explain(&["11..", "...."], 2);
    assert!(safe["safe"].as_array().unwrap().contains(&safe["proof"]["cell"]));
    assert_eq!(
        [&safe["proof"]["steps"][0]["pattern"], &safe["patterns"][0]["pattern"]],
        ["1-1+"; 2]
    );
    assert_eq!(safe["guesses"], json!([]));
    let stuck = explain(&["1.", "1."], 1);
    assert_eq!(
        (stuck.get("proof"), stuck["guesses"].as_array().unwrap().len()),
        (Some(&Value::Null), 2)
    );
    let first =
        json!({"cell": stuck["best"], "risk": 0.5, "win": 0.5, "exact": true, "dead": true});
    assert_eq!(stuck["guesses"][0], first);
    assert_eq!(stream.ask(json!({"rows": ["1.", "1."], "mines": 1})).get("guesses"), None);

    let text = |position| program.run(&["solve", "--explain"], position).out;
    assert!(text("4x2/2\n11..\n....").contains("1-1"));
    assert!(text("2x2/1\n1.\n1.").contains("coin flip"));
}

#[test]
fn the_proof_in_a_crop_is_of_a_cell_in_sight_and_counts_from_the_crop() {
    // The 0 proves cells past the edges and the hidden cell too.
    let request = json!({"rows": ["0~", "~."], "open_edges": ["top", "left"], "explain": true});
    let answer = Stream::start(&Program::new(), &[]).ask(request);
    assert_eq!((&answer["safe"], &answer["proof"]["cell"]), (&json!([[1, 1]]), &json!([1, 1])));
    assert_eq!(answer["proof"]["steps"][0]["numbers"], json!([[0, 0]]));
    assert_eq!(answer["probability"], json!([[null, null], [null, 0.0]]));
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
    let mut stream = Stream::start(&program, &[]);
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
    use std::process::Stdio;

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
    let (mut stream, lines) = (Stream::start(&program, &[]), fs::read_to_string(file).unwrap());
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
