use std::fs;

use rusqlite::Connection;

use super::*;
use crate::deal::{DealRules, Logic, Seed};
use crate::store::SavedGame;
use crate::store::samples::{self, finished};

#[test]
fn a_game_comes_back_exactly_and_is_stored_once() {
    let (_folder, home) = samples::home();
    let game = samples::wandering(1, 500);
    let id = Records::open(&home).unwrap().add(&game).unwrap().id;
    let mut records = Records::open(&home).unwrap();
    assert_eq!(records.add(&game).unwrap().id, id);
    assert_eq!(records.boards().unwrap()[0].abandoned, 1);
    assert_eq!(records.load(id), Ok(game));
    assert_eq!(records.load(id + 1).unwrap_err().key(), "records-no-such-game");
}

#[test]
fn only_a_faster_ranked_win_on_the_same_kind_of_board_is_a_record() {
    let (_folder, home) = samples::home();
    let mut records = Records::open(&home).unwrap();
    let rules = DealRules { no_guess: Some(Logic::Easy), ..DealRules::default() };
    for (game, expected) in [
        (finished(false, 10), (false, None)),
        (finished(true, 900), (true, Some(900))),
        (finished(true, 900), (false, Some(900))),
        (SavedGame { ranked: false, ..finished(true, 20) }, (false, Some(900))),
        (SavedGame { rules, ..finished(true, 5000) }, (true, Some(5000))),
        (finished(true, 899), (true, Some(899))),
    ] {
        let saved = records.add(&game).unwrap();
        assert_eq!((saved.new_record, saved.best_ms), expected);
    }
    let stored: String = Connection::open(home.records_file())
        .unwrap()
        .query_row("SELECT style FROM boards WHERE id = 2", [], |row| row.get(0))
        .unwrap();
    // Another spelling would part later games from the earlier ones.
    assert_eq!(
        stored,
        r#"{"first_click":"opening","no_guess":"easy","max_cluster":null,"spaced":false}"#
    );
}

#[test]
fn the_totals_agree_with_a_count_of_the_history() {
    let (_folder, home) = samples::home();
    let mut records = Records::open(&home).unwrap();
    let mut random = Seed::first(Some(5)).random();
    for _ in 0..80 {
        let game = finished(random.below(4) > 0, random.below(9000) as u32);
        let rules = DealRules { spaced: random.below(2) == 0, ..DealRules::default() };
        records.add(&SavedGame { ranked: random.below(4) > 0, rules, ..game }).unwrap();
    }
    let boards = records.boards().unwrap();
    assert_eq!(boards.iter().map(|board| board.games).sum::<u32>(), 80);
    for board in boards {
        let history = records.history(board.spec, board.rules).unwrap();
        let wins = || history.iter().filter(|entry| entry.won);
        let streaks = history
            .split(|entry| !entry.won)
            .map(|run| run.iter().filter(|entry| entry.ranked).count() as u32);
        let counted = Summary {
            games: history.len() as u32,
            wins: wins().count() as u32,
            streak: streaks.clone().next_back().unwrap(),
            best_streak: streaks.max().unwrap(),
            best_ms: wins().filter(|entry| entry.ranked).map(|entry| entry.time_ms).min(),
            ..board
        };
        assert_eq!(board, counted);
    }
}

#[test]
fn a_file_that_is_not_sound_and_ours_is_never_written() {
    fn sql(path: &std::path::Path, query: &str) {
        Connection::open(path).unwrap().execute_batch(query).unwrap();
    }
    fn edit(path: &std::path::Path, change: fn(&mut Vec<u8>)) {
        let mut bytes = fs::read(path).unwrap();
        change(&mut bytes);
        fs::write(path, bytes).unwrap();
    }
    let cases: [(_, fn(&std::path::Path)); 8] = [
        ("records-damaged", |path| fs::write(path, "x").unwrap()),
        ("records-damaged", |path| fs::write(path, "my shopping list").unwrap()),
        ("records-damaged", |path| edit(path, |bytes| bytes.truncate(9000))),
        ("records-damaged", |path| {
            edit(path, |bytes| bytes.rchunks_mut(4096).nth(2).unwrap().fill(0xff))
        }),
        ("records-damaged", |path| sql(path, "PRAGMA application_id = 0; PRAGMA user_version = 0")),
        ("records-damaged", |path| sql(path, "DROP TABLE recordings")),
        ("store-newer", |path| sql(path, "PRAGMA user_version = 3")),
        ("store-read-only", samples::mark_read_only),
    ];
    for (expected, spoil) in cases {
        let (_folder, home) = samples::home();
        Records::open(&home).unwrap().add(&samples::wandering(1, 9000)).unwrap();
        spoil(&home.records_file());
        let before = fs::read(home.records_file()).unwrap();
        let added = Records::open(&home).and_then(|mut records| records.add(&finished(true, 1)));
        assert_eq!(added.unwrap_err().key(), expected);
        assert!(fs::read(home.records_file()).unwrap() == before);
    }
}

#[test]
fn a_read_only_file_can_still_be_read() {
    let (_folder, home) = samples::home();
    let game = finished(true, 1);
    let id = Records::open(&home).unwrap().add(&game).unwrap().id;
    samples::mark_read_only(&home.records_file());
    assert_eq!(Records::open(&home).unwrap().load(id), Ok(game));
}
