//! `bench --each`, and `bench --player` with programs that play well and that misbehave.

use serde_json::{Value, json};

use crate::program::{Finished, Program};

const RUN: [&str; 8] = ["bench", "9x9/16", "--seed", "5", "--games", "40", "--threads", "2"];

fn bench(program: &Program, options: &[&str]) -> Finished {
    program.run(&[&RUN, options].concat(), "")
}

/// The lines of the games, and the totals.
fn each(program: &Program, options: &[&str]) -> (Vec<Value>, Value) {
    let run = bench(program, &[options, &["--each", "--json"]].concat());
    assert_eq!(run.status, Some(0), "{}", run.err);
    let mut lines: Vec<Value> = run.out.lines().map(|line| line.parse().unwrap()).collect();
    let totals = lines.pop().unwrap();
    (lines, totals)
}

#[test]
fn each_game_is_listed_in_order_and_they_add_up() {
    let (games, totals) = each(&Program::new(), &["--from", "7"]);
    let numbers = |key| games.iter().map(move |game| game[key].as_u64().unwrap());
    assert!(numbers("game").eq(7..47));
    assert_eq!(totals["wins"], games.iter().filter(|game| game["won"] == true).count());
    assert_eq!(totals["guesses_per_game"], numbers("guesses").sum::<u64>() as f64 / 40.0);
    assert_eq!((&totals["start"], &totals["versus"]), (&json!([2, 2]), &Value::Null));
}

#[test]
fn a_player_is_compared_with_the_solver_on_the_same_boards() {
    let program = Program::new();
    let command =
        format!("'{}' solve --stream --strategy safest", env!("CARGO_BIN_EXE_minesweeper"));
    let (games, totals) = each(&program, &["--player", &command, "--strategy", "local"]);
    let won = |games: &[Value], key| games.iter().map(|game| game[key] == true).collect::<Vec<_>>();
    let alone = |strategy| won(&each(&program, &["--strategy", strategy]).0, "won");
    let (safest, local) = (alone("safest"), alone("local"));
    assert_eq!((&won(&games, "won"), &won(&games, "builtin_won")), (&safest, &local));
    let count = |wanted| safest.iter().zip(&local).filter(|&pair| pair == wanted).count();
    let (both, ahead, behind) =
        (count((&true, &true)), count((&true, &false)), count((&false, &true)));
    let versus = &totals["versus"];
    assert!(ahead > 0);
    assert_eq!([&totals["wins"], &versus["wins"]], [both + ahead, both + behind]);
    assert_eq!([&versus["only_player"], &versus["only_builtin"]], [ahead, behind]);
    assert_eq!(versus["difference"], (ahead as f64 - behind as f64) / 40.0);
}

#[test]
fn a_command_that_cannot_start_is_named() {
    for (command, cause) in
        [("no-such-player", "no-such-player"), ("'open", "quote"), ("", "quote")]
    {
        let run = bench(&Program::new(), &["--player", command]);
        assert!(run.status == Some(1) && run.err.contains(cause), "{command}: {}", run.err);
    }
}

#[cfg(unix)]
#[test]
fn a_faulty_player_gets_an_error_that_names_the_game() {
    let answer = |line: &str| format!("while read -r _; do echo '{line}'; done");
    for (script, cause) in [
        ("exit 3".to_owned(), "exit status: 3"),
        ("exec >&-; sleep 60".to_owned(), "closed its output"),
        ("sleep 60".to_owned(), "within 2 s"),
        ("cat /dev/zero".to_owned(), "32 MB"),
        ("yes".to_owned(), "more than one line"),
        (answer("hello"), "hello"),
        (answer(r#"{"best": [0, 0]}"#), "safe"),
        (answer(r#"{"error": "no idea"}"#), "no idea"),
        (answer(r#"{"safe": [], "best": null}"#), "no move"),
        (answer(r#"{"safe": [[9, 0]], "best": null}"#), "off the board"),
        (answer(r#"{"safe": [], "best": [2, 2]}"#), "already open"),
    ] {
        let program = Program::new();
        std::fs::write(program.home().join("player.sh"), &script).unwrap();
        let timeout = if cause.starts_with("within") { "2" } else { "60" };
        let run = bench(&program, &["--player", "sh player.sh", "--timeout", timeout, "--json"]);
        assert_eq!((run.status, run.out.as_str()), (Some(1), ""), "{script}");
        assert!(run.err.contains(cause) && run.err.contains("of seed 5"), "{script}: {}", run.err);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn nothing_that_a_player_started_is_left_running() {
    use std::{fs, process::Stdio};

    use crate::xvfb::{Running, wait_for};

    for signals in [&[][..], &["INT"], &["INT", "INT"], &["TERM"], &["HUP"], &["QUIT"]] {
        let program = Program::new();
        let player = "sh -c 'sleep 100 & echo $! > child; wait'";
        let timeout = if signals.is_empty() { "2" } else { "100" };
        let mut command =
            program.command(&["bench", "--threads", "1", "--player", player, "--timeout", timeout]);
        let bench = Running(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        let child: u32 = wait_for("the player to start", || {
            fs::read_to_string(program.home().join("child")).ok()?.trim().parse().ok()
        });
        for signal in signals {
            let kill = format!("kill -{signal} {}", bench.0.id());
            std::process::Command::new("sh").args(["-c", &kill]).status().unwrap();
        }
        assert_eq!(bench.finish().status.code(), Some(i32::from(signals.is_empty())));
        // A zombie has no command line.
        let is_gone = || fs::read(format!("/proc/{child}/cmdline")).unwrap_or_default().is_empty();
        wait_for("the player's child to end", || is_gone().then_some(()));
    }
}

#[test]
#[ignore = "needs Python"]
fn the_example_bot_wins_some_games_and_fewer_than_the_solver() {
    let command = format!("python3 '{}/examples/bot.py'", env!("CARGO_MANIFEST_DIR"));
    let totals = bench(&Program::new(), &["--player", &command, "--json"]).json();
    let wins = |totals: &Value| totals["wins"].as_u64().unwrap();
    assert!((1..wins(&totals["versus"])).contains(&wins(&totals)), "{totals}");
}
