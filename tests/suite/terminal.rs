//! `minesweeper term`, with piped input.

use std::fs;

use serde_json::json;

use crate::program::{Finished, Program};

/// Opening 0 0 leaves a corner that takes a little logic.
const LAYOUT: &str = "....\n....\n..*.\n...*\n";

fn play(program: &Program, script: impl AsRef<[u8]>) -> Finished {
    fs::write(program.home().join("layout.txt"), LAYOUT).unwrap();
    let finished = program.run(&["term", "--layout", "layout.txt"], script);
    assert_eq!(finished.status, Some(0), "{}", finished.err);
    finished
}

fn results(out: &str) -> Vec<&str> {
    let result = |line: &str| ["You win", "You lose"].into_iter().find(|text| line.contains(text));
    out.lines().filter_map(result).collect()
}

/// The last board printed, without its numbering and spaces.
pub fn last_board(out: &str) -> Vec<String> {
    let lines = out[out.rfind("Mines left").unwrap()..].lines().skip(2);
    let rows = lines.take_while(|line| line.trim_start().starts_with(|c: char| c.is_ascii_digit()));
    rows.map(|line| line.split_whitespace().skip(1).collect()).collect()
}

#[test]
fn a_game_is_won_and_another_lost_and_both_are_recorded() {
    let program = Program::new();
    let played = play(&program, "?\n0 0\nf 2 2\n1 2\nc 2 1\n0 0\nn\no 3 3\nq\n0 0\n");
    assert_eq!(results(&played.out), ["You win", "You lose"]);
    assert_eq!(last_board(&played.out), ["0000", "0111", "01*2", "012*"]);
    assert!(played.err.contains("game is over") && !played.out.contains('\x1b'));
    let records = program.run(&["records", "--json"], "").json();
    let fields = |place: usize| ["board", "won", "ranked"].map(|name| records[place][name].clone());
    assert_eq!(fields(0), [json!("4x4/2"), json!(true), json!(false)]);
    assert_eq!(fields(1), [json!("4x4/2"), json!(false), json!(false)]);
}

#[test]
fn the_board_is_printed_with_its_numbers_after_each_move() {
    let out = play(&Program::new(), "0 0\nM 3,3\n").out;
    assert!(out.ends_with("  0 1 2 3\n0 0 0 0 0\n1 0 1 1 1\n2 0 1 . .\n3 0 1 . F\n"), "{out}");
    assert_eq!(out.matches("Mines left: 2").count(), 2);
    assert_eq!(out.matches("Mines left: 1").count(), 1);
}

#[test]
fn a_bad_line_gets_a_message_and_play_goes_on() {
    let played = play(&Program::new(), b"You win\n9 9\nf\n\xff\xff\x1b[2J\n\n0 0\n");
    assert_eq!(played.err.lines().count(), 4, "{}", played.err);
    assert!(played.err.contains("0 to 3") && !played.err.contains("You win"));
    assert_eq!(last_board(&played.out)[1], "0111");
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    let script = "\u{feff}0 0\r\n2 3\r\n3 2";
    let utf16: Vec<_> = script.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [script.as_bytes(), &utf16, "０，０\n２　３\nＯ ３ ２\n".as_bytes()] {
        let played = play(&Program::new(), bytes);
        assert_eq!((results(&played.out), played.err.as_str()), (vec!["You win"], ""));
    }
}

#[test]
fn a_hint_names_a_safe_cell() {
    let out = play(&Program::new(), "0 0\nh\n").out;
    assert!(out.contains("row 2 column 3") || out.contains("row 3 column 2"), "{out}");
    assert!(out.contains("Step 2. Basic rule: all safe") && out.contains("1A"), "{out}");
}

#[test]
fn the_solver_finishes_a_no_guess_board_whatever_is_flagged() {
    let flags: String = (0..30).map(|col| format!("f 15 {col}\n")).collect();
    let args = ["term", "expert", "--logic", "hard", "--seed", "3"];
    let out = Program::new().run(&args, format!("5 5\n{flags}a\n")).out;
    assert_eq!(results(&out), ["You win"]);
    assert!(out.contains("without a guess"));
}

#[test]
fn only_a_fresh_board_played_without_aid_is_ranked() {
    let program = Program::new();
    program.run(&["term", "3x3/8"], "1 1\nn\nh\n1 1\nn\na\nn\n1 1\n");
    program.run(&["term", "3x3/8", "--seed", "1"], "1 1\n");
    let records = program.run(&["records", "--json"], "").json();
    let ranked: Vec<_> = records.as_array().unwrap().iter().map(|game| &game["ranked"]).collect();
    assert_eq!(ranked, [true, false, false, true, false]);
}

#[test]
fn a_seed_gives_the_boards_that_deal_prints() {
    let program = Program::new();
    let dealt = program.run(&["deal", "5x5/15", "--seed", "9", "--count", "2"], "").out;
    let opens: String = (0..5).map(|col| format!("0 {col}\n4 {col}\n")).collect();
    let out = program.run(&["term", "5x5/15", "--seed", "9"], format!("n\n2 2\n{opens}")).out;
    let shown = last_board(&out).into_iter().map(|row| row.replace(|c| c != '*', "."));
    assert_eq!(shown.collect::<Vec<_>>(), dealt.lines().skip(8).collect::<Vec<_>>());
}

#[test]
fn without_a_board_the_last_one_is_played() {
    let program = Program::new();
    assert!(program.run(&["term"], "").out.contains("9x9/10"));
    program.run(&["term", "5", "7", "3"], "");
    play(&program, "");
    assert!(program.run(&["term"], "").out.contains("7x5/3"));
}

#[test]
fn the_game_speaks_chinese() {
    let out = Program::new().run(&["term", "3x3/8", "--lang", "zh"], "1 1\n").out;
    assert!(out.contains("你赢了") && !out.contains("Mines"), "{out}");
}

#[test]
fn naming_a_board_keeps_the_saved_rules() {
    let program = Program::new();
    let settings = program.home().join("settings.toml");
    fs::write(&settings, "[style]\nfirst_click = \"safe\"\nno_guess = \"hard\"\n").unwrap();
    program.run(&["term", "expert"], "");
    let saved = fs::read_to_string(&settings).unwrap();
    assert!(["30x16/99", "safe", "hard"].iter().all(|word| saved.contains(word)), "{saved}");
}

#[test]
fn the_status_line_names_the_game_and_its_size_once() {
    for (options, name) in [
        (&["8x8/10"][..], "Beginner 8x8/10 "),
        (&["beginner", "--no-guess"], "Beginner, No guessing 9x9/10 "),
    ] {
        let out = Program::new().run(&[&["term"], options].concat(), "").out;
        assert!(out.lines().any(|line| line.starts_with(name)), "{out}");
    }
}
