//! What the coach has found in the player's games.

use bevy_egui::egui::{Align, Layout, Ui};
use egui_plot::{Line, Points};

use super::levels;
use super::start::start_button;
use crate::ecs::learning::{AskCoach, Learning};
use crate::ecs::modes::learn::Activity;
use crate::learn::coach::PatternFigures;
use crate::text::phrase;
use crate::window::ui::button::{Button, Emphasis};
use crate::window::ui::context::{UiContext, ink};
use crate::window::ui::pictures::{on_ground, still};
use crate::window::ui::plot::plot;
use crate::window::ui::widgets::control_row;

const TREND: [f32; 2] = [170.0, 84.0];

pub(super) fn show(cx: &mut UiContext, ui: &mut Ui, learning: &Learning) {
    let report = match &learning.report {
        None => return cx.send(AskCoach),
        Some(job) if job.is_running() => {
            ui.label(cx.say(phrase!("coach-reading")));
            return;
        }
        Some(job) => job.value.iter(),
    };
    for report in report {
        report.levels.iter().for_each(|level| levels::show(cx, ui, level));
        if report.is_all_in_levels {
            continue;
        }
        let losses = report.losses();
        if losses.is_empty() || !report.practise.is_empty() {
            ui.label(cx.say(report.headline()));
        } else {
            ui.label(cx.say(phrase!("coach-losses")));
        }
        for figures in report.weaknesses().chain(losses) {
            weakness(cx, ui, figures, learning);
        }
    }
}

fn weakness(cx: &mut UiContext, ui: &mut Ui, figures: &PatternFigures, learning: &Learning) {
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
        let (_, place) = ui.allocate_space([126.0, 84.0].into());
        if let Some(pictures) = &learning.pictures.value {
            let palette = on_ground(cx.palette(), cx.palette().panel);
            still(ui.painter(), &palette, &pictures[&figures.pattern], place.center(), 21.0);
        }
        ui.vertical(|ui| {
            ui.set_width(ui.available_width() - TREND[0] - 12.0);
            let mut findings = figures.findings();
            findings.extend(
                findings.is_empty().then(|| phrase!("coach-lost-to", games = figures.fatal)),
            );
            findings.into_iter().for_each(|finding| _ = ui.label(cx.say(finding)));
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
