use bevy::prelude::*;

use super::screen::Screen;
use crate::art::Face;
use crate::ecs::board::cells::CellEntities;
use crate::ecs::input::shortcut::ctrl;
use crate::ecs::tests::app::ONE_TWO_ONE;
use crate::ecs::{Flagged, Revealed};
use crate::game::Cell;
use crate::text::Language;
use crate::window::board::canvas::Canvas;

#[track_caller]
fn assert_painted_as_it_is(screen: &mut Screen) {
    let view = screen.frames(1).snapshot().view;
    for cell in view.grid().cells() {
        assert!(screen.get::<Canvas>().shows(cell, Face::of(view.tile(cell))), "{cell:?}");
    }
}

#[test]
fn components_that_are_changed_by_hand_are_painted() {
    let mut screen = Screen::new(Language::English, (800, 600));
    screen.lay(&ONE_TWO_ONE).open(0, 0);
    let [open, covered, other] = [(1, 1), (2, 2), (3, 0)]
        .map(|(row, col)| screen.get::<CellEntities>().get(Cell::new(row, col)));
    screen.world_mut().entity_mut(other).insert(Flagged);
    assert_painted_as_it_is(&mut screen);
    screen.world_mut().entity_mut(other).remove::<Flagged>();
    // As many cells are open as before.
    screen.world_mut().entity_mut(open).remove::<Revealed>();
    screen.world_mut().entity_mut(covered).insert(Revealed);
    assert_painted_as_it_is(&mut screen);
}

#[test]
fn a_board_that_is_restored_is_painted() {
    let mut screen = Screen::new(Language::English, (800, 600));
    screen.lay(&ONE_TWO_ONE).open(0, 0).flag(2, 1).flag(2, 3);
    for key in [ctrl('Z'), KeyCode::F7.into(), ctrl('W'), KeyCode::F3.into(), ctrl('B')] {
        screen.press(key);
        assert_painted_as_it_is(&mut screen);
    }
}
