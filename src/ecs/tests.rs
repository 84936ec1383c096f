//! What `tests/` cannot reach through the public surface.

use std::sync::Arc;
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::time::{TimePlugin, TimeUpdateStrategy};

use super::{Command, *};
use crate::deal::{DealRules, Logic, Seed, deal};
use crate::game::{
    Button, Cell, Cells, Field, FirstClick, Input, Layout, Move, Outcome, Point, Pressed, Spec,
    Tile, View,
};
use crate::replay::Replay;
use crate::solver::{Effort, Solver, Strategy};
use crate::{sim, store};

fn app(request: NewGame) -> App {
    let mut app = App::new();
    let frame = TimeUpdateStrategy::ManualDuration(Duration::from_millis(10));
    app.add_plugins((TimePlugin, GamePlugin)).insert_resource(frame);
    send(&mut app, request);
    app
}

fn with_layout(rows: &[&str]) -> App {
    app(NewGame::with_layout(Layout::from_rows(rows).unwrap()))
}

fn send(app: &mut App, message: impl Message) {
    app.world_mut().write_message(message);
    app.update();
}

fn game(app: &App) -> &Game {
    app.world().resource()
}

fn view(app: &mut App) -> View {
    app.world_mut().run_system_once(|game: Res<Game>, looks: Looks| game.view(&looks)).unwrap()
}

fn snapshot(app: &mut App) -> store::SavedGame {
    app.world_mut()
        .run_system_once(|game: Res<Game>, looks: Looks| game.snapshot(&looks))
        .unwrap()
        .unwrap()
}

fn run_until(app: &mut App, done: impl Fn(&World) -> bool) {
    for _ in 0..100_000 {
        if done(app.world()) {
            return;
        }
        std::thread::sleep(Duration::from_micros(200));
        app.update();
    }
    panic!("it never happened");
}

fn open(col: u16) -> Play {
    Move::Open(Cell::new(0, col)).into()
}

fn click(app: &mut App, col: u16, button: Button) {
    let inputs = [
        Input::Pointer(Point::centre_of(Cell::new(0, col))),
        Input::Press(button),
        Input::Release(button),
    ];
    app.world_mut().write_message_batch(inputs.map(Play));
    app.update();
}

#[test]
fn random_moves_leave_the_entities_and_the_array_equal() {
    let spec: Spec = "8x6/5".parse().unwrap();
    let mut app = with_layout(&["."]);
    for index in 0..60 {
        let seed = Seed { run: 1, index };
        let layout = deal(spec, DealRules::default(), seed, Cell::new(0, 0)).unwrap();
        let mut field = Field::with_layout(layout.clone(), FirstClick::Opening);
        send(&mut app, NewGame::with_layout(layout));
        let mut random = seed.next().random();
        for _ in 0..40 {
            let kind = [
                Move::Open,
                Move::Chord,
                Move::OpenOrChord,
                Move::Flag,
                Move::CycleMark,
                Move::CycleMark,
            ];
            let mv = kind[random.below(6)](spec.grid().cell(random.below(48)));
            field.play(mv);
            send(&mut app, Play::from(mv));
            assert_eq!(game(&app).outcome(), field.outcome());
            // A win flags the mines, which only the window shows.
            if field.outcome() != Some(Outcome::Won) {
                assert_eq!(
                    (&view(&mut app), game(&app).mines_left()),
                    (field.view(), field.mines_left())
                );
            }
        }
    }
}

#[test]
fn a_setting_changed_in_mid_game_takes_effect_and_is_recorded() {
    let mut app = with_layout(&[".*.*."]);
    click(&mut app, 0, Button::Left);
    (0..2).for_each(|_| click(&mut app, 1, Button::Right));
    app.world_mut().resource_mut::<Preferences>().controls.question_marks = true;
    (0..2).for_each(|_| click(&mut app, 3, Button::Right));
    assert_eq!(view(&mut app).tiles()[1..4], [Tile::Covered, Tile::Covered, Tile::Question]);
    assert_eq!(snapshot(&mut app).field().view(), &view(&mut app));
}

#[test]
fn nothing_looks_pressed_once_no_button_is_held() {
    let mut app = with_layout(&[".*."]);
    for (input, pressed) in [
        (Input::Press(Button::Left), Pressed::Cell),
        (Input::Press(Button::Right), Pressed::Block),
        (Input::Release(Button::Right), Pressed::Nothing),
        (Input::Press(Button::Middle), Pressed::Block),
        (Input::Cancel, Pressed::Nothing),
    ] {
        send(&mut app, Play(input));
        assert_eq!(game(&app).controller.mouse.pressed(), pressed, "{input:?}");
    }
}

#[test]
fn a_no_guess_board_keeps_its_start_cell_however_often_it_is_played_again() {
    let (rules, start) = (DealRules { no_guess: Some(Logic::Any), ..default() }, Cell::new(2, 7));
    let mut app = app(NewGame::dealt(Spec::EXPERT, rules, Seed::first(Some(1)), true));
    app.world_mut()
        .write_message_batch([Move::Open(start), Move::Flag(Cell::new(15, 29))].map(Play::from));
    run_until(&mut app, |world| world.resource::<Game>().has_started());
    assert_eq!(game(&app).mines_left(), 98, "a move made during the search lands after it");
    for _ in 0..2 {
        send(&mut app, Command::SameBoard);
        assert_eq!(
            (game(&app).phase, game(&app).start, game(&app).rules),
            (Phase::Ready, Some(start), rules)
        );
        send(&mut app, open(20));
    }
}

#[test]
fn a_replay_shows_the_same_board_at_the_same_moment_forward_and_back() {
    let mut app = with_layout(&[".*.*.*."]);
    let mut moments = Vec::new();
    for (col, button) in
        [(0, Button::Left), (1, Button::Right), (2, Button::Left), (5, Button::Left)]
    {
        click(&mut app, col, button);
        moments.push((app.world().resource::<Clock>().ms(), view(&mut app)));
        (0..10).for_each(|_| app.update());
    }
    let played = snapshot(&mut app);
    app.insert_resource(Playback::new(Arc::new(Replay::new(
        played.recording,
        played.rules,
        played.started,
        String::new(),
    ))));
    run_until(&mut app, |world| !world.resource::<Playback>().is_moving());
    assert_eq!((game(&app).role, game(&app).outcome()), (Role::Replay, Some(Outcome::Lost)));
    for moment in [1, 2, 0, 3] {
        app.world_mut().resource_mut::<Playback>().seek(moments[moment].0);
        app.update();
        assert_eq!(view(&mut app), moments[moment].1);
    }
    send(&mut app, Command::TryFromHere);
    assert_eq!(
        (game(&app).role, game(&app).phase, view(&mut app)),
        (Role::Player, Phase::Playing, moments[2].1.clone())
    );
}

#[test]
fn the_players_game_waits_paused_behind_the_showcase() {
    let mut app =
        app(NewGame::dealt(Spec::EXPERT, DealRules::default(), Seed::first(Some(1)), true));
    send(&mut app, open(5));
    let before = view(&mut app);
    send(&mut app, Command::Showcase);
    run_until(&mut app, |world| {
        world.resource::<Game>().role == Role::Showcase && world.resource::<Game>().has_started()
    });
    send(&mut app, Command::Leave);
    assert_eq!((view(&mut app), game(&app).paused, game(&app).ranked), (before, true, true));
    assert!(
        !app.world().contains_resource::<Showcase>() && !app.world().resource::<Autoplay>().active
    );
}

#[test]
fn the_showcase_wins_the_same_games_as_the_simulator_at_any_speed() {
    let (spec, rules, games) = ("8x8/14".parse().unwrap(), DealRules::default(), 12);
    let mut solver = Solver::new(Strategy::Best, Effort::default());
    let mut wins = 0;
    let expected: Vec<_> = (0..games)
        .map(|index| {
            let outcome =
                sim::play(&mut solver, spec, rules, Seed { run: 3, index }, |_, _, cell| {
                    Some(cell)
                });
            wins += u64::from(outcome == Ok(Some(Outcome::Won)));
            wins
        })
        .collect();
    assert!((1..games).contains(&wins));
    for speed in [Speed::FLAT_OUT, Speed(20.0)] {
        let mut app = with_layout(&["."]);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1)))
            .insert_resource(Showcase::new(spec, rules, Seed::first(Some(3)), Some(games)))
            .insert_resource(Autoplay::new(Strategy::Best, speed));
        run_until(&mut app, |world| world.resource::<Showcase>().is_complete());
        let progress = &app.world().resource::<Showcase>().progress;
        assert_eq!(progress.iter().map(|tally| tally.wins).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_pause_at_high_speed_shows_one_move_with_its_reason() {
    let mut app = app(NewGame::seeded(Spec::EXPERT, 3));
    // The clock stands still, so the second plan is never due.
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
        .insert_resource(Autoplay::new(Strategy::Best, Speed(300.0)));
    let plan = |world: &World| {
        let (plan, _) = world.resource::<Autoplay>().plan.as_ref()?;
        Some((plan.moves.len(), plan.reason.is_some()))
    };
    send(&mut app, Command::Autoplay);
    run_until(&mut app, |world| plan(world).is_some_and(|(moves, _)| moves > 1));
    send(&mut app, Command::Pause);
    run_until(&mut app, |world| plan(world).is_some());
    assert_eq!(plan(app.world()), Some((1, true)));
}
