//! The card that steers autoplay, and the marks on its guesses.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Label, RichText, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::button::Emphasis;
use super::context::UiContext;
use super::explanation::card::Card;
use super::pen::Pen;
use super::regions::UiSystems;
use crate::ecs::aids::aid::UseAid;
use crate::ecs::aids::autoplay::Driver;
use crate::ecs::aids::explanation::Explanation;
use crate::ecs::aids::pages::{Picture, Tone};
use crate::ecs::aids::speed::Speed;
use crate::ecs::aids::transport::Transport;
use crate::ecs::board::game::Control;
use crate::ecs::{Autoplay, Game};
use crate::game::Outcome;
use crate::session::Aid;
use crate::solver::percent;
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    let is_on = |autoplay: Res<Autoplay>, game: Res<Game>| autoplay.active && !game.is_paused();
    app.add_systems(
        EguiPrimaryContextPass,
        (mark_guesses.in_set(UiSystems::Marks), show.in_set(UiSystems::Bars)).run_if(is_on),
    );
}

const GUESSES_SHOWN: usize = 40;

fn show(
    mut cx: UiContext,
    mut card: Card,
    (game, control): (Res<Game>, Res<Control>),
    (autoplay, driver): (Res<Autoplay>, Res<Driver>),
) {
    let (mut row, rest) = card.begin(&mut cx, Vec2::ZERO);
    if *control == Control::Player {
        let (text, tip) = (phrase!("autoplay-stop"), phrase!("autoplay-stop-tip"));
        cx.text_button(&mut row, text, Emphasis::Primary, tip, UseAid(Aid::Autoplay));
    }
    let speed = match autoplay.speed {
        Speed::FLAT_OUT => phrase!("speed-flat-out"),
        Speed::Commentary => phrase!("speed-commentary"),
        Speed::Steady(moves) => phrase!("speed-moves", moves = moves.to_string()),
    };
    transport_buttons(&mut cx, &mut row, speed, 92.0, !autoplay.held);
    let sentence = match game.outcome() {
        _ if !autoplay.is_watched() => phrase!("autoplay-fast"),
        Some(Outcome::Won) => phrase!("autoplay-won", guesses = driver.guesses.len()),
        Some(Outcome::Lost) => phrase!("autoplay-lost"),
        None => {
            card.title(&cx, &mut row);
            return card.below(&mut cx, rest, phrase!("status-thinking"), false);
        }
    };
    card.plain(&mut cx, rest, sentence);
}

/// Speed, step and pause, in a row that fills from the right.
pub(super) fn transport_buttons(
    cx: &mut UiContext,
    ui: &mut Ui,
    speed: Phrase,
    width: f32,
    playing: bool,
) {
    cx.icon_button(ui, "icon-plus", Emphasis::Normal, phrase!("faster"), Transport::Faster);
    ui.add_sized(vec2(width, 30.0), Label::new(RichText::new(cx.say(speed)).size(14.0)).extend());
    cx.icon_button(ui, "icon-minus", Emphasis::Normal, phrase!("slower"), Transport::Slower);
    ui.add_space(8.0);
    cx.icon_button(ui, "icon-forward", Emphasis::Normal, phrase!("step"), Transport::Step);
    let (icon, tip) =
        if playing { ("icon-pause", phrase!("pause")) } else { ("icon-play", phrase!("resume")) };
    cx.icon_button(ui, icon, Emphasis::Normal, tip, Transport::TogglePause);
}

fn mark_guesses(mut pen: Pen, driver: Res<Driver>, explanation: Res<Explanation>) {
    // They would pass for parts of a proof.
    if explanation.page().is_some_and(|page| matches!(page.picture, Picture::Slide(..))) {
        return;
    }
    let (painter, colour) = (pen.painter(), pen.colour(Tone::Guess));
    for &(cell, risk) in driver.guesses.iter().rev().take(GUESSES_SHOWN) {
        let rect = pen.rect(cell);
        if painter.clip_rect().contains(rect.center()) {
            painter.rect_stroke(
                rect,
                pen.cx.radius(4.0),
                Stroke::new(2.0, colour),
                StrokeKind::Inside,
            );
            // A tag on each would hide too many numbers.
            if driver.guesses.last() == Some(&(cell, risk)) {
                pen.tag_beside(cell, format!("{}%", percent(risk)), colour);
            }
        }
    }
}
