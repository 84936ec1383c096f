//! The dialog in which to choose a lesson or puzzles, or to hear the coach.

use bevy::prelude::{App, Local, Res};
use bevy_egui::egui::{Align, Layout, ScrollArea, Ui, vec2};
use egui_plot::{Line, Points};
use jiff::Timestamp;

use super::button::{Button, Emphasis};
use super::context::{UiContext, ink};
use super::dialog::AddDialog;
use super::plot::plot;
use super::widgets::control_row;
use crate::ecs::dialog::Dialog;
use crate::ecs::learning::{AskCoach, Learning};
use crate::ecs::modes::learn::{Activity, Practise};
use crate::learn::coach::PatternFigures;
use crate::learn::lesson::lessons;
use crate::learn::progress::Progress;
use crate::solver::proof::Pattern;
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Learn, show);
}

/// The tabs are equally tall, so that they stay under the pointer.
const TALLEST: f32 = 470.0;
const TABS: f32 = 60.0;
const TREND: [f32; 2] = [170.0, 84.0];

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Lessons,
    Puzzles,
    Coach,
}

fn show(mut cx: UiContext, mut tab: Local<Tab>, learning: Res<Learning>) {
    cx.dialog(phrase!("menu-learn"), 660.0, |cx, ui, height| {
        let tabs = [
            (Tab::Lessons, phrase!("learn-lessons")),
            (Tab::Puzzles, phrase!("learn-puzzles")),
            (Tab::Coach, phrase!("learn-coach")),
        ];
        cx.choice(ui, &mut *tab, &tabs);
        ui.separator();
        let height = TALLEST.min(height - TABS);
        let area = ScrollArea::vertical().id_salt(*tab as u8).auto_shrink(false);
        area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
            match *tab {
                Tab::Lessons => list_lessons(cx, ui, &learning.progress),
                Tab::Puzzles => offer_puzzles(cx, ui, &learning.progress),
                Tab::Coach => coach(cx, ui, &learning),
            }
        });
    });
}

fn start_button(cx: &mut UiContext, ui: &mut Ui, button: Button, activity: Activity) {
    if cx.button(ui, button).clicked() {
        cx.send(Dialog::None);
        cx.send(Practise::from(activity));
    }
}

fn wide(cx: &UiContext, ui: &Ui, text: Phrase, emphasis: Emphasis) -> Button {
    Button { text: cx.say(text), emphasis, width: Some(ui.available_width()), icon: None }
}

fn list_lessons(cx: &mut UiContext, ui: &mut Ui, progress: &Progress) {
    ui.label(cx.faint(phrase!("learn-lessons-about")));
    ui.columns(2, |columns| {
        for (index, lesson) in lessons().iter().enumerate() {
            let ui = &mut columns[index / lessons().len().div_ceil(2)];
            let is_next = progress.next_lesson() == Some(index);
            let emphasis = if is_next { Emphasis::Primary } else { Emphasis::Normal };
            let title = phrase!("learn-lesson", number = index + 1, title = lesson.title());
            let icon = progress.has_finished(index).then_some("icon-check");
            let button = Button { icon, ..wide(cx, ui, title, emphasis) };
            start_button(cx, ui, button, Activity::lesson(index));
        }
    });
}

fn offer_puzzles(cx: &mut UiContext, ui: &mut Ui, progress: &Progress) {
    let (rating, due) = (progress.rating(), progress.due(Timestamp::now()).count());
    let rated = phrase!("learn-rated-about", rating = rating, tried = progress.puzzles, due = due);
    let sprint = phrase!("learn-sprint-about", best = progress.best_sprint.unwrap_or(0));
    let offers = [
        (phrase!("learn-rated"), rated, Activity::Puzzles(None)),
        (phrase!("learn-sprint"), sprint, Activity::SPRINT),
        (
            phrase!("learn-mistakes"),
            phrase!("learn-mistakes-about"),
            Activity::Mistakes { skipped: 0 },
        ),
    ];
    ui.columns(offers.len(), |columns| {
        for (ui, (name, about, activity)) in columns.iter_mut().zip(offers) {
            let is_usual = activity == Activity::Puzzles(None);
            let emphasis = if is_usual { Emphasis::Primary } else { Emphasis::Normal };
            let button = wide(cx, ui, name, emphasis);
            start_button(cx, ui, button, activity);
            ui.vertical(|ui| ui.label(cx.faint(about)));
        }
    });
    ui.label(cx.strong(cx.say(phrase!("learn-drills")), 15.0));
    ui.columns(3, |columns| {
        for (index, &pattern) in Pattern::ALL.iter().enumerate() {
            let ui = &mut columns[index % 3];
            let button = wide(cx, ui, pattern.name(), Emphasis::Normal);
            start_button(cx, ui, button, Activity::Puzzles(Some(pattern)));
        }
    });
}

fn coach(cx: &mut UiContext, ui: &mut Ui, learning: &Learning) {
    let report = match &learning.report {
        None => return cx.send(AskCoach),
        Some(job) if job.is_running() => {
            ui.label(cx.say(phrase!("coach-reading")));
            return;
        }
        Some(job) => job.value.iter(),
    };
    for report in report {
        ui.label(cx.say(report.headline()));
        report.weaknesses().for_each(|figures| weakness(cx, ui, figures));
    }
}

fn weakness(cx: &mut UiContext, ui: &mut Ui, figures: &PatternFigures) {
    ui.separator();
    control_row(ui, |ui| {
        ui.label(cx.strong(cx.say(figures.pattern.name()), 16.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (text, emphasis) = (cx.say(phrase!("coach-practise")), Emphasis::Primary);
            let button = Button { text, emphasis, ..Button::default() };
            start_button(cx, ui, button, Activity::Puzzles(Some(figures.pattern)));
        });
    });
    ui.horizontal_top(|ui| {
        let (label, values) = figures.trend();
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - TREND[0] - 12.0);
            figures.findings().into_iter().for_each(|finding| _ = ui.label(cx.say(finding)));
        });
        if values.len() < 2 {
            return;
        }
        ui.vertical(|ui| {
            ui.label(cx.faint(label));
            let points: Vec<_> = (1..).zip(values).map(|(period, &y)| [period.into(), y]).collect();
            let colour = ink(cx.palette().accent);
            let trend = plot(cx, figures.pattern.id(), "", TREND[1] - 20.0).width(TREND[0]);
            trend.include_y(0.0).show_axes([false, true]).show(ui, |plot| {
                plot.points(Points::new("", points.clone()).radius(2.5).color(colour));
                plot.line(Line::new("", points).width(2.0).color(colour));
            });
        });
    });
}
