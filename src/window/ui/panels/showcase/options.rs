//! The showcase's options, beside it: the act, the win rate as it settles, the strategy and the board.

use bevy_egui::egui::{Label, Rect, Ui};
use egui_plot::{FilledArea, HLine, Line, LineStyle};

use crate::ecs::Autoplay;
use crate::ecs::modes::showcase::{Act, Showcase, StartShowcase};
use crate::game::Spec;
use crate::sim::Tally;
use crate::solver::Strategy;
use crate::text::{Phrase, phrase};
use crate::window::ui::choose_board::first_click;
use crate::window::ui::context::{UiContext, ink};
use crate::window::ui::plot::plot;

pub(super) fn show(cx: &mut UiContext, rect: Rect, showcase: &Showcase, autoplay: &Autoplay) {
    cx.side_panel(rect, phrase!("showcase-options"), |cx, ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let mut act = showcase.act;
        let acts = [
            (Act::Game, phrase!("act-game")),
            (Act::Wall, phrase!("act-wall")),
            (Act::Giant, phrase!("act-giant")),
        ];
        if autoplay.external.is_none() && cx.choice(ui, &mut act, &acts) {
            cx.send(act);
        }
        standing(cx, ui, showcase);
        let (mut spec, mut rules, mut strategy) =
            (showcase.spec, showcase.rules, autoplay.strategy);
        let short_name = |strategy| match strategy {
            Strategy::Local => phrase!("showcase-local"),
            Strategy::Safest => phrase!("showcase-safest"),
            Strategy::Best => phrase!("showcase-best"),
        };
        let is_built_in = autoplay.external.is_none();
        ui.label(cx.faint(if is_built_in {
            phrase!("showcase-strategy")
        } else {
            phrase!("showcase-external")
        }));
        let mut changed = is_built_in
            && cx.choice(
                ui,
                &mut strategy,
                &Strategy::ALL.map(|strategy| (strategy, short_name(strategy))),
            );
        ui.label(cx.faint(phrase!("showcase-board")));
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
        changed |=
            cx.choice(ui, &mut spec, &[Spec::BEGINNER, Spec::INTERMEDIATE, Spec::EXPERT].map(size));
        changed |= rules.no_guess.is_none() && first_click(cx, ui, &mut rules);
        if changed {
            let (board, speed) = (Some((spec, rules)), autoplay.speed);
            cx.send(StartShowcase { board, strategy, speed, ..showcase.request.clone() });
        }
    });
}

pub(super) fn score(tally: Tally) -> Phrase {
    match tally.games {
        0 => phrase!("showcase-first-game"),
        games => phrase!("showcase-tally", wins = tally.wins, games = games),
    }
}

fn standing(cx: &UiContext, ui: &mut Ui, showcase: &Showcase) {
    let run = showcase.run();
    let (tally, palette) = (run.tally, cx.palette());
    let record = showcase.record().map(|rate| rate * 100.0);
    let [low, high] = tally.ci95().map(|rate| format!("{:.1}", rate * 100.0));
    ui.horizontal(|ui| {
        let rate = if tally.games == 0 {
            "-".to_owned()
        } else {
            format!("{:.1}%", tally.win_rate() * 100.0)
        };
        ui.label(cx.strong(rate, 28.0).color(ink(palette.accent)));
        ui.add(Label::new(cx.faint(score(tally))).wrap());
    });
    if !showcase.has_plain_rules() {
        ui.add(Label::new(cx.strong(cx.say(showcase.rules.name()), 14.0)).wrap());
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    cx.pair(ui, phrase!("showcase-interval"), &format!("{low} – {high}%"));
    if let Some(record) = record {
        cx.pair(ui, phrase!("showcase-record"), &format!("{record:.2}%"))
            .on_hover_text(cx.say(phrase!("showcase-record-tip")));
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.add_space(10.0);

    let series = |value: fn(Tally) -> f64| {
        run.progress.iter().map(|&tally| value(tally)).collect::<Vec<_>>()
    };
    let games = series(|tally| tally.games as f64);
    let rates: Vec<_> =
        run.progress.iter().map(|tally| [tally.games as f64, tally.win_rate() * 100.0]).collect();
    // The scale closes in with the interval, but keeps the record in sight.
    let [low, high] = tally.ci95().map(|rate| rate * 100.0);
    let bottom = (2.0 * low - high).min(record.unwrap_or(100.0) - 2.0).max(0.0);
    let top = (2.0 * high - low).max(record.unwrap_or(0.0) + 2.0).min(100.0);
    let height = (ui.available_height() - 190.0).clamp(90.0, 300.0);
    plot(cx, "win-rate", "%", height).show(ui, |plot| {
        plot.set_plot_bounds(egui_plot::PlotBounds::from_min_max(
            [1.0, bottom],
            [tally.games.max(10) as f64 * 1.16, top],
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
