use bevy::prelude::KeyCode::*;
use minesweeper::Outcome;
use minesweeper::ecs::NewGame;

use super::table::Table;

#[test]
fn a_game_is_won_with_the_keys_alone() {
    let mut table = Table::with_layout(&["*..", "...", "..."]);
    assert_eq!(
        table.tap(&[Space]).board(),
        ["...", "...", "..."],
        "the first key only shows the cursor"
    );
    assert_eq!(
        table.tap(&[Space, ArrowUp, ArrowUp, ArrowLeft, KeyF]).board(),
        ["F..", ".1.", "..."]
    );
    table.tap(&[KeyS, KeyD, KeyC]).frames(1);
    assert_eq!(table.game().outcome(), Some(Outcome::Won));
}

#[test]
fn digits_pick_a_level_and_f2_deals_it_again() {
    let mut table = Table::with_layout(&[".*"]);
    for (key, rows, columns, mines) in
        [(Digit1, 9, 9, 10), (Digit2, 16, 16, 40), (Digit3, 16, 30, 99)]
    {
        let board = table.tap(&[key]).frames(1).board();
        assert_eq!(
            (board.len(), board[0].len(), table.game().mines_left()),
            (rows, columns, mines)
        );
    }
    let first = table.click(5, 5).frames(1).mines();
    // The click is in the same frame as the key, and still lands on the new board.
    let second = table.tap(&[F2]).click(5, 5).frames(2).mines();
    assert!(second.len() == 99 && second != first && table.game().is_ranked());
}

#[test]
fn the_same_board_again_has_the_same_mines_and_is_unranked() {
    let mut table = Table::with_layout(&[".*"]);
    let mines = table.tap(&[Digit3]).frames(2).click(5, 5).frames(1).mines();
    assert!(table.tap(&[F3]).frames(1).board().concat().chars().all(|cell| cell == '.'));
    assert_eq!((table.mines(), table.game().is_ranked()), (mines, false));
}

#[test]
fn undo_takes_back_the_fatal_click_and_then_the_one_before() {
    let mut table = Table::with_layout(&[".*.*."]);
    assert_eq!(table.click(0, 0).flag(0, 1).click(0, 3).board(), ["1F.*."]);
    assert_eq!(table.control(KeyZ).frames(1).board(), ["1F..."]);
    assert_eq!(table.control(KeyZ).frames(2).board(), ["1...."]);
    table.click(0, 2).click(0, 4).frames(1);
    assert_eq!(table.game().outcome(), Some(Outcome::Won));
}

#[test]
fn no_stray_key_is_an_aid_but_undo_is() {
    let mut table = Table::new(NewGame::seeded("expert".parse().unwrap(), 1));
    let board = table.tap(&[F2]).frames(2).click(5, 5).board();
    assert_eq!(
        table.tap(&[KeyH, KeyG, KeyZ, KeyT, KeyR, Period, BracketRight]).frames(20).board(),
        board
    );
    assert!(table.game().is_ranked());
    assert!(!table.control(KeyZ).frames(2).game().is_ranked());
}
