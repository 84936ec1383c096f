use bevy::prelude::*;
use minesweeper::Outcome;
use minesweeper::ecs::{Autoplay, NewGame};

use super::table::Table;
use crate::xvfb::wait_for;

fn play_until(table: &mut Table, done: impl Fn(&mut Table) -> bool) {
    let step = |table: &mut Table| {
        std::thread::yield_now();
        done(table.frames(1))
    };
    wait_for("the solver", || (0..5000).any(|_| step(table)).then_some(()));
}

#[test]
fn the_solver_wins_a_game_through_the_schedules() {
    let mut table = Table::new(NewGame::seeded("beginner".parse().unwrap(), 1));
    table.world_mut().resource_mut::<Autoplay>().set_active(true);
    play_until(&mut table, |table| table.game().outcome().is_some());
    assert_eq!(table.game().outcome(), Some(Outcome::Won));
}

#[test]
fn the_solver_takes_over_a_game_with_a_wrong_flag() {
    let mut table = Table::with_layout(&[".....", ".....", "*...*"]);
    assert_eq!(table.flag(2, 2).click(0, 0).board(), ["00000", "11011", ".1F1."]);
    play_until(table.control(KeyCode::KeyG), |table| table.game().outcome().is_some());
    assert_eq!(table.game().outcome(), Some(Outcome::Won));
}

#[test]
fn a_game_that_is_handed_back_stands_still_and_is_unranked() {
    let mut table = Table::with_layout(&[".*"]);
    table.tap(&[KeyCode::Digit3]).control(KeyCode::KeyG);
    play_until(&mut table, |table| table.mines().len() == 99);
    let board = table.control(KeyCode::KeyG).frames(2).board();
    assert_eq!((table.frames(500).board(), table.game().is_ranked()), (board, false));
}
