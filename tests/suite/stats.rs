//! `stats`.

use serde_json::{Value, json};

use crate::program::Program;

#[test]
fn a_new_player_has_no_figures() {
    let stats = Program::new().run(&["stats", "--json"], "").json();
    let daily = json!({"streak": 0, "best_streak": 0, "days_won": 0});
    let learning =
        json!({"lessons_done": 0, "puzzles_tried": 0, "rating": null, "best_sprint": null});
    assert_eq!(stats, json!({"boards": [], "sums": [], "daily": daily, "learning": learning}));
}

#[test]
fn a_win_with_an_aid_is_a_start_and_a_chosen_board_is_none() {
    let program = Program::new();
    for seed in [&[][..], &["--seed", "1"]] {
        program.run(&[&["term", "--no-guess"], seed].concat(), "4 4\na\n");
    }
    let boards = |args: &[&str]| program.run(args, "").json()["boards"].take();
    let board = &boards(&["stats", "--json"])[0];
    let figures = ["started", "won", "win_rate", "best_s", "luck"].map(|field| &board[field]);
    assert_eq!(figures, [&json!(1), &json!(0), &json!(0.0), &Value::Null, &json!("classic")]);
    assert_eq!(boards(&["stats", "--json", "--until", "2020-01-01"]), json!([]));
    assert!(program.run(&["stats"], "").out.contains("Won 0 of 1 started"));
}
