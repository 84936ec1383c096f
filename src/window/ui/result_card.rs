//! The card under the board when the player's game is over.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Layout, RichText, Ui};

use super::UiSystems;
use super::kit::{Kit, ink, seconds};
use super::regions::Regions;
use super::widgets::Emphasis;
use crate::ecs::{Clock, Command, Game};
use crate::game::Outcome;
use crate::text::{Phrase, phrase};
use crate::window::report::Report;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Bars));
}

fn show(
    mut kit: Kit,
    regions: Res<Regions>,
    game: Res<Game>,
    clock: Res<Clock>,
    report: Res<Report>,
) {
    let Some(outcome) = game.outcome().filter(|_| game.is_players()) else { return };
    let ui = &mut kit.card("result", regions.footer, Layout::right_to_left(Align::Center));
    ui.spacing_mut().item_spacing.x = 6.0;
    kit.text_button(
        ui,
        phrase!("play-again"),
        Emphasis::Primary,
        phrase!("menu-restart"),
        Command::Restart,
    );
    kit.text_button(
        ui,
        phrase!("review"),
        Emphasis::Normal,
        phrase!("menu-review"),
        Command::Review,
    );
    let figures = if regions.side.is_some() { Emphasis::Chosen } else { Emphasis::Normal };
    kit.icon_button(ui, "icon-figures", figures, phrase!("menu-figures"), Command::Figures);
    if game.can_undo() {
        kit.icon_button(ui, "icon-undo", Emphasis::Normal, phrase!("undo-tip"), Command::Undo);
    }

    let detail = match outcome {
        Outcome::Won => pace(&report),
        Outcome::Lost => report.loss.value.as_ref().map(|loss| loss.beside_board.clone()),
    };
    let room = ui.available_rect_before_wrap();
    let detail =
        kit.two_lines(ui, detail.unwrap_or(phrase!("status-thinking")), room.width() - 6.0);
    let top = room.center().y - (26.0 + detail.size().y) / 2.0;
    let ui = &mut kit.ui("verdict", room.with_min_y(top), Layout::top_down(Align::Min));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.horizontal(|ui| headline(&kit, ui, outcome, &game, game.time_ms(&clock), &report));
    ui.label(detail);
}

fn headline(kit: &Kit, ui: &mut Ui, outcome: Outcome, game: &Game, time_ms: u32, report: &Report) {
    let palette = kit.palette();
    let (title, colour) = match outcome {
        Outcome::Won => (phrase!("result-won"), palette.good),
        Outcome::Lost => (phrase!("result-lost"), palette.bad),
    };
    ui.label(kit.strong(kit.say(title), 18.0).color(ink(colour)));
    ui.label(RichText::new(kit.say(phrase!("time-seconds", time = seconds(time_ms)))).size(18.0));
    if report.saved.value.is_some_and(|saved| saved.new_record) {
        kit.badge(ui, phrase!("result-record"), ink(palette.warning));
    } else if !game.ranked {
        kit.badge(ui, phrase!("unranked"), ink(palette.faint))
            .on_hover_text(kit.say(phrase!("unranked-tip")));
    }
}

fn pace(report: &Report) -> Option<Phrase> {
    let figures = report.figures.value.as_ref()?;
    let speed = figures.bbbv_per_second().map_or("-".to_owned(), |speed| format!("{speed:.2}"));
    let pace =
        phrase!("result-pace", bbbv = figures.bbbv, speed = speed, clicks = figures.clicks.total());
    Some(
        match report.saved.value.filter(|saved| !saved.new_record).and_then(|saved| saved.best_ms) {
            Some(best) => phrase!("result-pace-and-best", pace = pace, time = seconds(best)),
            None => pace,
        },
    )
}
