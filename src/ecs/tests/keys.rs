//! The player's own keys, the flag mode, and starting again after a loss.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::WindowOccluded;

use super::app::{ONE_TWO_ONE, TestApp, WINDOW};
use crate::ecs::input::bindings::Bindings;
use crate::ecs::input::cursor::KeyboardCursor;
use crate::ecs::input::own_keys::{Rebind, Rebinding};
use crate::ecs::input::shortcut::{KeyName, Shortcut, ctrl};
use crate::ecs::notice::Notices;
use crate::ecs::preferences::Preferences;
use crate::ecs::restart::SkippedLoss;
use crate::game::{Cell, Outcome};
use crate::replay::Figures;
use crate::session::Phase;
use crate::store::Restart;

fn with_settings(text: &str) -> TestApp {
    let app = TestApp::new();
    std::fs::write(app.folder.path().join("settings.toml"), text).unwrap();
    app.restart()
}

fn keys_of(app: &TestApp, id: &str) -> Vec<String> {
    let row = app.get::<Bindings>().iter().find(|row| row.id == id).unwrap();
    row.keys.iter().filter_map(|key| key.name()).collect()
}

#[test]
fn own_keys_replace_the_defaults_and_take_them_from_other_commands() {
    let mut app = with_settings(
        "[keys]\nflag = \"J\"\nnew_game = [\"f2\", \"space\", \"mouse-back\", \"mouse-middle\"]",
    );
    assert_eq!((keys_of(&app, "open"), app.get::<Notices>().shown()), (vec!["enter".into()], None));
    for restart in [
        KeyCode::Space.into(),
        KeyName::Mouse(MouseButton::Back).into(),
        Shortcut::from(KeyName::Mouse(MouseButton::Middle)),
    ] {
        let place = app.lay(&["*.", "..", "*."]).open(0, 1).middle_of(0, 0);
        assert_eq!(app.point_at(place).press('F').rows()[0], ".1");
        assert_eq!(app.press('J').rows()[0], "F1");
        assert_eq!(app.press(restart).game().phase(), Phase::Ready);
    }
}

#[test]
fn a_bad_name_is_reported_with_its_cause_and_the_other_keys_work() {
    for (line, cause) in [
        ("flag = [\"spacebar\"]", "spacebar"),
        ("flagg = [\"k\"]", "flagg"),
        ("flag = 5.5", "keys.flag"),
        ("flag = [\"k\"]\nopen = [\"k\"]", "open"),
    ] {
        let app = with_settings(&format!("[keys]\nchord = [\"j\"]\n{line}"));
        let said = app.get::<Notices>().shown().unwrap().say(default());
        assert!(said.contains(cause), "{said}");
        assert!(keys_of(&app, "chord") == ["j"] && !keys_of(&app, "flag").is_empty(), "{line}");
    }
}

#[test]
fn a_clash_is_settled_on_the_keys_page_and_the_choice_is_kept() {
    let mut app = TestApp::new();
    app.press(KeyCode::F5).send(Rebind::Listen("flag")).press(KeyCode::F2);
    assert_eq!(*app.get::<Rebinding>(), Rebinding::Clash("flag", KeyCode::F2.into()));
    assert_eq!(keys_of(app.send(Rebind::Cancel), "flag"), ["f"]);
    app.send(Rebind::Listen("flag"))
        .press('C')
        .send(Rebind::Take)
        .send(Rebind::Remove("flag", 'F'.into()));
    // Beginner and the analysis board's 1 have a key in common, and both keep it.
    app.send(Rebind::Listen("beginner")).press('B').press(KeyCode::F5).frames(200).settle();
    let mut app = app.restart();
    let keys = ["flag", "chord", "beginner", "put_1"].map(|id| keys_of(&app, id).join(" "));
    assert_eq!(
        (keys, app.get::<Notices>().shown()),
        (["c", "", "b 1", "1"].map(String::from), None)
    );
    assert_eq!(keys_of(app.send(Rebind::Reset).frames(1), "chord"), ["c"]);
}

#[test]
fn rows_with_one_id_are_one_command() {
    let app = TestApp::new();
    let bindings = app.get::<Bindings>();
    for row in bindings.iter() {
        let first = bindings.commands().find(|command| command.id == row.id).unwrap();
        assert_eq!((&first.name, &first.keys), (&row.name, &row.keys));
    }
}

#[test]
fn keys_act_under_whichever_of_the_mouse_and_the_cursor_moved_last() {
    let mut app = TestApp::with_layout(&ONE_TWO_ONE);
    let [corner, mine, other] = [(0, 0), (2, 1), (3, 4)].map(|(row, col)| app.middle_of(row, col));
    // All in one frame: each key acts where the pointer was at its moment.
    app.point_at(corner).tap(KeyCode::Space).point_at(mine).tap('F').point_at(other).frames(3);
    assert_eq!(app.rows()[2..], [".F...", "....."]);
    app.press(KeyCode::ArrowUp).press(KeyCode::ArrowUp).press(KeyCode::ArrowLeft).press('F');
    assert_eq!(app.rows()[2..], [".F.F.", "....."]);
    assert_eq!(app.point_at(mine).press('F').rows()[2], "...F.");
    let clicks = Figures::of(&app.replay().recording).clicks;
    assert_eq!([clicks.left, clicks.right], [1, 3]);
}

#[test]
fn the_keys_in_the_places_of_w_and_a_move_on_azerty() {
    let mut app = TestApp::with_layout(&ONE_TWO_ONE);
    let start = app.press(KeyCode::ArrowUp).get::<KeyboardCursor>().cell;
    for (place, typed) in [(KeyCode::KeyW, "z"), (KeyCode::KeyA, "q")] {
        app.hold(place, Key::Character(typed.into()), true).frames(2);
    }
    assert_eq!(app.get::<KeyboardCursor>().cell, Cell::new(start.row - 1, start.col - 1));
}

#[test]
fn a_whole_game_is_played_with_one_button_in_the_flag_mode() {
    let mut app = TestApp::with_layout(&["*..", "...", "..."]);
    let click = |app: &mut TestApp, row, col| {
        let place = app.middle_of(row, col);
        app.click_at(place, MouseButton::Left).frames(1).rows()
    };
    assert_eq!(click(app.press('X'), 1, 1), ["...", ".1.", "..."]);
    assert_eq!(click(&mut app, 0, 0), ["F..", ".1.", "..."]);
    let place = app.middle_of(0, 1);
    assert_eq!(app.click_at(place, MouseButton::Right).frames(1).rows()[0], "F1.");
    click(&mut app, 1, 1);
    assert_eq!(app.game().outcome(), Some(Outcome::Won));
}

#[test]
fn a_loss_gives_way_at_once_and_is_still_recorded() {
    for (when, first, restarts) in [
        (Restart::Early, (2, 2), true),
        (Restart::Early, (0, 0), false),
        (Restart::Always, (0, 0), true),
        (Restart::Never, (2, 2), false),
    ] {
        let mut app = TestApp::with_layout(&ONE_TWO_ONE);
        app.world_mut().resource_mut::<Preferences>().restart_on_loss = when;
        app.open(first.0, first.1).open(2, 1).settle();
        assert_eq!(
            [app.game().phase() == Phase::Ready, app.get::<SkippedLoss>().0.is_some()],
            [restarts; 2],
            "{when:?}"
        );
        assert_eq!(app.totals(), (1, 0));
    }
}

#[test]
fn minimising_pauses_and_quitting_works_through_a_dialog() {
    let mut app = TestApp::in_ranked_game();
    assert!(
        app.event(WindowOccluded { window: WINDOW, occluded: true }).frames(1).game().is_paused()
    );
    assert_eq!(
        app.press(KeyCode::F1).tap(ctrl('Q')).frames(1).should_exit(),
        Some(AppExit::Success)
    );
}
