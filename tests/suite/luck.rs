//! `--luck`, board codes and the daily board, as a player meets them in the terminal.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::program::{Program, outside_data};
use crate::terminal::last_board;

/// `*.....` over `......`. From the right, that leaves a 50/50 in the first column.
const FIFTY_FIFTY: &str = "b=62&m=g00&s=0,5";

fn term(program: &Program, args: &str, script: &str) -> String {
    let args: Vec<_> = ["term"].into_iter().chain(args.split_whitespace()).collect();
    let finished = program.run(&args, script);
    assert_eq!(finished.status, Some(0), "{}", finished.err);
    finished.out
}

/// Plays `script`, and kills the program once it has answered all of it.
fn kill_after(program: &Program, args: &[&str], script: &str) {
    let mut command = program.command(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{script}\n?").unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Commands")));
    child.kill().unwrap();
    child.wait().unwrap();
}

/// The commands that open the safe cells of a code, or its mines.
fn opens(code: &Value, width: usize, cells: usize, mines: bool) -> String {
    let digits = code.as_str().unwrap().split('&').nth(1).unwrap().strip_prefix("m=").unwrap();
    let bits: String =
        digits.chars().map(|digit| format!("{:05b}", digit.to_digit(32).unwrap())).collect();
    let wanted = bits.chars().take(cells).enumerate().filter(|&(_, bit)| (bit == '1') == mines);
    wanted.map(|(index, _)| format!("{} {}\n", index / width, index % width)).collect()
}

#[test]
fn a_coin_flip_loses_by_default_and_is_forgiven_under_fair_luck() {
    let program = Program::new();
    let classic = term(&program, &format!("--layout {FIFTY_FIFTY}"), "0 5\n0 0\n");
    assert!(classic.contains("You lose") && classic.contains("--luck fair"), "{classic}");
    let fair = term(&program, &format!("--layout {FIFTY_FIFTY} --luck fair"), "0 5\ng\n0 0\ns\n");
    for said in ["Start at row 0 column 5", "you may guess", "Forgiven", "You win", "50% on one"] {
        assert!(fair.contains(said), "{said} in {fair}");
    }
    assert!(fair.ends_with("b=62&m=080&s=0,5\n"), "{fair}");
    let records = program.run(&["records"], "").out;
    assert!(records.contains("Safe start, Fair luck") && records.contains("Safe start  "));
}

#[test]
fn no_risk_is_quoted_for_a_guess_that_will_be_forgiven() {
    for (luck, is_risky) in [("classic", true), ("fair", false), ("strict", false)] {
        let program = Program::new();
        let hinted = term(&program, &format!("--layout {FIFTY_FIFTY} --luck {luck}"), "0 5\nh\n");
        assert_eq!(
            (hinted.contains("% risk"), hinted.contains("makes it safe")),
            (is_risky, !is_risky)
        );
        let program = Program::new();
        term(&program, &format!("--layout {FIFTY_FIFTY} --luck {luck}"), "0 5\n1 0\n");
        let review = program.run(&["replay", "1", "--text"], "").out;
        assert_eq!((review.contains("50/50"), review.contains("made safe")), (is_risky, !is_risky));
    }
}

#[test]
fn a_first_click_that_no_rule_protects_is_a_guess() {
    let program = Program::new();
    let laid = term(&program, "--layout b=62&m=g00", "h\na\n");
    for said in ["the first click is a guess, at 8% risk", "with one guess", "You lose"] {
        assert!(laid.contains(said), "{said} in {laid}");
    }
    let dealt = term(&program, "9 9 1 --seed 1", "h\na\n");
    assert!(dealt.contains("best cell to start") && dealt.contains("without a guess"), "{dealt}");
}

#[test]
fn a_game_with_redraws_is_the_same_for_its_seed_and_replays_from_its_export() {
    let program = Program::new();
    let play = || last_board(&term(&program, "9x9/30 --luck strict --seed 4", "4 4\na\n"));
    let board = play();
    assert_eq!(board, play());
    let stored = program.run(&["replay", "1", "--json", "--export", "game.evf"], "").json();
    let exported = program.run(&["replay", "game.evf", "--json"], "").json();
    let dealt = program.run(&["deal", "9x9/30", "--seed", "4", "--json"], "").json();
    assert_ne!(stored["layout"], dealt["rows"], "no mine was moved");
    let shown = board.iter().map(|row| row.replace(char::is_numeric, ".").replace('F', "*"));
    assert_eq!(stored["layout"], json!(shown.collect::<Vec<_>>()));
    for field in ["won", "layout", "code", "luck_spent"] {
        assert_eq!(stored[field], exported[field], "{field}");
    }
    assert!(stored["won"] == true && stored["luck_spent"].as_f64().unwrap() > 0.0);
    let again = term(
        &program,
        &format!("--layout {}", stored["code"].as_str().unwrap()),
        &opens(&stored["code"], 9, 81, false),
    );
    assert_eq!(last_board(&again), board);
}

#[test]
fn a_game_that_was_killed_after_a_redraw_comes_back_with_its_numbers_and_its_luck() {
    // Opening 0 0 shows a 1, and its mine is at 0 1.
    let args = ["term", "--layout", "b=63&m=8018", "--luck", "fair", "--seed", "1"];
    let unbroken = Program::new().run(&args, "0 0\n0 1\n").out;
    assert!(unbroken.contains("Forgiven") && !unbroken.contains("You "), "{unbroken}");
    let program = Program::new();
    kill_after(&program, &args, "0 0\n0 1");
    let resumed = term(&program, "", "r\na\n");
    let before_solver = &resumed[..resumed.rfind("Mines left").unwrap()];
    assert_eq!(last_board(before_solver), last_board(&unbroken));
    assert!(resumed.contains("You win") && !resumed.contains("Luck spent: none"), "{resumed}");
}

#[test]
fn the_solver_wins_every_game_under_fair_luck() {
    let args = ["bench", "9x9/25", "--luck", "fair", "--games", "40", "--seed", "1", "--json"];
    let report = Program::new().run(&args, "").json();
    assert!(report["wins"] == 40 && report["guesses_per_game"].as_f64().unwrap() > 1.0);
}

#[test]
fn what_cannot_be_played_is_refused_with_the_cause() {
    for (args, status, cause) in [
        ("term --luck fair --spaced", 1, "--spaced"),
        ("bench --luck strict --max-cluster 4", 1, "moves mines"),
        ("term --layout b=1&m=00", 1, "17 characters"),
        ("term --daily --luck fair", 2, "--daily"),
        ("term --daily expert", 2, "--daily"),
        ("term --date 2024-01-01 expert", 2, "--date"),
        ("daily --date 2027-02-29 --json", 2, "YYYY-MM-DD"),
    ] {
        let refused = Program::new().run(&args.split(' ').collect::<Vec<_>>(), "");
        assert_eq!(refused.status, Some(status), "{args}");
        assert!(refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn the_daily_board_is_won_without_a_guess_and_a_past_day_does_not_count() {
    let program = Program::new();
    let daily = program.run(&["daily", "--date", "2024-01-01", "--json"], "").json();
    assert_eq!((&daily["date"], &daily["start"]), (&json!("2024-01-01"), &json!([5, 6])));
    let solved = term(&program, &format!("--layout {}", daily["code"].as_str().unwrap()), "a\n");
    assert!(solved.contains("without a guess") && solved.contains("You win"), "{solved}");
    let script = format!("5 6\n{}s\n", opens(&daily["code"], 12, 120, false));
    let past = term(&program, "--daily --date 2024-01-01", &script);
    assert!(past.contains("Streak: 0") && past.ends_with("in practice\n"), "{past}");
    assert!(term(&program, "--date 2024-01-01", "").contains("2024-01-01"));
}

#[test]
fn the_first_try_at_todays_board_counts_and_survives_a_kill() {
    for (first_move_is_mine, streak) in [(false, "Streak: 1"), (true, "Streak: 0")] {
        let program = Program::new();
        let daily = program.run(&["daily", "--json"], "").json();
        let [row, col] = [0, 1].map(|axis| daily["start"][axis].as_u64().unwrap() as usize);
        let cells = |mines| opens(&daily["code"], 2 * col, 4 * row * col, mines);
        let first = if first_move_is_mine { cells(true) } else { format!("{row} {col}") };
        kill_after(&program, &["term", "--daily"], &first);
        let out = term(&program, "--daily", &cells(false));
        let is_past_midnight = program.run(&["daily", "--json"], "").json() != daily;
        assert!(is_past_midnight || (out.contains("You win") && out.contains(streak)), "{out}");
    }
}

#[test]
#[ignore = "needs outside data"]
fn the_codes_of_other_programs_give_their_boards() {
    let known = std::fs::read_to_string(outside_data("known-answers/fewest-clicks.jsonl")).unwrap();
    let boards = known.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let with_code: Vec<_> = boards.filter(|board| board["code"].is_string()).collect();
    assert!(!with_code.is_empty());
    for board in with_code {
        let (program, code) = (Program::new(), board["code"].as_str().unwrap());
        term(&program, &format!("--layout https://example.com/#/board?{code}"), "a\n");
        let game = program.run(&["replay", "1", "--json"], "").json();
        assert_eq!(game["layout"], board["rows"]);
        assert!(game["code"].as_str().unwrap().starts_with(code));
    }
}
