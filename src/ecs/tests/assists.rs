use bevy::prelude::*;

use super::app::TestApp;
use crate::deal::{DealRules, Seed};
use crate::ecs::NewGame;
use crate::ecs::input::shortcut::ctrl;
use crate::ecs::modes::play::PlayCommand;
use crate::ecs::modes::replay::Watch;
use crate::game::{Cell, Cells, Field, Layout, Move, Outcome, Spec, Tile};
use crate::session::Setup;

fn rules(auto_flags: bool, auto_chords: bool) -> DealRules {
    DealRules { auto_flags, auto_chords, ..default() }
}

fn assisted(rows: &[&str], rules: DealRules) -> TestApp {
    let (mut app, mut setup) =
        (TestApp::new(), Setup::with_layout(Layout::from_rows(rows).unwrap()));
    setup.rules = rules;
    app.send(NewGame(setup));
    app
}

/// Sweeps the whole board until nothing changes.
fn sweep(field: &mut Field, rules: DealRules) {
    let (grid, before) = (field.grid(), field.view().clone());
    for cell in grid.cells() {
        let mut covered = grid.neighbours(cell);
        covered.retain(|cell| !matches!(field.tile(*cell), Tile::Open(_)));
        if rules.auto_flags && field.tile(cell) == Tile::Open(covered.len() as u8) {
            covered.retain(|cell| field.can_open(*cell));
            covered.into_iter().for_each(|mine| _ = field.play(Move::Flag(mine)));
        }
        if rules.auto_chords {
            field.play(Move::Chord(cell));
        }
    }
    if *field.view() != before {
        sweep(field, rules);
    }
}

#[test]
fn the_assists_play_all_that_single_numbers_give() {
    let (mut app, mut flags) = (TestApp::new(), 0);
    for seed in 0..30 {
        let rules = rules(true, seed % 2 == 0);
        app.send(NewGame(Setup::seeded(Spec::EXPERT, rules, Seed::first(Some(seed)))));
        let played = app.open(8, 15).snapshot();
        let mut field = Field::with_layout(played.layout.unwrap(), rules.first_click);
        field.play(Move::Open(Cell::new(8, 15)));
        sweep(&mut field, rules);
        assert_eq!(&played.view, field.view(), "seed {seed}");
        flags += field.flags();
    }
    assert!(flags > 100);
}

#[test]
fn a_flag_sets_off_a_chord_and_a_wrong_one_loses() {
    let start = || assisted(&[".*..", "...*"], rules(false, true));
    assert_eq!(start().open(0, 0).flag(0, 1).rows(), ["1F2.", "112."]);
    assert_eq!(start().open(0, 0).flag(1, 0).game().outcome(), Some(Outcome::Lost));
}

#[test]
fn an_undo_a_restart_and_a_replay_take_the_assists_moves_with_the_players() {
    let mut app = assisted(&["..*.*.", "..*.*."], rules(true, true));
    let first = app.open(0, 0).frames(5).rows();
    assert_eq!(first, ["02F...", "02F..."]);
    let second = app.open(0, 3).frames(5).open(1, 3).frames(5).rows();
    assert_eq!(second, ["02F4F.", "02F4F."]);
    assert_eq!(app.press(ctrl('Z')).press(ctrl('Z')).rows(), first);
    let mut app = app.restart();
    assert_eq!(app.press('P').open(0, 3).open(1, 3).rows(), second);
    let replay = app.replay();
    assert_eq!(app.send(Watch::from(replay)).settle().frames(300).rows(), second);
}

#[test]
fn assisted_games_have_records_of_their_own() {
    let (mut app, spec) = (TestApp::new(), "9x9/0".parse().unwrap());
    let kinds = [rules(false, false), rules(true, false)];
    for rules in kinds {
        app.send(PlayCommand::Deal(spec, rules)).settle().open(0, 0).settle();
    }
    let boards = app.records(|records| records.boards());
    assert!(boards.iter().map(|board| (board.rules, board.wins)).eq(kinds.map(|rules| (rules, 1))));
}
