//! `minesweeper deal`.

use serde_json::{Value, json};

use crate::program::{Finished, Program};

fn deal(args: &str) -> Finished {
    Program::new().run(&["deal"].into_iter().chain(args.split(' ')).collect::<Vec<_>>(), "")
}

#[test]
fn a_seed_gives_the_same_mines_in_every_release() {
    let rows = [
        ".......*.",
        "*....*.*.",
        "......*..",
        ".........",
        "........*",
        "......**.",
        "*........",
        "..*......",
        ".........",
    ];
    let first = deal("beginner --seed 1 --json").json();
    assert_eq!((&first["start"], &first["rows"]), (&json!([4, 4]), &json!(rows)));
    let second = deal("8x3/6 --seed 18446744073709551615 --first-click safe --start 0,7 --count 2");
    assert_eq!(
        second.out,
        "8x3/6\n....**..\n..*....*\n.*.....*\n\n8x3/6\n**......\n*.*.....\n*.*.....\n"
    );
}

#[test]
fn a_board_depends_only_on_the_seed_and_its_place_in_the_run() {
    for style in ["--first-click safe", "--no-guess", "--spaced", "--logic hard --max-cluster 3"] {
        let run = |seed, count| {
            deal(&format!("intermediate {style} --seed {seed} --count {count} --json")).out
        };
        let long = run(5, 4);
        assert!(long.starts_with(&run(5, 2)) && !long.contains(&run(6, 1)));
        assert_eq!(long.lines().collect::<std::collections::BTreeSet<_>>().len(), 4);
    }
    assert_ne!(deal("expert").out, deal("expert").out);
}

#[test]
fn a_printed_no_guess_board_is_won_from_its_start() {
    let program = Program::new();
    let layout = deal("30x16/170 --no-guess --start 15,0 --seed 2").out;
    std::fs::write(program.home().join("board"), layout).unwrap();
    let out = program.run(&["term", "--layout", "board"], "15 0\na\n").out;
    assert!(out.contains("You win") && out.contains("without a guess"));
}

#[test]
fn a_board_too_full_for_an_opening_keeps_the_first_cell_clear() {
    let dealt = deal("8x8/62 --start 3,5 --json").json();
    let rows: Vec<_> = dealt["rows"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert_eq!((rows.concat().matches('*').count(), &rows[3][5..6]), (62, "."));
}

#[test]
fn a_request_that_cannot_be_met_fails_with_the_way_out() {
    for (args, status, way_out) in [
        ("9x9/40 --spaced", 1, "Up to 24"),
        ("8x8/62 --no-guess", 1, "Up to 55"),
        ("3x3/0 --logic medium", 1, "easier logic"),
        ("beginner --start 9,0", 2, "8,8"),
        ("beginner --start middle", 2, "ROW,COL"),
        ("9x9/81", 2, "80"),
    ] {
        let refused = deal(args);
        assert_eq!((refused.status, refused.out.as_str()), (Some(status), ""), "{args}");
        assert!(refused.err.contains(way_out), "{}", refused.err);
    }
}

#[test]
fn evil_is_a_no_guess_board_with_hard_logic() {
    assert_eq!(deal("EVIL --seed 3").out, deal("30x20/130 --logic hard --seed 3").out);
    assert!(deal("evil").out.starts_with("30x20/130"));
}
