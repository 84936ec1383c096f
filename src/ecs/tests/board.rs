use bevy::prelude::*;

use super::app::TestApp;
use crate::deal::{DealRules, Logic, Luck, Seed, deal};
use crate::ecs::board::reveal::Source;
use crate::ecs::job::Jobs;
use crate::ecs::notice::Notices;
use crate::ecs::preferences::Preferences;
use crate::ecs::{Count, NewGame, Play, Position};
use crate::game::{
    Button, Cell, Cells, Field, FirstClick, Input, Layout, Move, Outcome, Pressed, Spec, Tile,
};
use crate::session::{Phase, Setup};

#[test]
fn random_moves_leave_the_entities_and_the_array_equal() {
    let spec: Spec = "8x6/5".parse().unwrap();
    let mut app = TestApp::new();
    for index in 0..60 {
        let seed = Seed { run: 1, index };
        let layout = deal(spec, DealRules::default(), seed, Cell::new(0, 0)).unwrap();
        let mut field = Field::with_layout(layout.clone(), FirstClick::Safe);
        app.send(NewGame::with_layout(layout));
        let mut random = seed.next().random();
        for _ in 0..40 {
            let kinds = [
                Move::Open,
                Move::Chord,
                Move::OpenOrChord,
                Move::Flag,
                Move::CycleMark,
                Move::CycleMark,
            ];
            let mv = kinds[random.below(6)](spec.grid().cell(random.below(48)));
            field.play(mv);
            assert_eq!(app.send(Play::from(mv)).game().outcome(), field.outcome());
            // A win flags the mines, which only the window shows.
            if field.outcome() != Some(Outcome::Won) {
                assert_eq!(
                    (&app.snapshot().view, app.game().mines_left()),
                    (field.view(), field.mines_left())
                );
            }
        }
    }
}

#[test]
fn after_a_redraw_the_components_are_still_the_truth() {
    let layout = Layout::from_rows(&[".*....*.", "....*...", "..*...**"]).unwrap();
    let mut app = TestApp::new();
    app.send(NewGame(Setup::with_layout(layout.clone()).with_luck(Luck::Fair)))
        .open(0, 0)
        .open(0, 1);
    let redrawn = app.snapshot().layout.unwrap();
    assert!(app.game().outcome().is_none() && redrawn != layout && redrawn.spec() == layout.spec());
    let (counts, world) = (redrawn.counts(), app.world_mut());
    for (position, count) in world.query::<(&Position, &Count)>().iter(world) {
        assert_eq!(**count, counts[redrawn.grid().index(**position)]);
    }
    assert_eq!(app.saved().field().view(), &app.snapshot().view);
}

#[test]
fn a_setting_changed_in_mid_game_takes_effect_and_is_recorded() {
    let mut app = TestApp::with_layout(&[".*.*."]);
    let click =
        |app: &mut TestApp, col, button| _ = app.click_at(app.middle_of(0, col), button).frames(1);
    click(&mut app, 0, MouseButton::Left);
    (0..2).for_each(|_| click(&mut app, 1, MouseButton::Right));
    app.world_mut().resource_mut::<Preferences>().controls.question_marks = true;
    (0..2).for_each(|_| click(&mut app, 3, MouseButton::Right));
    let view = app.snapshot().view;
    assert_eq!(view.tiles()[1..4], [Tile::Covered, Tile::Covered, Tile::Question]);
    assert_eq!(app.saved().field().view(), &view);
}

#[test]
fn nothing_looks_pressed_once_no_button_is_held() {
    let mut app = TestApp::with_layout(&[".*."]);
    for (input, pressed) in [
        (Input::Press(Button::Left), Pressed::Cell),
        (Input::Press(Button::Right), Pressed::Block),
        (Input::Release(Button::Right), Pressed::Nothing),
        (Input::Press(Button::Middle), Pressed::Block),
        (Input::Cancel, Pressed::Nothing),
    ] {
        app.send(Play(input, Source::Player));
        assert_eq!(app.game().controller().mouse.pressed(), pressed, "{input:?}");
    }
}

#[test]
fn a_no_guess_board_keeps_its_start_cell_however_often_it_is_played_again() {
    let (rules, start) = (DealRules { no_guess: Some(Logic::Any), ..default() }, Cell::new(2, 7));
    let mut app = TestApp::new();
    app.send(NewGame(Setup::seeded(Spec::EXPERT, rules, Seed::first(Some(1)))));
    app.world_mut()
        .write_message_batch([Move::Open(start), Move::Flag(Cell::new(15, 29))].map(Play::from));
    app.run_until(|app| app.game().has_started());
    assert_eq!(app.game().mines_left(), 98, "a move made during the search lands after it");
    for _ in 0..2 {
        let game = app.press(KeyCode::F3).game();
        assert_eq!(
            (game.phase(), game.marked_start(), game.rules()),
            (Phase::Ready, Some(start), rules)
        );
        app.open(0, 20);
    }
}

#[test]
fn a_job_that_panics_ends_and_says_so() {
    let mut app = TestApp::new();
    let mut job = app.get::<Jobs>().spawn::<()>(|| panic!("on purpose"));
    app.settle();
    assert!(job.poll() && job.value.is_none());
    assert_eq!(app.get::<Notices>().shown().unwrap().key(), "job-failed");
}

#[test]
fn a_job_that_is_dropped_stops_without_a_word() {
    let mut app = TestApp::new();
    drop(app.get::<Jobs>().spawn::<()>(|| {
        loop {
            crate::cancel::checkpoint()
        }
    }));
    assert_eq!(app.settle().get::<Notices>().shown(), None);
}
