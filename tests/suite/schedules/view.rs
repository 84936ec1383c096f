use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use minesweeper::ecs::{NewGame, Viewport};

use super::table::{Table, WINDOW};

fn wheel(notches: f32) -> MouseWheel {
    MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: notches,
        window: WINDOW,
        phase: TouchPhase::Moved,
    }
}

fn large_game() -> Table {
    let mut table = Table::new(NewGame::seeded("100x100/2000".parse().unwrap(), 1));
    table.click(50, 50).frames(1);
    table
}

#[test]
fn a_board_that_fits_is_centred_on_whole_pixels_and_ignores_the_wheel() {
    let mut table = Table::new(NewGame::seeded("expert".parse().unwrap(), 1));
    let board = |table: &Table| table.cell_rect(0, 0).union(table.cell_rect(15, 29));
    assert_eq!(board(&table), Rect::new(25.0, 100.0, 775.0, 500.0));
    assert_eq!(
        board(table.point(3, 3).send(wheel(2.0)).frames(100)),
        Rect::new(25.0, 100.0, 775.0, 500.0)
    );
}

#[test]
fn the_wheel_zooms_at_the_pointer() {
    let mut table = large_game();
    let before = table.cell_rect(45, 40);
    let after = table.point(45, 40).send(wheel(3.0)).frames(100).cell_rect(45, 40);
    assert!(after.width() > 1.8 * before.width() && after.center().distance(before.center()) < 2.0);
}

#[test]
fn a_gesture_that_is_not_a_number_is_ignored() {
    let mut table = large_game();
    let before = table.point(45, 40).frames(100).cell_rect(45, 40);
    table.send(bevy::input::gestures::PinchGesture(f32::NAN)).send(wheel(f32::NAN));
    table.send(MouseWheel { unit: MouseScrollUnit::Pixel, x: f32::NAN, ..wheel(0.5) });
    assert_eq!(table.frames(100).cell_rect(45, 40), before);
}

#[test]
fn zooming_panning_and_resizing_change_nothing_in_the_game() {
    let mut table = large_game();
    let (board, mines, place) = (table.board(), table.mines(), table.cell_rect(50, 50));
    table.hold(KeyCode::ControlLeft, true).point(45, 45).buttons("L").point(48, 41).buttons("l");
    let dragged = table.hold(KeyCode::ControlLeft, false).frames(1).cell_rect(50, 50);
    assert_eq!(dragged.min - place.min, Vec2::new(-4.0, 3.0) * place.size());
    table.send(wheel(-4.0)).control(KeyCode::ArrowDown).tap(&[KeyCode::KeyZ]).frames(100);
    table.world_mut().resource_mut::<Viewport>().set_area(Rect::new(0.0, 0.0, 300.0, 900.0));
    assert_eq!((table.board(), table.mines(), table.game().outcome()), (board, mines, None));
}
