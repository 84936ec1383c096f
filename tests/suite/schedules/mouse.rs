use bevy::prelude::*;
use bevy::window::WindowFocused;
use minesweeper::ecs::{CellsRevealed, Mine, NewGame, Position, Viewport};
use minesweeper::{Cell, Outcome};

use super::table::{Table, WINDOW};

/// A 1 in the middle, with its mine at the top left. The far corner keeps the game from ending.
fn around_a_one() -> Table {
    let mut table = Table::with_layout(&["*..*.", "...**", "...**"]);
    table.click(1, 1).frames(1);
    table
}

const UNCHORDED: [&str; 3] = ["F....", ".1...", "....."];
const CHORDED: [&str; 3] = ["F12..", "113..", "002.."];

#[test]
fn a_seeded_game_is_won_by_clicking_every_safe_cell() {
    let spec = "expert".parse().unwrap();
    let mut table = Table::new(NewGame::seeded(spec, 7));
    assert!(table.mines().is_empty(), "mines are laid at the first open");
    let mines = table.click(3, 3).frames(1).mines();
    for cell in spec.grid().cells().filter(|cell| !mines.contains(cell)) {
        table.click(cell.row, cell.col);
    }
    assert_eq!(table.board().concat().matches('F').count(), 99);
    assert_eq!((table.game().outcome(), table.game().mines_left()), (Some(Outcome::Won), 0));
}

#[test]
fn the_components_are_the_game() {
    let mut table = Table::with_layout(&[".*."]);
    let world = table.world_mut();
    let mut cells = world.query::<(Entity, &Position)>();
    let (cell, _) = cells.iter(world).find(|(_, position)| position.col == 0).unwrap();
    world.entity_mut(cell).insert(Mine);
    assert_eq!(table.click(0, 0).board(), ["*.."]);
    assert_eq!(table.game().outcome(), Some(Outcome::Lost));
}

#[test]
fn a_flood_reports_its_cells_nearest_first() {
    let mut table = Table::with_layout(&["....*."]);
    table.click(0, 0).frames(1);
    let messages = table.world().resource::<Messages<CellsRevealed>>();
    let mut cursor = messages.get_cursor();
    let opened: Vec<_> = cursor
        .read(messages)
        .flat_map(|flood| flood.iter())
        .map(|opened| (opened.cell, opened.distance))
        .collect();
    assert_eq!(opened, [0, 1, 2, 3].map(|col| (Cell::new(0, col), u32::from(col))));
}

#[test]
fn a_cell_opens_on_release_where_the_pointer_then_is_and_a_flag_comes_on_press() {
    let mut table = Table::with_layout(&[".*.*."]);
    assert_eq!(table.point(0, 0).buttons("L").point(0, 2).board(), ["....."]);
    assert_eq!(table.buttons("l").board(), ["..2.."]);
    assert_eq!(table.point(0, 1).buttons("R").point(0, 3).board(), [".F2.."]);
    assert_eq!(table.buttons("r").board(), [".F2.."]);
    assert_eq!(table.game().mines_left(), 1);
}

#[test]
fn every_way_to_chord_does() {
    for buttons in ["LRlr", "LRrl", "RLlr", "RLrl", "Mm", "Ll", "LlLl"] {
        let mut table = around_a_one();
        assert_eq!(table.flag(0, 0).board(), UNCHORDED);
        assert_eq!(table.point(1, 1).buttons(buttons).board(), CHORDED, "{buttons}");
    }
}

#[test]
fn shift_makes_the_left_button_chord_and_never_open() {
    let mut table = around_a_one();
    assert_eq!(table.flag(0, 0).hold(KeyCode::ShiftLeft, true).click(2, 2).board(), UNCHORDED);
    assert_eq!(table.click(1, 1).board(), CHORDED);
}

#[test]
fn a_click_and_a_half_flags_and_chords() {
    assert_eq!(around_a_one().point(0, 0).buttons("R").point(1, 1).buttons("Llr").board(), CHORDED);
}

#[test]
fn letting_go_of_the_second_button_does_nothing() {
    let mut table = around_a_one();
    assert_eq!(
        table.flag(0, 0).point(1, 1).buttons("LRr").point(0, 3).buttons("l").board(),
        CHORDED
    );
}

#[test]
fn a_right_press_off_the_board_can_become_a_chord_on_it() {
    let mut table = around_a_one();
    assert_eq!(
        table.flag(0, 0).point_at(Vec2::ONE).buttons("R").point(1, 1).buttons("Llr").board(),
        CHORDED
    );
}

#[test]
fn releasing_off_the_board_cancels_and_coming_back_rearms() {
    let mut table = Table::with_layout(&[".*."]);
    assert_eq!(table.point(0, 0).buttons("L").point_at(Vec2::ONE).buttons("l").board(), ["..."]);
    assert_eq!(
        table.point(0, 0).buttons("L").point_at(Vec2::ONE).point(0, 2).buttons("l").board(),
        ["..1"]
    );
}

#[test]
fn losing_the_focus_lets_go_of_the_buttons() {
    let mut table = Table::with_layout(&[".*."]);
    table.point(0, 1).buttons("L").send(WindowFocused { window: WINDOW, focused: false });
    assert_eq!(table.buttons("l").board(), ["..."]);
    assert_eq!(table.buttons("R").board(), [".F."]);
}

#[test]
fn clicks_within_one_frame_land_in_order_and_none_after_the_end() {
    let mut table = Table::with_layout(&[".*.*.*."]);
    table
        .click(0, 0)
        .flag(0, 1)
        .click(0, 1)
        .flag(0, 2)
        .flag(0, 2)
        .click(0, 2)
        .click(0, 5)
        .click(0, 6);
    assert_eq!(table.board(), ["1F2..*."]);
}

#[test]
fn a_press_on_a_bar_never_reaches_the_board() {
    let mut table = Table::with_layout(&[".*."]);
    table.world_mut().resource_mut::<Viewport>().set_area(Rect::new(0.0, 60.0, 800.0, 600.0));
    assert_eq!(
        table
            .frames(1)
            .point_at(Vec2::new(400.0, 30.0))
            .buttons("L")
            .point(0, 0)
            .buttons("l")
            .board(),
        ["..."]
    );
}

#[test]
fn a_double_click_on_a_control_that_goes_away_opens_nothing() {
    let mut table = Table::with_layout(&[".*."]);
    let (place, set_area) = (table.cell_rect(0, 0).center(), |table: &mut Table, top| {
        table.world_mut().resource_mut::<Viewport>().set_area(Rect::new(0.0, top, 800.0, 600.0));
    });
    set_area(&mut table, 400.0);
    table.point_at(place).buttons("Ll").frames(1);
    set_area(&mut table, 0.0);
    assert_eq!(table.frames(10).buttons("Ll").board(), ["..."]);
    assert_eq!(table.frames(40).buttons("Ll").board(), ["1.."]);
}
