use std::time::Duration;

use bevy::prelude::*;
use minesweeper::ecs::{MineDetonated, NewGame};
use minesweeper::{Cell, Outcome};

use super::table::{FRAME, Table};

/// Each mine that goes off in the next five seconds, and when.
fn blasts(table: &mut Table) -> Vec<(Cell, Duration)> {
    let mut cursor = table.world().resource::<Messages<MineDetonated>>().get_cursor_current();
    let mut blasts = Vec::new();
    for frame in 0..500 {
        let messages = table.frames(1).world().resource();
        blasts.extend(cursor.read(messages).map(|mine| (**mine, FRAME * frame)));
    }
    blasts
}

#[test]
fn mines_go_off_one_by_one_outward_from_the_fatal_one_unless_flagged() {
    let mut table = Table::with_layout(&["*..*.*.*...*"]);
    let blasts = blasts(table.flag(0, 7).click(0, 5));
    assert_eq!(table.game().outcome(), Some(Outcome::Lost));
    let expected = [(5, 0), (3, 110), (0, 220), (11, 330)];
    assert_eq!(blasts, expected.map(|(col, ms)| (Cell::new(0, col), Duration::from_millis(ms))));
}

#[test]
fn a_large_board_is_done_within_two_seconds() {
    let mut table = Table::new(NewGame::seeded("200x200/8000".parse().unwrap(), 1));
    let mines = table.click(100, 100).frames(1).mines();
    let fatal = *mines.iter().find(|mine| mine.row >= 95 && (90..110).contains(&mine.col)).unwrap();
    let blasts = blasts(table.click(fatal.row, fatal.col));
    let reach = |cell: Cell| {
        u32::from(cell.row.abs_diff(fatal.row)).pow(2)
            + u32::from(cell.col.abs_diff(fatal.col)).pow(2)
    };
    assert_eq!(blasts.len(), 8000);
    assert!(blasts.is_sorted_by_key(|&(cell, _)| reach(cell)));
    assert!((1..2).contains(&blasts[7999].1.as_secs()));
}

#[test]
fn a_new_game_need_not_wait_for_the_explosion() {
    let mut table = Table::with_layout(&["*.*.*.*"]);
    table.click(0, 0).frames(1).tap(&[KeyCode::F2]).frames(2);
    assert_eq!((blasts(&mut table), table.game().outcome()), (Vec::new(), None));
}
