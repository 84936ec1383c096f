//! Where the player's time goes on one board, and what would gain them the most.

use bevy_egui::egui::{Grid, Ui};

use super::start::start_button;
use crate::ecs::learning::WatchMoment;
use crate::ecs::modes::learn::Activity;
use crate::learn::coach::{Cause, Finding, Level, Part};
use crate::text::phrase;
use crate::window::ui::button::{Button, Emphasis};
use crate::window::ui::context::UiContext;
use crate::window::ui::widgets::control_row;

pub(super) fn show(cx: &mut UiContext, ui: &mut Ui, level: &Level) {
    ui.label(cx.strong(cx.say(level.headline()), 16.0));
    level.findings.iter().for_each(|it| finding(cx, ui, it));
    ui.separator();
    let columns = [
        (phrase!("level-column-own"), Some(level.parts)),
        (phrase!("level-column-best"), Some(level.best_parts)),
        (phrase!("level-column-faster"), level.faster_parts),
    ];
    let columns: Vec<_> =
        columns.into_iter().filter_map(|(name, parts)| Some((name, parts?))).collect();
    let grid = Grid::new(level.board.to_string()).min_row_height(18.0).spacing([24.0, 2.0]);
    grid.show(ui, |ui| {
        ui.label(cx.faint(phrase!("level-column-part")));
        columns.iter().for_each(|(name, _)| _ = ui.label(cx.faint(name.clone())));
        ui.end_row();
        for part in Part::ALL {
            ui.label(cx.say(part.name()));
            columns.iter().for_each(|(_, parts)| _ = ui.label(format!("{:.2}", parts[part])));
            ui.end_row();
        }
    });
    ui.add_space(16.0);
}

fn finding(cx: &mut UiContext, ui: &mut Ui, finding: &Finding) {
    ui.separator();
    ui.label(cx.strong(cx.say(finding.title()), 16.0));
    control_row(ui, |ui| {
        let mut offer = |text, emphasis, activity| {
            let button = Button { text: cx.say(text), emphasis, ..Button::default() };
            start_button(cx, ui, button, activity);
        };
        if !finding.moments.is_empty() {
            offer(phrase!("drill"), Emphasis::Primary, Activity::drill(&finding.moments));
        }
        if let Cause::Pattern(pattern) = finding.id {
            offer(phrase!("coach-practise"), Emphasis::Normal, Activity::Puzzles(Some(pattern)));
        }
    });
    finding.phrases.iter().for_each(|sentence| _ = ui.label(cx.say(sentence.clone())));
    ui.horizontal_wrapped(|ui| {
        for &moment in &finding.moments {
            let (text, tip) =
                (phrase!("drill-moment", moment = moment.phrase()), phrase!("drill-watch"));
            cx.text_button(ui, text, Emphasis::Normal, tip, WatchMoment(moment));
        }
    });
}
