use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use super::*;
use crate::art::Theme;
use crate::art::{Mood, Painter, Still};
use crate::game::{Cell, Grid, Layout};
use crate::replay::samples::{random_game, recording, replay};
use crate::replay::{Figures, read};

/// What must survive: the clock starts afresh, and the path is summed in another order.
fn lasting(replay: &Replay) -> Figures {
    let figures = Figures::of(&replay.recording);
    Figures { started_ms: 0, path: (figures.path * 100.0).round(), ..figures }
}

#[test]
fn any_game_reads_back_from_evf_with_the_same_figures() {
    for index in 0..400 {
        let game = replay(random_game(index));
        let back = read(&evf::write(&game).unwrap()).unwrap();
        assert_eq!(lasting(&back), lasting(&game), "{index}");
        assert_eq!(back.recording.layout, game.recording.layout);
        assert_eq!(
            (back.player, back.rules, back.started),
            (game.player, game.rules, game.started)
        );
    }
}

#[test]
fn evf_keeps_a_date_that_has_no_time_zone() {
    let local = jiff::civil::date(2018, 4, 17).at(19, 45, 57, 0);
    let game = Replay { started: None, local_start: Some(local), ..replay(random_game(0)) };
    let started = read(&evf::write(&game).unwrap()).unwrap().started.unwrap();
    assert_eq!(jiff::tz::TimeZone::system().to_datetime(started), local);
}

#[test]
fn evf_names_the_rules_that_a_game_was_played_under() {
    use crate::deal::{DealRules, Logic, Luck};
    let (plain, no_guess) = (DealRules::default(), Some(Logic::Any));
    for (rules, mode) in [
        (plain, 4),
        (DealRules { luck: Luck::Fair, ..plain }, 8),
        (DealRules { luck: Luck::Strict, ..plain }, 7),
        (DealRules { no_guess, ..plain }, 5),
        (DealRules { no_guess, luck: Luck::Strict, ..plain }, 6),
        (DealRules { spaced: true, ..plain }, 2),
        (DealRules { max_cluster: Some(3), ..plain }, 2),
        (DealRules { auto_flags: true, ..plain }, 2),
    ] {
        let file = evf::write(&Replay { rules, ..replay(random_game(0)) }).unwrap();
        assert_eq!(file[8..10], [0, mode], "{rules:?}");
        let back = read(&file).unwrap().rules;
        assert_eq!((back.luck, back.no_guess), (rules.luck, rules.no_guess));
    }
}

#[test]
fn plain_mouse_play_is_written_as_it_was_made() {
    let game = replay(recording(&["...*.", ".....", "...*."], "o00 03 R 12 L l r 04 L 14 l"));
    let back = read(&evf::write(&game).unwrap()).unwrap();
    assert_eq!(back.recording.inputs[3..], game.recording.inputs[1..]);
}

#[test]
#[ignore = "needs python3 with the ms_toollib package"]
fn ms_toollib_reads_our_games_with_the_same_figures() {
    let folder = tempfile::tempdir().unwrap();
    let games: Vec<_> = (0..400).map(|index| replay(random_game(index))).collect();
    let paths: Vec<_> =
        (0..games.len()).map(|index| folder.path().join(format!("{index}.evf"))).collect();
    for (game, path) in games.iter().zip(&paths) {
        fs::write(path, evf::write(game).unwrap()).unwrap();
    }
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/toollib_figures.py");
    let output = Command::new("python3").arg(script).args(&paths).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let theirs: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(theirs.len(), games.len());
    for (index, (game, mut theirs)) in games.iter().zip(theirs).enumerate() {
        let ours = Figures::of(&game.recording);
        let path = theirs["path"].take().as_f64().unwrap();
        assert!((path - ours.path).abs() < 0.01, "{index}: {path} and {}", ours.path);
        let expected = json!({
            "player": game.player, "won": ours.won(), "time_ms": ours.time_ms, "path": null,
            "board": [ours.bbbv, ours.bbbv_solved, ours.openings, ours.islands, ours.zini],
            "clicks": [ours.clicks.left, ours.clicks.right, ours.clicks.double],
            "effective": [ours.effective.left, ours.effective.right, ours.effective.double],
        });
        assert_eq!(theirs, expected, "{index}");
    }
}

#[test]
fn a_failed_export_leaves_the_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = replay(recording(&[".*"], "o00"));
    game.recording.layout =
        Layout::from_mines(Grid::new(256, 1).unwrap(), [Cell::new(0, 1)]).unwrap();
    for name in ["old.evf", "old.MBF"] {
        let path = folder.path().join(name);
        fs::write(&path, "precious").unwrap();
        assert!(export(&game, &path, Theme::Light).unwrap_err().to_string().contains("255x255"));
        assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    }
    let taken = folder.path().join("folder.gif");
    fs::create_dir(&taken).unwrap();
    assert_eq!(export(&game, &taken, Theme::Light).unwrap_err().key(), "export-failed");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

/// The width, the last picture as RGBA, and the running time in hundredths of a second.
fn watch(gif: &[u8]) -> (usize, Vec<[u8; 4]>, u32) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut time) = (vec![[0; 4]; width * usize::from(decoder.height())], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        time += u32::from(frame.delay);
        let [left, top, span] = [frame.left, frame.top, frame.width].map(usize::from);
        for (index, pixel) in frame.buffer.as_chunks::<4>().0.iter().enumerate() {
            if pixel[3] > 0 {
                screen[(top + index / span) * width + left + index % span] = *pixel;
            }
        }
    }
    (width, screen, time)
}

#[test]
fn the_gif_ends_on_the_lost_board_with_the_pointer() {
    let game = replay(recording(&["..*.*.*..."], "00 L l 03 R r 04 L l 09"));
    let (width, screen, _) = watch(&animation::write(&game, Theme::Dark.into()).unwrap());
    let expected = Still::sketch(&["01*x!.*..."], Mood::Lost);
    let expected = Painter::new(Theme::Dark.palette(), 24).draw(&expected, 0);
    let mut wrong_pixels = [0; 10];
    for (x, y, art) in expected.enumerate_pixels() {
        let shown = screen[(58 + y as usize) * width + 10 + x as usize];
        wrong_pixels[x as usize / 24] +=
            usize::from((0..3).any(|at| shown[at].abs_diff(art[at]) > 32));
    }
    assert!((30..100).contains(&std::mem::take(&mut wrong_pixels[4])), "the pointer is here");
    assert_eq!(wrong_pixels, [0; 10]);
}

#[test]
fn the_picture_of_a_game_shows_its_end_and_a_record_in_gold() {
    let game = replay(recording(&["..*......."], "o00 o09"));
    let folder = tempfile::tempdir().unwrap();
    for (is_record, mood) in [(false, Mood::Won), (true, Mood::Record)] {
        let path = folder.path().join("won.png");
        export(&game, &path, Appearance { is_record, ..Theme::Light.into() }).unwrap();
        let saved = image::open(&path).unwrap().into_rgb8();
        let board = Still::sketch(&["01F1000000"], mood);
        let board = Painter::new(Theme::Light.palette(), 72).draw(&board, 32);
        assert!(saved.as_raw().ends_with(board.as_raw()), "{mood:?}");
    }
}

#[test]
fn the_gif_runs_in_real_time_for_up_to_a_minute() {
    let seconds_shown = |seconds: u32| {
        let mut game = replay(recording(&[".*."], "o00 o02"));
        game.recording.inputs[1].ms = seconds * 1000;
        watch(&animation::write(&game, Theme::Light.into()).unwrap()).2 / 100
    };
    // The last picture stays for three seconds.
    assert_eq!([10, 4000].map(seconds_shown), [13, 63]);
}
