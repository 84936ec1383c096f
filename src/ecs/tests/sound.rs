use bevy::prelude::*;

use super::app::{FRAME, TestApp};
use crate::ecs::Play;
use crate::ecs::input::shortcut::ctrl;
use crate::ecs::modes::learn::Activity;
use crate::ecs::modes::play::PlayCommand;
use crate::ecs::modes::showcase::{Act, StartShowcase};
use crate::ecs::preferences::Preferences;
use crate::ecs::program::Start;
use crate::ecs::sound::{PREPARE_INTERVAL, PlaySound, PrepareOutput, Sounds};
use crate::game::{Cell, Move};
use crate::sound::Sound::{self, *};
use crate::sound::{Cue, Mixer};

/// The cues of each frame.
#[derive(Resource, Default)]
struct Heard(Vec<Vec<Cue>>);

fn listening() -> TestApp {
    TestApp::start(tempfile::tempdir().unwrap().into(), Start::Usual, |app| {
        let listen = |mut sounds: MessageReader<PlaySound>, mut heard: ResMut<Heard>| {
            heard.0.push(sounds.read().map(|sound| **sound).collect());
        };
        app.init_resource::<Heard>().add_systems(Update, listen.after(Sounds));
    })
}

fn frames(app: &mut TestApp) -> Vec<Vec<Cue>> {
    std::mem::take(&mut app.world_mut().resource_mut::<Heard>().0)
}

fn sounds(app: &mut TestApp) -> Vec<Sound> {
    frames(app).concat().iter().map(|cue| cue.sound).collect()
}

/// The root mean square of the loudest half second.
fn loudness(frames: &[Vec<Cue>]) -> f32 {
    const RATE: u32 = 8000;
    let (mut mixer, mut powers) = (Mixer::new(RATE), Vec::new());
    for cues in frames {
        cues.iter().for_each(|&cue| mixer.play(cue));
        let samples = mixer.by_ref().take((FRAME * RATE).as_secs() as usize);
        powers.push(samples.flatten().map(|sample| sample * sample).sum::<f32>());
    }
    let half_seconds = powers.windows(50).map(|window| window.iter().sum::<f32>() / RATE as f32);
    half_seconds.fold(0.0, f32::max).sqrt()
}

#[test]
fn each_move_has_its_sound_in_its_own_frame() {
    let mut app = listening();
    app.lay(&["....*..", ".......", ".......", "....*.."]);
    assert_eq!(sounds(app.open(0, 0)), [Flood { cells: 16 }]);
    assert_eq!(sounds(app.flag(0, 4).flag(0, 4).flag(0, 4)), [Flag, Unflag, Flag]);
    assert_eq!(sounds(app.send(Play::from(Move::Chord(Cell::new(0, 3))))), [Chord]);
    assert_eq!(sounds(app.open(0, 0).open(2, 4)), [Open]);
    assert_eq!(sounds(app.open(0, 6)), [Open, Win]);
}

#[test]
fn a_record_is_heard_once() {
    let mut app = listening();
    app.send(PlayCommand::Deal("2x2/0".parse().unwrap(), default())).settle();
    assert_eq!(sounds(app.open(0, 0).settle()), [Open, Win, Record]);
    assert_eq!(sounds(app.press(KeyCode::F7).press(ctrl('W')).settle()), []);
}

#[test]
fn the_mines_go_off_one_by_one_from_where_they_lie() {
    let mut app = listening();
    let heard = frames(app.lay(&["*.*.*.*"]).open(0, 0).frames(60)).concat();
    assert!(heard.iter().map(|cue| cue.sound).eq([Blast, Mine, Mine, Mine, Mine]));
    assert!(heard[1..].is_sorted_by(|one, next| one.pan < next.pan));
    assert!(heard[0].pan < -0.5 && heard[4].pan > 0.5);
}

#[test]
fn a_game_that_is_restored_is_silent() {
    let mut app = listening();
    app.lay(&[".*.*.*."]).open(0, 0).flag(0, 1).open(0, 2);
    assert_eq!(sounds(&mut app), [Open, Flag, Open]);
    assert_eq!(sounds(app.press(ctrl('Z')).press(KeyCode::F7).press(ctrl('W')).settle()), []);
}

#[test]
fn a_lesson_says_right_and_wrong() {
    let mut app = listening();
    assert_eq!(sounds(app.practise(Activity::Puzzles(None)).miss_task()), [Wrong]);
    assert_eq!(sounds(app.solve_task()).last(), Some(&Right));
}

#[test]
fn the_mute_key_and_the_volume_work_and_are_kept() {
    let mut app = listening();
    assert_eq!(sounds(app.press('M').flag(0, 0)), []);
    let usual = frames(app.press('M').flag(0, 1)).concat()[0].gain;
    app.world_mut().resource_mut::<Preferences>().volume /= 2;
    assert_eq!(frames(app.frames(1)).concat()[0].gain, usual / 4.0);
    app.press('M').frames(60).settle();
    assert!(app.restart().get::<Preferences>().muted);
}

#[test]
fn the_output_is_made_ready_while_the_player_is_active_and_the_sound_is_on() {
    let mut app = TestApp::new();
    let is_prepared = |app: &mut TestApp| {
        app.point_at(Vec2::ONE).frames(1);
        app.world_mut().resource_mut::<Messages<PrepareOutput>>().drain().count() > 0
    };
    let a_while = PREPARE_INTERVAL.div_duration_f32(FRAME) as usize + 1;
    assert!(is_prepared(&mut app));
    assert!(!is_prepared(&mut app));
    assert!(is_prepared(app.frames(a_while)));
    assert!(!is_prepared(app.press('M').frames(a_while)));
}

#[test]
fn a_thousand_mines_and_flat_out_autoplay_are_no_louder_than_one_loss() {
    let mut app = listening();
    let one_loss = loudness(&frames(app.lay(&["*.*"]).open(0, 0).frames(100)));
    let row = ".*".repeat(25);
    let thousand = frames(app.lay(&[row.as_str(); 40]).open(0, 1).frames(250));
    assert!(thousand.concat().len() > 50 && loudness(&thousand) < 1.3 * one_loss);

    let board = Some(("9x9/10".parse().unwrap(), default()));
    app.send(StartShowcase { board, act: Some(Act::Game), seed: Some(1), ..default() });
    (0..10).for_each(|_| _ = app.press(']'));
    let showcase = frames(app.frames(400));
    assert!(showcase.concat().len() > 10 && loudness(&showcase) < 1.3 * one_loss);
    assert!(showcase.concat().len() < 120, "at most 30 sounds a second");
}
