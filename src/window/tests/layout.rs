//! No text is cut off or covered, on any screen, in either language, from 640x480 to 4K, nor at twice
//! the scale on a screen of 1366x768.

use bevy::prelude::{KeyCode, default};
use bevy_egui::egui::epaint::ClippedShape;
use bevy_egui::egui::{Color32, Rect, Shape};

use super::screen::Screen;
use crate::ecs::input::shortcut::ctrl;
use crate::ecs::modes::learn::Activity;
use crate::ecs::modes::mode::Mode;
use crate::ecs::modes::play::PlayCommand;
use crate::ecs::tests::app::ONE_TWO_ONE;
use crate::text::{Language, phrase};

/// Names each text that is cut at its sides, or that something later lies on. A list that scrolls
/// may cut its first and its last line.
pub(super) fn flaws(shapes: &[ClippedShape], window: Rect) -> Vec<String> {
    let (mut seen, mut flaws) = (Vec::<(&str, Rect)>::new(), Vec::new());
    for ClippedShape { clip_rect, shape } in shapes {
        let (name, rect) = match shape {
            // What lies behind a dialog is not meant to be read.
            Shape::Rect(veil) if veil.rect.contains_rect(window) => {
                seen.clear();
                continue;
            }
            Shape::Rect(plate) if plate.fill.is_opaque() => ("a surface", plate.rect),
            Shape::Text(text)
                if !text.galley.text().trim().is_empty()
                    && text.fallback_color != Color32::TRANSPARENT =>
            {
                let (name, rect) = (text.galley.text(), text.visual_bounding_rect());
                let room = clip_rect.expand(1.0).intersect(window);
                let is_cut = rect.left() < room.left() || rect.right() > room.right();
                let is_outside =
                    clip_rect.intersects(rect) && !window.contains_rect(rect.intersect(*clip_rect));
                if text.galley.elided || is_cut || is_outside {
                    flaws.push(format!("{name:?} is cut"));
                }
                // A sentence leaves gaps for its chips, which are drawn first.
                let sections = &text.galley.job.sections;
                if sections.iter().any(|section| section.format.color == Color32::TRANSPARENT) {
                    seen.retain(|(below, _)| below.len() > 1);
                }
                (name, rect)
            }
            _ => continue,
        };
        let rect = rect.intersect(*clip_rect).shrink(1.5);
        let covered = seen.iter().filter(|(_, below)| rect.is_positive() && below.intersects(rect));
        flaws.extend(covered.map(|(below, _)| format!("{below:?} lies under {name:?}")));
        if matches!(shape, Shape::Text(_)) && rect.is_positive() {
            seen.push((name, rect));
        }
    }
    flaws
}

/// A screen's name, and the way to it from the one before.
type Stop = (&'static str, fn(&mut Screen));

const TOUR: &[Stop] = &[
    ("start", |_| ()),
    ("notice", |it| _ = it.press(ctrl('V'))),
    ("hint", |it| _ = it.lay(&ONE_TWO_ONE).open(0, 0).press(ctrl('H'))),
    ("proof", |it| _ = it.press(ctrl('H')).press(ctrl('H'))),
    ("pause", |it| _ = it.press('P')),
    ("loss", |it| _ = it.press('P').open(2, 1)),
    ("replay", |it| _ = it.press(ctrl('R'))),
    ("pace", |it| {
        it.press(KeyCode::F6).frames(3);
        it.click(phrase!("figures-pace"));
    }),
    ("analysis", |it| _ = it.press(ctrl('W')).press(KeyCode::F7)),
    ("record", |it| {
        _ = it.send(PlayCommand::Deal("3x3/8".parse().unwrap(), default())).frames(2).open(1, 1)
    }),
    ("figures", |it| _ = it.press(KeyCode::F6)),
    ("session", |it| _ = it.click(phrase!("session"))),
    ("export", |it| _ = it.press(ctrl('S'))),
    ("help", |it| _ = it.press(KeyCode::F1)),
    ("history", |it| _ = it.press(KeyCode::F4)),
    ("career", |it| _ = it.click(phrase!("history-career"))),
    ("settings", |it| _ = it.press(KeyCode::F5)),
    ("play", |it| _ = it.click(phrase!("settings-play"))),
    ("keys", |it| _ = it.click(phrase!("settings-keys"))),
    ("daily", |it| _ = it.press(KeyCode::F9)),
    ("menu", |it| _ = it.press(KeyCode::F10)),
    ("boards", |it| _ = it.click(phrase!("menu-choose-board"))),
    ("learn", |it| _ = it.press(KeyCode::Escape).frames(2).press(ctrl('L'))),
    ("puzzles", |it| _ = it.click(phrase!("learn-puzzles"))),
    ("sprint", |it| _ = it.click(phrase!("learn-sprint"))),
    ("lesson", |it| _ = it.practise(Activity::lesson(3))),
    ("showcase", |it| _ = it.press(KeyCode::F8)),
    ("options", |it| _ = it.click(phrase!("showcase-options"))),
    ("wall", |it| _ = it.click(phrase!("act-wall"))),
];

#[test]
fn no_text_is_cut_or_covered() {
    let mut found = Vec::new();
    for (language, size) in Language::ALL
        .into_iter()
        .flat_map(|it| [(it, (640, 480)), (it, (683, 352)), (it, (3840, 2160))])
    {
        let mut screen = Screen::new(language, size);
        for (name, go) in TOUR {
            go(&mut screen);
            // The showcase never runs out of work.
            if screen.mode() != Mode::Showcase {
                screen.settle();
            }
            found.extend(
                screen.flaws().iter().map(|flaw| format!("{language:?} {size:?} {name}: {flaw}")),
            );
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}
