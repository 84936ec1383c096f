//! A race against a ghost.

use bevy::prelude::*;

use super::app::TestApp;
use crate::ecs::Clock;
use crate::ecs::board::stage::Stage;
use crate::ecs::input::shortcut::ctrl;
use crate::ecs::modes::duel::{Compare, Duel};
use crate::ecs::modes::replay::{ViewerCommand, Watch};
use crate::ecs::race::Race;
use crate::game::{Cell, Outcome};

/// Four cells that each need a click.
const BOARD: [&str; 1] = [".*.*.*."];

/// Opens the cells from the left, each after so many frames.
fn play<'a>(app: &'a mut TestApp, waits: &[usize]) -> &'a mut TestApp {
    (0..).zip(waits).for_each(|(place, &frames)| _ = app.frames(frames).open(0, 2 * place));
    app
}

#[test]
fn a_race_shows_the_gap_and_the_splits_and_then_where_it_was_lost() {
    let ghost = play(&mut TestApp::with_layout(&BOARD), &[0, 99, 99, 99]).replay();
    let mut app = TestApp::new();
    app.send(Watch::from(ghost.clone())).send(ViewerCommand::Race).frames(2);
    assert!(app.game().marked_start() == Some(Cell::new(0, 0)) && !app.game().is_ranked());

    let gap =
        |app: &mut TestApp| app.get::<Race>().gap(app.game().time_ms(app.get::<Clock>())).unwrap();
    play(&mut app, &[0, 49]).run_until(|app| app.get::<Race>().solved() == 2);
    assert_eq!(app.get::<Race>().splits(), [Some(0), Some(-500), None, None]);
    assert!(gap(app.frames(300)) > 1000);
    app.open(0, 4).open(0, 6).settle();
    assert_eq!(app.game().outcome(), Some(Outcome::Won));

    let own = app.replay().recording.clone();
    app.send(Compare::new(own, ghost.recording.clone()).unwrap())
        .run_until(|app| !app.get::<Duel>().playing);
    let duel = app.get::<Duel>();
    let cells =
        duel.worst_and_best().map(|stretch| duel.cells_of(stretch.unwrap()).collect::<Vec<_>>());
    assert_eq!(cells, [[Cell::new(0, 4)], [Cell::new(0, 6)]]);
    assert!(
        app.press(ctrl('W')).get::<Stage>().grid.is_none()
            && app.world().contains_resource::<Race>()
    );
    assert!(!app.press(KeyCode::F2).frames(1).world().contains_resource::<Race>());
}
