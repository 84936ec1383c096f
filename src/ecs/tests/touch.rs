use bevy::input::touch::TouchPhase::{self, Canceled, Ended, Moved, Started};
use bevy::prelude::*;

use super::app::{TestApp, WINDOW};
use crate::ecs::preferences::Preferences;
use crate::ecs::{NewGame, Viewport};
use crate::game::Outcome;

fn finger(app: &mut TestApp, id: u64, phase: TouchPhase, position: Vec2) -> &mut TestApp {
    app.event(TouchInput { id, phase, position, window: WINDOW, force: None }).frames(1)
}

fn hold(app: &mut TestApp, (row, col): (u16, u16), frames: usize, end: TouchPhase) -> Vec<String> {
    let place = app.middle_of(row, col);
    finger(finger(app, 7, Started, place), 7, Moved, place + 3.0).frames(frames);
    finger(app, 7, end, place + 3.0).rows()
}

#[test]
fn a_whole_game_is_played_by_finger() {
    let mut app = TestApp::with_layout(&["*..", "...", "..."]);
    app.world_mut().resource_mut::<Preferences>().controls.click_chords = false;
    assert_eq!(hold(&mut app, (2, 2), 5, Canceled), ["...", "...", "..."]);
    assert_eq!(hold(&mut app, (1, 1), 5, Ended), ["...", ".1.", "..."]);
    assert_eq!(hold(&mut app, (0, 0), 60, Ended), ["F..", ".1.", "..."]);
    hold(&mut app, (1, 1), 5, Ended);
    assert_eq!(app.game().outcome(), Some(Outcome::Won));
}

#[test]
fn a_drag_pans_and_a_pinch_zooms_and_neither_opens_a_cell() {
    let mut app = TestApp::new();
    app.send(NewGame::seeded("100x100/2000".parse().unwrap(), 1));
    let (place, step, size) =
        (app.middle_of(50, 50), Vec2::new(48.0, 0.0), app.get::<Viewport>().cell_size());
    finger(finger(&mut app, 1, Started, place), 1, Moved, place + step);
    assert_eq!(app.middle_of(50, 50), place + step);
    finger(finger(&mut app, 2, Started, place), 2, Moved, place - step).frames(60);
    finger(finger(&mut app, 2, Ended, place - step), 1, Ended, place + step);
    assert!(app.get::<Viewport>().cell_size() == 2.0 * size && !app.game().has_started());
}
