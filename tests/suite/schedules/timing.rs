use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use minesweeper::ecs::Clock;

use super::table::{FRAME, Table};

fn timer_ms(table: &Table) -> u32 {
    table.game().time_ms(table.world().resource::<Clock>())
}

fn sleep(table: &mut Table, seconds: u64) {
    table
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(seconds)))
        .update();
    table.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
}

#[test]
fn the_timer_runs_from_the_first_open_to_the_last_through_a_sleep() {
    let mut table = Table::with_layout(&[".*."]);
    assert_eq!(timer_ms(table.flag(0, 1).frames(50)), 0);
    assert_eq!(timer_ms(table.click(0, 0).frames(4)), 30);
    sleep(&mut table, 60);
    assert_eq!(timer_ms(table.click(0, 2).frames(100)), 60_040);
}

#[test]
fn a_pause_stops_the_timer_and_the_clicks_and_keeps_the_ranking() {
    let mut table = Table::with_layout(&[".*"]);
    let board = table.tap(&[KeyCode::Digit3]).frames(2).click(5, 5).board();
    let paused_at = timer_ms(table.tap(&[KeyCode::KeyP]).frames(2));
    sleep(&mut table, 60);
    let mine = table.mines()[0];
    assert_eq!(table.click(mine.row, mine.col).board(), board);
    assert_eq!(timer_ms(table.tap(&[KeyCode::KeyP]).frames(5)), paused_at + 30);
    assert!(table.game().is_ranked());
}
