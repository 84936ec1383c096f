//! Beside the showcase: the win rate as it settles, and the choice of strategy and board.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use egui_plot::{FilledArea, HLine, Line, LineStyle};

use super::UiSystems;
use super::choose_board::first_click;
use super::figures_panel::side_panel;
use super::history::plot;
use super::kit::{Kit, ink};
use super::regions::Regions;
use crate::deal::DealRules;
use crate::ecs::{Autoplay, Showcase};
use crate::game::Spec;
use crate::sim::{self, Tally};
use crate::solver::Strategy;
use crate::text::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Bars));
}

fn show(
    mut kit: Kit,
    showcase: Option<ResMut<Showcase>>,
    mut autoplay: ResMut<Autoplay>,
    regions: Res<Regions>,
) {
    let Some((mut showcase, rect)) = showcase.zip(regions.side) else { return };
    side_panel(&mut kit, rect, phrase!("showcase-rate"), |kit, ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        standing(kit, ui, &showcase);
        let (mut spec, mut rules) = (showcase.spec, showcase.rules);
        let short_name = |strategy| match strategy {
            Strategy::Local => phrase!("showcase-local"),
            Strategy::Safest => phrase!("showcase-safest"),
            Strategy::Best => phrase!("showcase-best"),
        };
        ui.label(kit.faint(phrase!("showcase-strategy")));
        let mut changed = kit.choice(
            ui,
            &mut autoplay.strategy,
            &Strategy::ALL.map(|strategy| (strategy, short_name(strategy))),
        );
        ui.label(kit.faint(phrase!("showcase-board")));
        let size = |level: Spec| {
            (
                level,
                phrase!(
                    "showcase-size",
                    width = level.grid().width(),
                    height = level.grid().height()
                ),
            )
        };
        changed |= kit.choice(
            ui,
            &mut spec,
            &[Spec::BEGINNER, Spec::INTERMEDIATE, Spec::EXPERT].map(size),
        );
        changed |= rules.no_guess.is_none() && first_click(kit, ui, &mut rules);
        if changed {
            *showcase = showcase.again(spec, rules);
        }
    });
}

fn standing(kit: &Kit, ui: &mut Ui, showcase: &Showcase) {
    let (tally, palette) = (showcase.tally, kit.palette());
    let is_plain = showcase.rules
        == DealRules { first_click: showcase.rules.first_click, ..DealRules::default() };
    let record = sim::record(showcase.spec, showcase.rules.first_click)
        .filter(|_| is_plain)
        .map(|rate| rate * 100.0);
    let [low, high] = tally.ci95().map(|rate| format!("{:.1}", rate * 100.0));
    ui.horizontal(|ui| {
        let rate = if tally.games == 0 {
            "-".to_owned()
        } else {
            format!("{:.1}%", tally.win_rate() * 100.0)
        };
        ui.label(kit.strong(rate, 28.0).color(ink(palette.accent)));
        ui.label(kit.faint(phrase!("showcase-tally", wins = tally.wins, games = tally.games)));
    });
    ui.spacing_mut().item_spacing.y = 0.0;
    kit.pair(ui, phrase!("showcase-interval"), &format!("{low} – {high}%"));
    if let Some(record) = record {
        kit.pair(ui, phrase!("showcase-record"), &format!("{record:.2}%"))
            .on_hover_text(kit.say(phrase!("showcase-record-tip")));
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.add_space(10.0);

    let series = |value: fn(Tally) -> f64| {
        showcase.progress.iter().map(|&tally| value(tally)).collect::<Vec<_>>()
    };
    let games = series(|tally| tally.games as f64);
    let rates: Vec<_> = showcase
        .progress
        .iter()
        .map(|tally| [tally.games as f64, tally.win_rate() * 100.0])
        .collect();
    // The scale closes in with the interval, but keeps the record in sight.
    let [low, high] = tally.ci95().map(|rate| rate * 100.0);
    let bottom = (2.0 * low - high).min(record.unwrap_or(100.0) - 2.0).max(0.0);
    let top = (2.0 * high - low).max(record.unwrap_or(0.0) + 2.0).min(100.0);
    let height = (ui.available_height() - 170.0).clamp(90.0, 300.0);
    plot(kit, "win-rate", "%", height).show(ui, |plot| {
        plot.set_plot_bounds(egui_plot::PlotBounds::from_min_max(
            [1.0, bottom],
            [tally.games.max(10) as f64 * 1.08, top],
        ));
        if games.len() > 1 {
            let [lows, highs] =
                [series(|tally| tally.ci95()[0] * 100.0), series(|tally| tally.ci95()[1] * 100.0)];
            plot.add(
                FilledArea::new("", &games, &lows, &highs)
                    .fill_color(ink(palette.accent).gamma_multiply(0.2)),
            );
        }
        if let Some(record) = record {
            plot.hline(
                HLine::new("", record)
                    .color(ink(palette.warning))
                    .width(1.5)
                    .style(LineStyle::dashed_dense()),
            );
        }
        plot.line(Line::new("", rates).color(ink(palette.accent)).width(2.0));
    });
}
