//! The figures of a finished game or a replay, beside the board. During play they would give the layout away.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Label, Layout, Rect, ScrollArea, Ui};

use super::UiSystems;
use super::kit::Kit;
use super::regions::Regions;
use super::widgets::{Button, Emphasis};
use crate::ecs::{Command, Game, Role};
use crate::replay::{Review, Verdict};
use crate::text::{Phrase, phrase};
use crate::window::report::Report;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Bars));
}

/// The card beside the board, with its title. It scrolls in a small window.
pub(super) fn side_panel(
    kit: &mut Kit,
    rect: Rect,
    title: Phrase,
    content: impl FnOnce(&mut Kit, &mut Ui),
) {
    let ui = &mut kit.card("side", rect, Layout::top_down(Align::Min));
    ui.add_space(4.0);
    ui.label(kit.strong(kit.say(title), 16.0));
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| content(kit, ui));
}

fn show(mut kit: Kit, regions: Res<Regions>, game: Res<Game>, report: Res<Report>) {
    let Some(rect) = regions.side.filter(|_| matches!(game.role, Role::Player | Role::Replay))
    else {
        return;
    };
    side_panel(&mut kit, rect, phrase!("figures"), |kit, ui| {
        let Some((figures, replay)) = report.figures.value.as_ref().zip(report.replay.as_ref())
        else {
            ui.label(kit.faint(phrase!("figures-later")));
            return;
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        if game.role == Role::Replay {
            let heading = format!("{}   {}", figures.spec, crate::text::printable(&replay.player));
            ui.add(Label::new(heading).truncate());
        }
        for figure in figures.lines() {
            kit.pair(ui, figure.name, &figure.value).on_hover_text(kit.say(figure.meaning));
        }
        if let Some(review) = &report.review.value {
            ui.add(bevy_egui::egui::Separator::default().spacing(11.0));
            verdicts(kit, ui, review);
        }
        ui.add_space(8.0);
        let export = Button {
            text: kit.say(phrase!("menu-export")),
            width: Some(ui.available_width()),
            ..Button::default()
        };
        kit.command_button(ui, export, phrase!("export-tip"), Command::Export);
    });
    let corner = &mut kit.ui("close-figures", rect.shrink(5.0), Layout::right_to_left(Align::Min));
    kit.icon_button(
        corner,
        "icon-close",
        Emphasis::Quiet,
        phrase!("figures-hide"),
        Command::Figures,
    );
}

fn verdicts(kit: &Kit, ui: &mut Ui, review: &Review) {
    let count = |kind: fn(Verdict) -> bool| {
        review.marks.iter().filter(|mark| kind(mark.verdict)).count().to_string()
    };
    kit.pair(ui, phrase!("verdicts-safe"), &count(|verdict| verdict == Verdict::Safe));
    kit.pair(
        ui,
        phrase!("verdicts-forced"),
        &count(|verdict| matches!(verdict, Verdict::Forced { .. })),
    );
    let needless =
        count(|verdict| matches!(verdict, Verdict::Needless { .. } | Verdict::KnownMine));
    kit.pair(ui, phrase!("verdicts-needless"), &needless);
}
