use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::app::{ONE_TWO_ONE, TestApp};
use crate::deal::Luck;
use crate::ecs::aids::aid::UseAid;
use crate::ecs::aids::explanation::Explanation;
use crate::ecs::aids::pages::{Page, Picture, Tone};
use crate::ecs::aids::speed::Speed;
use crate::ecs::dialog::Dialog;
use crate::ecs::input::bindings::{Bindings, Group};
use crate::ecs::input::shortcut::{Platform, ctrl};
use crate::ecs::modes::mode::Mode;
use crate::ecs::notice::reading_time;
use crate::ecs::preferences::Preferences;
use crate::ecs::{Autoplay, NewGame};
use crate::game::{Cell, Layout, Spec};
use crate::session::{Aid, Setup};
use crate::text::Language;

fn page(app: &TestApp) -> Option<&Page> {
    app.get::<Explanation>().page()
}

#[test]
fn every_aid_unranks_and_is_in_the_help_and_in_the_manual() {
    let manual = include_str!("../../../docs/playing.md");
    for aid in Aid::ALL {
        let mut app = TestApp::in_ranked_game();
        app.world_mut().resource_mut::<Preferences>().aids_explained = true;
        let bindings = app.get::<Bindings>();
        let binding = bindings.of(&UseAid(aid)).unwrap();
        assert_eq!(bindings.iter().filter(|row| row.group == Group::Aids).count(), Aid::ALL.len());
        let (key, name) = (binding.keys[0], aid.name().say(Language::English));
        let label = key.label(Platform::Other).say(default());
        assert!(manual.contains(&format!("| {name} | {label} |")), "{name}");
        assert!(!app.press(key).press(ctrl('W')).game().is_ranked(), "{name}");
    }
}

#[test]
fn the_first_time_that_a_slip_could_cost_a_ranking_there_is_a_way_back() {
    let mut app = TestApp::in_ranked_game();
    for (key, aid) in
        [(KeyCode::F7.into(), Aid::Analysis), (ctrl('C'), Aid::Copy), (ctrl('H'), Aid::Hint)]
    {
        assert_eq!(app.press(key).settle().dialog(), Dialog::AidWarning(aid));
        app.send(Dialog::None).settle();
        assert!(app.mode() == Mode::Play && app.game().is_ranked() && app.clipboard().is_none());
    }
}

#[test]
fn there_is_no_warning_where_nothing_is_at_stake() {
    let mut app = TestApp::new();
    assert_eq!(app.press(KeyCode::F7).mode(), Mode::Analysis);
    assert!(app.press(ctrl('W')).game().is_ranked());
}

#[test]
fn a_hint_gives_the_place_then_the_numbers_then_the_proof_and_goes_with_the_next_move() {
    let mut app = TestApp::with_layout(&ONE_TWO_ONE);
    app.open(0, 0).press(ctrl('H')).settle();
    assert!(matches!(page(&app).unwrap().picture, Picture::Region(_)));
    let second = page(app.press(ctrl('H'))).unwrap();
    assert!(matches!(second.picture, Picture::Numbers(_)));
    assert!(second.title.as_ref().unwrap().key().starts_with("pattern-"));
    let Picture::Slide(_, goal) = page(app.press(ctrl('H'))).unwrap().picture else {
        panic!("no proof")
    };
    assert!([0, 2, 4].map(|col| Cell::new(2, col)).contains(&goal));
    assert!(matches!(page(app.press('Q')).unwrap().picture, Picture::Numbers(_)));
    assert!(page(app.open(goal.row, goal.col)).is_none());
}

#[test]
fn with_nothing_safe_a_hint_says_so_before_it_gives_the_guesses() {
    let mut app = TestApp::with_layout(&[".*..", "...*"]);
    app.open(0, 0).press(ctrl('H')).settle();
    assert_eq!(page(&app).unwrap().sentence.key(), "hint-none-safe");
    let Picture::Guesses(guesses) = &page(app.press(ctrl('H'))).unwrap().picture else {
        panic!("no guesses")
    };
    assert!(guesses.len() > 1 && guesses.iter().all(|guess| guess.exact && guess.win.is_some()));
}

#[test]
fn a_first_click_that_no_rule_protects_is_shown_as_a_guess() {
    let is_guess =
        |app: &TestApp| matches!(page(app).unwrap().picture, Picture::Cell(_, Tone::Guess));
    let mut app = TestApp::new();
    app.world_mut().resource_mut::<Preferences>().aids_explained = true;
    assert!(!is_guess(app.press(ctrl('H')).settle()));
    app.lay(&["*...", "...."]);
    assert!(is_guess(app.press(ctrl('H')).settle()));
    assert!(is_guess(app.press(ctrl('G')).run_until(|app| page(app).is_some())));
}

#[test]
fn a_hint_quotes_no_risk_for_a_guess_that_will_be_forgiven() {
    let layout = Layout::from_rows(&[".*..", "...*"]).unwrap();
    let mut app = TestApp::new();
    app.send(NewGame(Setup::with_layout(layout).with_luck(Luck::Fair)));
    app.open(0, 0).press(ctrl('H')).settle();
    assert_eq!(page(&app).unwrap().sentence.key(), "luck-outlook-guess");
    let last = page(app.press(ctrl('H')).press(ctrl('H'))).unwrap();
    assert!(last.sentence.key() == "guess-forgiven" && last.lead.is_none());
}

#[test]
fn a_loss_on_a_certain_mine_draws_the_proof() {
    let mut app = TestApp::with_layout(&ONE_TWO_ONE);
    let page = page(app.open(0, 0).open(2, 1).settle()).unwrap();
    assert!(matches!(page.picture, Picture::Slide(_, goal) if goal == Cell::new(2, 1)));
    assert!(page.lead.as_ref().unwrap().say(Language::English).contains("showed this mine"));
}

#[test]
fn a_pause_at_high_speed_shows_the_next_move_with_its_reason() {
    let mut app = TestApp::new();
    // The clock stands still, so only the first move is ever due.
    app.send(NewGame::seeded(Spec::EXPERT, 3))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
    app.world_mut().resource_mut::<Autoplay>().speed = Speed::Steady(300.0);
    app.press(ctrl('G')).run_until(|app| app.game().has_started()).settle();
    assert!(page(&app).is_none());
    assert!(matches!(page(app.press('P').settle()).unwrap().picture, Picture::Slide(..)));
}

#[test]
fn the_commentary_leaves_each_sentence_up_for_long_enough_to_read() {
    let mut app = TestApp::with_layout(&ONE_TWO_ONE);
    app.open(0, 0).world_mut().resource_mut::<Autoplay>().speed = Speed::Commentary;
    app.press(ctrl('G')).run_until(|app| page(app).is_some());
    let (sentence, rows) = (page(&app).unwrap().sentence.clone(), app.rows());
    let said = page(&app).unwrap().lead.iter().chain([&sentence]);
    let frames =
        said.map(reading_time).sum::<Duration>().min(Duration::from_millis(4500)).as_millis()
            as usize
            / 10;
    assert!(page(app.frames(frames - 1)).unwrap().sentence == sentence && app.rows() == rows);
    assert!(app.frames(2).rows() != rows);
}
