//! The events that each system and keyboard layout sends, as winit's source gives them.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::Key;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowTheme, WindowThemeChanged};

use super::app::{ONE_TWO_ONE, TestApp, WINDOW};
use crate::art::Theme;
use crate::ecs::input::shortcut::{Platform, ctrl};
use crate::ecs::modes::mode::Mode;
use crate::ecs::preferences::Preferences;
use crate::ecs::{Autoplay, NewGame, Viewport};
use crate::game::Spec;

fn types<'a>(app: &'a mut TestApp, code: KeyCode, text: &str) -> &'a mut TestApp {
    let key = Key::Character(text.into());
    app.hold(code, key.clone(), true).hold(code, key, false).frames(60)
}

fn cell_size(app: &TestApp) -> f32 {
    app.get::<Viewport>().cell_size()
}

#[test]
fn a_typed_character_wins_over_the_keys_place() {
    let mut app = TestApp::in_ranked_game();
    let (rows, size) = (app.rows(), cell_size(&app));
    let czech_plus = cell_size(types(&mut app, KeyCode::Digit1, "+"));
    let azerty_minus = cell_size(types(&mut app, KeyCode::Digit6, "-"));
    assert!(app.rows() == rows && czech_plus > size && azerty_minus < czech_plus);
    // On AZERTY this stands for the 1 under it.
    assert_eq!(types(&mut app, KeyCode::Digit1, "&").game().spec(), Spec::BEGINNER);
}

#[test]
fn brackets_work_with_altgr_with_option_and_on_a_russian_layout() {
    let mut app = TestApp::new();
    let speed = |app: &mut TestApp| app.get::<Autoplay>().speed;
    let first = speed(app.press(KeyCode::F8).press(']').press(']'));
    let german = (KeyCode::AltRight, Key::AltGraph, KeyCode::Digit9);
    let german_mac = (KeyCode::AltLeft, Key::Alt, KeyCode::Digit6);
    for (code, modifier, place) in [german, german_mac] {
        app.hold(code, modifier.clone(), true);
        assert_ne!(speed(types(&mut app, place, "]").hold(code, modifier, false)), first);
        assert_eq!(speed(types(&mut app, KeyCode::BracketLeft, "х")), first);
    }
}

#[test]
fn a_caps_lock_that_was_made_control_is_control() {
    let mut app = TestApp::in_ranked_game();
    app.hold(KeyCode::CapsLock, Key::Control, true);
    let game = types(&mut app, KeyCode::KeyP, "p").game();
    assert!(!game.is_paused() && !game.is_ranked());
}

#[test]
fn control_and_a_click_flags_on_a_mac_and_only_there() {
    for (platform, modifier, shown) in [
        (Platform::Mac, Key::Control, "F.."),
        (Platform::Mac, Key::Super, "1.."),
        (Platform::Other, Key::Control, "1.."),
    ] {
        let mut app = TestApp::with_layout(&[".*."]);
        app.insert_resource(platform);
        let place = app.frames(5).middle_of(0, 0);
        app.hold(KeyCode::ControlLeft, modifier.clone(), true).point_at(place);
        app.button(MouseButton::Left, Pressed).hold(KeyCode::ControlLeft, modifier, false);
        assert_eq!(app.button(MouseButton::Left, Released).frames(3).rows(), [shown]);
        let other = app.middle_of(0, 2);
        assert!(app.click_at(other, MouseButton::Left).frames(2).rows()[0].ends_with('1'));
    }
}

#[test]
fn a_wheel_zooms_and_a_touchpad_pans_as_far_as_the_fingers_went() {
    use MouseScrollUnit::{Line, Pixel};
    // The cell size's factor, and how far the board went, after some turns of the wheel.
    let scroll = |scale, unit, turns: &[f32]| {
        let mut app = TestApp::new();
        app.world_mut().resource_mut::<Viewport>().scale = scale;
        app.send(NewGame::seeded("200x200/9".parse().unwrap(), 1)).frames(5);
        let (size, place) = (cell_size(&app), app.middle_of(100, 100));
        for &y in turns {
            let wheel = MouseWheel { unit, x: 0.0, y, window: WINDOW, phase: TouchPhase::Moved };
            app.point_at(place).event(wheel).frames(1);
        }
        (cell_size(app.frames(100)) / size, (app.middle_of(100, 100) - place).y.round())
    };
    assert_eq!(scroll(1.0, Line, &[1.0]), (1.25, 0.0));
    assert_eq!(scroll(1.0, Line, &[0.25, 1.0, 0.25]), (1.0, 120.0), "Windows and X11");
    assert_eq!(scroll(2.0, Pixel, &[100.0]), (1.0, 50.0), "Retina");
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut app = TestApp::new();
    let theme = |app: &mut TestApp, theme| {
        app.event(WindowThemeChanged { window: WINDOW, theme })
            .frames(1)
            .get::<Preferences>()
            .palette()
    };
    assert_eq!(theme(&mut app, WindowTheme::Dark), *Theme::Dark.palette());
    assert_eq!(theme(&mut app, WindowTheme::Light), *Theme::Light.palette());
    app.world_mut().resource_mut::<Preferences>().theme = Some(Theme::Classic.into());
    assert_eq!(theme(&mut app, WindowTheme::Dark), *Theme::Classic.palette());
}

#[test]
fn spreadsheet_cells_are_pasted_as_text_when_their_picture_is_no_board() {
    let mut app = TestApp::with_layout(&ONE_TWO_ONE);
    *app.desktop.picture.lock().unwrap() = Some(image::RgbImage::new(200, 60));
    app.set_clipboard("3x2/1\n1\t.\t.\n1\t.\t.\n").press(ctrl('V')).settle();
    assert_eq!((app.mode(), app.rows()), (Mode::Analysis, vec!["1..".into(), "1..".into()]));
}
