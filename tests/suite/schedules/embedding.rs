//! What the plugin promises to the app that adds it.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use minesweeper::ecs::{
    Autoplay, Count, GameInput, GameSystems, Mine, NewGame, Play, Position, Revealed,
};
use minesweeper::{Cell, Move, Outcome};

use super::table::Table;

fn entity(table: &mut Table, row: u16, col: u16) -> EntityWorldMut<'_> {
    let world = table.world_mut();
    let mut cells = world.query::<(Entity, &Position)>();
    let found = cells.iter(world).find(|(_, position)| ***position == Cell::new(row, col));
    let entity = found.unwrap().0;
    world.entity_mut(entity)
}

fn assert_counts_fit_mines(table: &mut Table) {
    let (mines, world) = (table.mines(), table.world_mut());
    for (cell, count) in world.query::<(&Position, &Count)>().iter(world) {
        let is_beside = |mine: &&Cell| {
            **mine != **cell && mine.row.abs_diff(cell.row) <= 1 && mine.col.abs_diff(cell.col) <= 1
        };
        assert_eq!(usize::from(**count), mines.iter().filter(is_beside).count(), "{cell:?}");
    }
}

#[test]
fn the_host_can_keep_the_keyboard_or_the_pointer() {
    let mut table = Table::with_layout(&["*..", "..*"]);
    table.insert_resource(GameInput { keyboard: false, pointer: true });
    table.click(0, 1).tap(&[KeyCode::F2, KeyCode::Digit3, KeyCode::F8]).frames(6);
    assert_eq!(table.board(), [".2.", "..."]);
    table.insert_resource(GameInput { keyboard: true, pointer: false });
    assert_eq!(table.click(1, 1).board(), [".2.", "..."]);
    assert_eq!(table.tap(&[KeyCode::F2]).frames(2).board(), ["...", "..."]);
}

#[test]
fn a_move_that_is_written_before_the_moves_is_seen_after_them() {
    #[derive(Resource, Default)]
    struct OpenCells(usize);
    let play = |mut plays: MessageWriter<Play>| {
        plays.write(Move::Open(Cell::new(0, 1)).into());
    };
    let look = |mut open: ResMut<OpenCells>, cells: Query<&Revealed>| open.0 = cells.count();
    let mut table = Table::with_layout(&["*..", "..*"]);
    table
        .init_resource::<OpenCells>()
        .add_systems(Update, (look.after(GameSystems::Moves), play.before(GameSystems::Moves)));
    assert_eq!(table.frames(1).world().resource::<OpenCells>().0, 1);
}

#[test]
fn the_counts_and_the_solver_follow_a_mine_that_is_inserted_or_removed() {
    let mut table = Table::with_layout(&["..*..", ".....", "..*.*"]);
    assert_eq!(table.click(0, 0).board(), ["01...", "02...", "01..."]);
    entity(&mut table, 1, 2).insert(Mine).insert(Mine);
    assert_eq!(table.board(), ["02...", "03...", "02..."]);
    assert_eq!(table.game().mines_left(), 4);
    entity(&mut table, 2, 4).remove::<Mine>().remove::<Mine>();
    entity(&mut table, 0, 2).remove::<Mine>();
    assert_eq!(table.frames(1).game().mines_left(), 2);
    assert_counts_fit_mines(&mut table);

    table.world_mut().resource_mut::<Autoplay>().set_active(true);
    // The deadline only turns a hang into a failure.
    let deadline = Instant::now() + Duration::from_secs(120);
    while table.frames(1).game().outcome().is_none() && Instant::now() < deadline {
        std::thread::yield_now();
    }
    assert_eq!(table.game().outcome(), Some(Outcome::Won));
}

#[test]
fn a_deal_replaces_the_mines_that_were_inserted_before_it() {
    let mut table = Table::new(NewGame::seeded("expert".parse().unwrap(), 1));
    entity(&mut table, 0, 0).insert(Mine);
    table.click(0, 0).frames(1);
    assert_eq!((table.mines().len(), table.game().mines_left()), (99, 99));
    assert_counts_fit_mines(&mut table);
}
