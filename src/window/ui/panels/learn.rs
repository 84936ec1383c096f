//! While practising: the task's words and buttons under the board, and the score above it.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::egui::{Align, Layout};

use crate::ecs::aids::pages::Tone;
use crate::ecs::dialog::Dialog;
use crate::ecs::learning::Learning;
use crate::ecs::modes::learn::{Activity, Learner, PracticeCommand};
use crate::ecs::modes::mode::Mode;
use crate::learn::lesson::lessons;
use crate::text::{Phrase, phrase};
use crate::window::ui::context::UiContext;
use crate::window::ui::explanation::card::Card;
use crate::window::ui::pen::Pen;
use crate::window::ui::regions::{AddPanel, Panel};
use crate::window::ui::widgets::Emphasis;

pub(super) fn plugin(app: &mut App) {
    let panel = Panel { title: Some(phrase!("menu-learn")), has_side: false, extra_footer: 16.0 };
    app.add_panel(Mode::Learn, panel, (draw_ticks, show).chain());
}

fn draw_ticks(mut pen: Pen, learner: Res<Learner>) {
    for &cell in learner.task.iter().flat_map(|task| &task.exercise.ticked) {
        let rect = pen.rect(cell);
        pen.mark(rect.shrink(rect.width() / 5.0), Tone::Safe);
    }
}

fn show(mut cx: UiContext, mut card: Card, learner: Res<Learner>, learning: Res<Learning>) {
    if let Some(score) = score(&learner, &learning) {
        // Left of the middle is the place of the mine counter.
        let place = card.regions.header.with_min_x(card.regions.header.center().x - 24.0);
        let ui = &mut cx.ui("practice-score", place, Layout::left_to_right(Align::Center));
        ui.label(cx.strong(cx.say(score), 16.0));
    }
    let (mut row, rest) = card.begin(&mut cx, 0.0);
    let next =
        if learner.is_time_up() { phrase!("practice-again") } else { phrase!("practice-next") };
    if learner.can_go_on() {
        let emphasis = if learner.takes_moves() { Emphasis::Normal } else { Emphasis::Primary };
        cx.text_button(&mut row, next.clone(), emphasis, next, PracticeCommand::Next);
    }
    if learner.takes_moves() {
        let text = phrase!("practice-show");
        cx.text_button(&mut row, text.clone(), Emphasis::Normal, text, PracticeCommand::Show);
    }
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
