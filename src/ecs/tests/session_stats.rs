//! The session's panel, and what a speed player can set.

use bevy::prelude::*;

use super::app::TestApp;
use crate::ecs::aids::explanation::Explanation;
use crate::ecs::modes::play::PlayCommand;
use crate::ecs::preferences::Preferences;
use crate::ecs::report::FiguresShown;
use crate::ecs::session_stats::SessionStats;

#[test]
fn the_panel_is_remembered_and_counts_the_days_games() {
    let mut app = TestApp::new();
    app.press(KeyCode::F6).settle();
    let mut app = app.restart();
    assert!(app.frames(2).get::<FiguresShown>().now);
    for games in 1..=5 {
        app.send(PlayCommand::Deal("3x3/8".parse().unwrap(), default()))
            .frames(2)
            .open(1, 1)
            .settle();
        let day = app.settle().get::<SessionStats>().day.as_ref().unwrap();
        assert_eq!(
            (day.totals.started, day.totals.won, day.games.len() as u32),
            (games, games, games)
        );
        assert_eq!(day.career.averages[0].now.is_some(), games == 5);
    }
}

#[test]
fn clicks_are_counted_as_they_are_made() {
    let mut app = TestApp::with_layout(&[".*.*.*."]);
    let clicks = |app: &mut TestApp| {
        app.settle().get::<SessionStats>().clicks.map(|clicks| (clicks.left, clicks.right))
    };
    assert_eq!(clicks(app.press(KeyCode::F6)), None);
    assert_eq!(clicks(app.open(0, 0)), Some((1, 0)));
    assert_eq!(clicks(app.flag(0, 1).open(0, 2).open(0, 2)).map(|it| it.1), Some(1));
    assert_eq!(clicks(app.send(PlayCommand::Restart)), None);
}

#[test]
fn a_loss_need_not_be_explained() {
    for explain_loss in [true, false] {
        let mut app = TestApp::with_layout(&[".*.*.*."]);
        app.world_mut().resource_mut::<Preferences>().explain_loss = explain_loss;
        app.open(0, 0).open(0, 1).settle();
        assert_eq!(app.get::<Explanation>().is_blank(), !explain_loss);
    }
}
