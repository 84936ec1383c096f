//! `minesweeper replay`.

use std::fs;

use serde_json::{Value, json};

use crate::program::{Program, outside_data};

/// An opening, two safe clicks, and then a 50/50 that goes wrong.
const LOST: &str = "Player: Ann \x1b[2J\nWidth: 4\nHeight: 2\nMines: 1\nBoard:\n00*0\n0000\nEvents:\n\
    0.000 lc (8 8)\n0.100 lr (8 8)\n1.000 lc (56 8)\n1.100 lr (56 8)\n\
    1.500 lc (56 24)\n1.600 lr (56 24)\n2.000 lc (40 8)\n2.350 lr (40 8)\n";

const FIELDS: [&str; 14] = [
    "width",
    "height",
    "mines",
    "won",
    "time_s",
    "layout",
    "bbbv",
    "bbbv_solved",
    "openings",
    "islands",
    "zini",
    "left",
    "right",
    "double",
];

fn report(program: &Program, game: &str) -> Value {
    program.run(&["replay", game, "--json"], "").json()
}

fn with_lost_game() -> Program {
    let program = Program::new();
    fs::write(program.home().join("lost.txt"), LOST).unwrap();
    program
}

#[test]
fn json_has_the_figures_and_the_verdicts_in_any_language() {
    let program = with_lost_game();
    let report = report(&program, "lost.txt");
    let values = FIELDS.map(|field| report[field].clone());
    assert_eq!(
        json!(values),
        json!([4, 2, 1, false, 2.25, ["..*.", "...."], 4, 3, 1, 1, 4, 4, 0, 0])
    );
    let verdicts = [0, 1, 2, 3].map(|index| report["review"][index]["verdict"].clone());
    assert_eq!(verdicts, ["start", "safe", "safe", "forced_guess"]);
    assert!(report["loss"]["text"].as_str().unwrap().contains("50/50"));
    assert_eq!(program.run(&["replay", "-", "--json", "--lang", "zh"], LOST).json(), report);
}

#[test]
fn the_summary_says_why_the_game_was_lost() {
    let out = with_lost_game().run(&["replay", "lost.txt"], "").out;
    assert!(out.contains("played by Ann") && !out.contains('\x1b'), "{out}");
    assert!(out.contains("2.250 s, row 0, column 2: Lost here. A forced 50/50"), "{out}");
}

#[test]
fn exports_read_back() {
    let program = with_lost_game();
    for name in ["out.evf", "out.MBF", "out.gif"] {
        fs::write(program.home().join(name), "old").unwrap();
        let run = program.run(&["replay", "lost.txt", "--export", name, "--force"], "");
        assert_eq!((run.status, run.out.as_str()), (Some(0), ""), "{}", run.err);
    }
    let original = report(&program, "lost.txt");
    assert_eq!(report(&program, "out.evf"), original);
    assert_eq!(report(&program, "out.MBF")["layout"], original["layout"]);
    assert!(fs::read(program.home().join("out.gif")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn each_mistake_gets_its_cause_and_harms_no_file() {
    let program = with_lost_game();
    fs::write(program.home().join("mine.evf"), LOST).unwrap();
    fs::write(program.home().join("cut.rmv"), b"*rmv\0\x01\0").unwrap();
    fs::File::create(program.home().join("huge")).unwrap().set_len(33 << 20).unwrap();
    for (args, status, cause) in [
        (&["missing.avf"][..], 1, "missing.avf: There is no such file"),
        (&["."], 1, "folder"),
        (&["huge"], 1, "32 MB"),
        (&["77"], 1, "77"),
        (&["cut.rmv", "--export", "mine.evf", "--force"], 1, "cut.rmv: RMV, byte 7"),
        (&["lost.txt", "--export", "out.avf"], 2, ".evf, .mbf, .gif or .png"),
        (&["lost.txt", "--export", "nowhere/out.evf"], 1, "folder does not exist"),
        (&["mine.evf", "--export", "./mine.evf"], 2, "another name"),
    ] {
        let run = program.run(&[&["replay"], args].concat(), "");
        assert_eq!((run.status, run.out.as_str()), (Some(status), ""), "{args:?}");
        assert!(run.err.contains(cause), "{}", run.err);
    }
    assert_eq!(fs::read_to_string(program.home().join("mine.evf")).unwrap(), LOST);
}

#[test]
#[ignore = "needs other programs' replays"]
fn real_replays_give_the_published_figures_and_keep_them_as_evf() {
    let (program, folder) = (Program::new(), outside_data("replays"));
    let listed = fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    assert!(!listed.is_empty());
    for line in listed.lines() {
        let expected: Value = serde_json::from_str(line).unwrap();
        let file = folder.join(expected["file"].as_str().unwrap());
        let original = program.run(
            &["replay", file.to_str().unwrap(), "--json", "--export", "copy.evf", "--force"],
            "",
        );
        for found in [original.json(), report(&program, "copy.evf")] {
            for field in FIELDS.into_iter().chain(expected.get("player").map(|_| "player")) {
                assert_eq!(found[field], expected[field], "{field} of {file:?}");
            }
            for field in ["ce", "path", "bbbv_s", "ioe", "corr", "thrp", "rqp", "stnb"] {
                // The list has 0 for a figure that is undefined, and lacks some.
                let Some(expected) = expected[field].as_f64() else { continue };
                let found = found[field].as_f64().unwrap_or(0.0);
                assert!(
                    (found - expected).abs() < 0.01,
                    "{field} of {file:?}: {found}, not {expected}"
                );
            }
        }
    }
}

#[test]
fn a_game_of_the_history_is_found_by_its_id() {
    let program = Program::new();
    fs::write(program.home().join("board.mbf"), [4, 2, 0, 1, 2, 0]).unwrap();
    program.run(&["term", "--layout", "board.mbf"], "0 0\nf 0 2\n0 1\n0 3\n1 3\n");
    let report = program.run(&["replay", "1", "--json", "--export", "own.evf"], "").json();
    assert_eq!(
        json!([report["won"], report["left"], report["right"], report["double"]]),
        json!([true, 3, 1, 1])
    );
    assert_eq!(program.run(&["replay", "own.evf", "--json"], "").json(), report);
}

#[test]
#[ignore = "needs other programs' replays"]
fn a_real_fifty_fifty_that_the_counter_might_have_resolved_says_so() {
    let file = outside_data("replays/tl_exp_097.mvf");
    let review = report(&Program::new(), file.to_str().unwrap())["review"].clone();
    let mark = review.as_array().unwrap().iter().find(|mark| mark["time_s"] == 12.05).unwrap();
    assert_eq!((&mark["verdict"], &mark["resolvable"]), (&json!("needless_guess"), &json!(true)));
}
