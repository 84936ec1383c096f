//! Other programs' notations, on the command line.

use std::fs;

use serde_json::{Value, json};

use crate::program::{Program, outside_data};

#[test]
fn a_total_that_the_text_overrules_gets_a_warning() {
    let solve = |mines| Program::new().run(&["solve", "--json", "--mines", mines], "3x1/1\n1..");
    assert!(solve("2").err.contains("--mines is ignored") && solve("1").err.is_empty());
    assert_eq!(solve("2").json()["mines"], 1);
}

#[test]
fn a_request_is_answered_like_the_same_rows_in_a_file() {
    let program = Program::new();
    for symbol in "?H#-*fx~".chars() {
        let rows = [format!("1{symbol}"), "..".to_owned()];
        let request = json!({"mines": 1, "rows": rows}).to_string();
        let answer = program.run(&["solve", "--stream"], request).json();
        assert_eq!(
            answer,
            program.run(&["solve", "--json", "--mines", "1"], rows.join("\n")).json()
        );
        assert!((answer["probability"][1][1].as_f64().unwrap() - 1.0 / 3.0).abs() < 1e-9);
    }
}

#[test]
#[ignore = "needs the outside samples"]
fn other_programs_own_texts_are_read() {
    let path = |name: &str| outside_data("faults/text").join(name).to_str().unwrap().to_owned();
    let run = |command: &str, name: &str, options: &[&str]| {
        Program::new().run(&[&[command, &path(name), "--json"], options].concat(), "")
    };
    let pick = |answer: Value, keys: &[&str]| {
        json!(keys.iter().map(|key| &answer[key]).collect::<Vec<_>>())
    };
    for name in ["meta_ascii.board", "meta_view_only.board", "meta_emoji.board", "meta_array.txt"] {
        let answer = run("solve", name, &["--mines", "3"]).json();
        assert_eq!(pick(answer, &["safe", "mined"]), json!([[[0, 2], [2, 2]], [[1, 2]]]), "{name}");
    }
    assert_eq!(
        run("solve", "codewars_mid.txt", &["--mines", "3"]).json()["safe"],
        json!([[0, 2], [3, 2]])
    );
    assert!(run("solve", "space_means_zero.txt", &["--mines", "2"]).err.contains("A space could"));
    let game = run("replay", "llamasweeper_no_mines_line.rawvf", &[]).json();
    assert_eq!(pick(game, &["won", "time_s", "bbbv"]), json!([true, 2.1, 7]));
    assert_eq!(pick(run("replay", "mbf_hex.txt", &[]).json(), &["mines", "bbbv"]), json!([10, 21]));

    let tatham = fs::read_to_string(path("tatham_decoded.txt")).unwrap();
    for (name, rows, mine) in [
        ("discord.txt", ".....\n..*.*\n....*", "1 2"),
        ("kata_layout.txt", "*...\n....\n.*..\n....", "2 1"),
        ("tatham_id.txt", &tatham, "0 0"),
    ] {
        // Losing shows every mine.
        let program = Program::new();
        fs::write(program.home().join("clean.txt"), rows).unwrap();
        let mines = |layout: &str| -> Vec<Vec<usize>> {
            let out = program.run(&["term", "--layout", layout], mine).out;
            let rows = out.lines().filter(|line| line.contains('*'));
            rows.map(|row| row.match_indices('*').map(|found| found.0).collect()).collect()
        };
        assert!(!mines("clean.txt").is_empty());
        assert_eq!(mines(&path(name)), mines("clean.txt"), "{name}");
    }
}
