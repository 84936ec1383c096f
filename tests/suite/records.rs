//! `minesweeper records`, and what the store keeps through kills, rivals and bad files.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::program::Program;
use crate::terminal::last_board;

/// Any first click wins on this board.
const INSTANT: [&str; 2] = ["term", "3x3/8"];
const WIN_AND_DEAL: &str = "1 1\nn\n";

fn games(program: &Program) -> usize {
    program.run(&["records", "--json"], "").json().as_array().unwrap().len()
}

/// Starts a copy that plays `script` and then waits for more.
fn start(program: &Program, args: &[&str], script: &str) -> Child {
    let mut command = program.command(args);
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(script.as_bytes()).unwrap();
    child
}

/// Reads until `text` has shown on so many lines, kills the copy a moment later, and returns all
/// that it printed.
fn kill_after(mut child: Child, text: &str, times: usize, moment: Duration) -> String {
    let (mut reader, mut out) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    while out.matches(text).count() < times {
        assert!(reader.read_line(&mut out).unwrap() > 0);
    }
    std::thread::sleep(moment);
    child.kill().unwrap();
    child.wait().unwrap();
    reader.read_to_string(&mut out).unwrap();
    out
}

#[test]
fn the_three_forms_list_the_same_games() {
    let program = Program::new();
    assert_eq!(games(&program), 0);
    assert!(program.run(&["records"], "").out.contains("No games"));
    program.run(&INSTANT, WIN_AND_DEAL.repeat(2));
    program.run(&["term", "3x3/8", "--no-guess", "--seed", "1"], WIN_AND_DEAL);

    let json = program.run(&["records", "--json"], "").json();
    let csv = program.run(&["records", "--csv"], "").out;
    let mut table = csv::Reader::from_reader(csv.as_bytes());
    let columns = table.headers().unwrap().clone();
    let rows: Vec<_> = table.records().map(Result::unwrap).collect();
    assert_eq!((rows.len(), columns.len()), (3, json[0].as_object().unwrap().len()));
    for (row, game) in rows.iter().zip(json.as_array().unwrap()) {
        for (name, field) in columns.iter().zip(row).filter(|(name, _)| *name != "started") {
            assert_eq!(game[name].to_string().replace('"', "").replace("null", ""), field);
        }
    }

    let text = program.run(&["records"], "").out;
    let words = |line| text.lines().nth(line).unwrap().split_whitespace().collect::<Vec<_>>();
    assert_eq!(words(1).join(" "), "Custom 3x3/8 Opening start 0.000 2 2 2 0");
    assert_eq!(words(2).join(" "), "Custom 3x3/8 No guessing - 1 1 0 0");
}

#[test]
fn a_kill_during_writes_loses_no_finished_game_and_doubles_none() {
    let (program, mut stored) = (Program::new(), 0);
    for round in 0..25 {
        let child = start(&program, &INSTANT, &WIN_AND_DEAL.repeat(200));
        let out = kill_after(child, "You win", 1, Duration::from_micros(370 * round));
        let announced = stored + out.matches("You win").count();
        // The next start files a game that had ended but was not yet in the records.
        assert_eq!(program.run(&INSTANT, "").err, "");
        stored = games(&program);
        assert!((announced..=announced + 1).contains(&stored), "{announced} became {stored}");
    }
}

#[test]
fn a_kill_during_play_keeps_every_move_that_was_shown() {
    let flags: String = (0..900).map(|n| format!("f {} {}\n", 10 + n / 30, n % 30)).collect();
    for round in 0..12 {
        let program = Program::new();
        let child =
            start(&program, &["term", "30x40/600", "--seed", "1"], &format!("0 0\n{flags}"));
        let out =
            kill_after(child, "Mines left", 3 + round, Duration::from_micros(90 * round as u64));
        let shown = out.matches("Mines left").count() - 2;
        let resumed = program.run(&["term"], "r\n");
        assert!(resumed.out.contains("unfinished game") && resumed.err.is_empty());
        let board = last_board(&resumed.out);
        assert!(board[0].starts_with('0'));
        assert!((shown..=shown + 1).contains(&board.concat().matches('F').count()));
    }
}

#[test]
fn a_running_copy_keeps_its_game_to_itself() {
    let program = Program::new();
    let mut first = start(&program, &["term", "expert", "--seed", "1"], "0 0\n");
    let mut lines = BufReader::new(first.stdout.as_mut().unwrap()).lines();
    lines.by_ref().filter(|line| line.as_ref().unwrap().contains("Mines left")).nth(1);
    assert!(program.run(&["term"], "r\n").err.contains("No unfinished game"));
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(last_board(&program.run(&["term"], "r\n").out)[0].starts_with('0'));
    assert!(!program.run(&["term"], "").out.contains("unfinished"), "quitting gave the game up");
}

#[test]
fn copies_that_start_together_store_all_their_games() {
    let program = Program::new();
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| assert_eq!(program.run(&INSTANT, WIN_AND_DEAL.repeat(15)).err, ""));
        }
    });
    assert_eq!(games(&program), 60);
}

#[test]
fn damaged_files_are_reported_and_kept_and_the_games_wait_for_sound_ones() {
    let program = Program::new();
    let files = ["records.sqlite", "settings.toml"].map(|name| program.home().join(name));
    files.iter().for_each(|file| fs::write(file, "not = = ours").unwrap());
    let played = program.run(&INSTANT, WIN_AND_DEAL.repeat(2));
    assert_eq!((played.status, played.out.matches("You win").count()), (Some(0), 2));
    assert_eq!(played.err.lines().count(), 2, "each is reported once: {}", played.err);
    assert_eq!(program.run(&["records"], "").status, Some(1));
    for file in files {
        assert!(played.err.contains(file.to_str().unwrap()));
        assert_eq!(fs::read_to_string(&file).unwrap(), "not = = ours");
        fs::remove_file(file).unwrap();
    }
    program.run(&INSTANT, "");
    assert_eq!(games(&program), 2);
}

#[test]
fn a_home_that_cannot_be_made_does_not_stop_play() {
    let program = Program::new();
    let file = program.home().join("file");
    fs::write(&file, WIN_AND_DEAL).unwrap();
    let mut command = program.command(&INSTANT);
    command.env("MINESWEEPER_HOME", file.join("home")).stdin(fs::File::open(file).unwrap());
    let output = command.output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("You win"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("MINESWEEPER_HOME"));
}

#[cfg(unix)]
#[test]
#[ignore = "needs sh, whose limit on file sizes stands in for a full disk"]
fn a_full_disk_stops_no_game_and_spoils_no_file() {
    for blocks in [0, 1, 9, 20, 40] {
        let program = Program::new();
        program.run(&INSTANT, WIN_AND_DEAL);
        let script = format!("1 1\nn\n{}1 1\n", "f 0 0\n".repeat(300));
        fs::write(program.home().join("script"), script).unwrap();
        let output = std::process::Command::new("sh")
            .arg("-c")
            .arg(format!("trap '' XFSZ; ulimit -f {blocks}; \"$0\" term 4x4/15 --lang en < script"))
            .arg(env!("CARGO_BIN_EXE_minesweeper"))
            .current_dir(program.home())
            .env("MINESWEEPER_HOME", program.home())
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout).matches("You win").count(), 2);
        let warnings = String::from_utf8_lossy(&output.stderr);
        assert!(warnings.contains("Cannot write") && warnings.lines().count() <= 5, "{warnings}");
        assert_eq!(program.run(&["term"], "").err, "");
        // A game is kept if its journal fitted.
        assert_eq!(games(&program), [1, 2, 3][blocks.min(2)], "with {blocks} blocks");
    }
}
