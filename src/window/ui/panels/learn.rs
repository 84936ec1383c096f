//! While practising: the task's words and buttons under the board, and the score above it.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::egui::{Align2, Layout, Vec2};

use crate::ecs::aids::pages::Tone;
use crate::ecs::dialog::Dialog;
use crate::ecs::learning::Learning;
use crate::ecs::modes::learn::{Activity, Learner, PracticeCommand};
use crate::ecs::modes::mode::Mode;
use crate::learn::lesson::lessons;
use crate::text::{Phrase, phrase};
use crate::window::ui::button::Emphasis;
use crate::window::ui::context::{UiContext, ink};
use crate::window::ui::explanation::card::Card;
use crate::window::ui::fonts::HEADING;
use crate::window::ui::pen::Pen;
use crate::window::ui::regions::{AddPanel, Panel};
use crate::window::ui::text::Type;

pub(super) fn plugin(app: &mut App) {
    let panel = Panel { title: Some(phrase!("menu-learn")), has_side: false, extra_footer: 16.0, gutter: 0.0 };
    app.add_panel(Mode::Learn, panel, (draw_ticks, show).chain());
}

const LEAVE_BUTTON: f32 = 160.0;

fn draw_ticks(mut pen: Pen, learner: Res<Learner>) {
    for &cell in learner.task.iter().flat_map(|task| &task.exercise.ticked) {
        let rect = pen.rect(cell);
        pen.mark(rect.shrink(rect.width() / 5.0), Tone::Safe);
    }
}

fn show(mut cx: UiContext, mut card: Card, learner: Res<Learner>, learning: Res<Learning>) {
    if let Some(score) = score(&learner, &learning) {
        // Left of the middle is the place of the mine counter.
        let bar = card.regions.header;
        let place = bar.with_min_x(bar.center().x - 24.0).with_max_x(bar.right() - LEAVE_BUTTON);
        let ui = cx.ui("practice-score", place, Layout::default());
        Type::bold(HEADING, ink(cx.palette().on_bar)).write(
            ui.painter(),
            cx.say(score),
            place,
            Align2::LEFT_CENTER,
        );
    }
    let (mut row, rest) = card.begin(&mut cx, Vec2::ZERO);
    let next =
        if learner.is_time_up() { phrase!("practice-again") } else { phrase!("practice-next") };
    // Each button keeps its place, so that a second click never lands on another.
    let emphasis = if learner.takes_moves() { Emphasis::Normal } else { Emphasis::Primary };
    row.add_enabled_ui(learner.can_go_on(), |ui| {
        cx.text_button(ui, next.clone(), emphasis, next, PracticeCommand::Next);
    });
    row.add_enabled_ui(learner.takes_moves(), |ui| {
        let text = phrase!("practice-show");
        cx.text_button(ui, text.clone(), Emphasis::Normal, text, PracticeCommand::Show);
    });
    let text = phrase!("practice-choose");
    cx.text_button(&mut row, text.clone(), Emphasis::Quiet, text, Dialog::Learn);
    card.title(&cx, &mut row);
    card.below(&mut cx, rest, phrase!("status-thinking"), false);
}

fn score(learner: &Learner, learning: &Learning) -> Option<Phrase> {
    let rating = learning.progress.rating();
    Some(match learner.activity {
        Activity::Lesson { lesson, stage } => {
            phrase!("score-stage", stage = stage + 1, stages = lessons()[lesson].stages.len())
        }
        Activity::Puzzles(_) if learner.task.is_none() || rating == learner.rating_before => {
            phrase!("score-rating", rating = rating)
        }
        Activity::Puzzles(_) => {
            let change = format!("{:+}", rating - learner.rating_before);
            phrase!("score-rating-changed", rating = rating, change = change)
        }
        Activity::Sprint { score, left } => {
            let seconds = left.as_millis().div_ceil(1000);
            phrase!(
                "score-sprint",
                time = format!("{}:{:02}", seconds / 60, seconds % 60),
                score = score
            )
        }
        Activity::Mistakes { .. } => return None,
    })
}
