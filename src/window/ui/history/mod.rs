//! The history dialog: for each kind of board, the bests, two plots and every game.

mod list;

use bevy::prelude::{App, Local, Res};
use bevy_egui::egui::{Align, ComboBox, Layout, Ui};
use egui_plot::{Line, Points};

use super::button::{Button, Emphasis};
use super::context::{UiContext, ink, seconds};
use super::dialog::AddDialog;
use super::plot::plot;
use super::widgets::control_row;
use crate::deal::DealRules;
use crate::ecs::dialog::Dialog;
use crate::ecs::history::{AVERAGED, History, HistoryCommand, Listing, Selection};
use crate::ecs::modes::replay::Viewer;
use crate::ecs::report::Standings;
use crate::game::Spec;
use crate::store::{Category, Ending, Query, Summary};
use crate::text::{Phrase, phrase, printable};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::History, show);
}

/// A dialog lower than this has room for the plots or the list, and not for both.
const TALL: f32 = 470.0;

fn show(
    mut shows_plots: Local<bool>,
    mut cx: UiContext,
    history: Res<History>,
    standings: Res<Standings>,
    viewer: Option<Res<Viewer>>,
) {
    cx.dialog(phrase!("history"), 900.0, |cx, ui, height| {
        let Some(mut selection) = history.selection else {
            ui.label(cx.say(phrase!("history-empty")));
            return;
        };
        let bottom = ui.cursor().top() + height.min(660.0);
        let Some(listing) = &history.listing else {
            return ui.add_space(bottom - ui.cursor().top());
        };
        control_row(ui, |ui| {
            choose_board(cx, ui, &mut selection, &standings.boards);
            choose_filter(cx, ui, &mut selection.query, listing);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if history.can_undo() {
                    let tip = phrase!("history-undo-delete");
                    cx.icon_button(
                        ui,
                        "icon-undo",
                        Emphasis::Primary,
                        tip,
                        HistoryCommand::UndoDelete,
                    );
                }
                if height < TALL {
                    let emphasis = if *shows_plots { Emphasis::Chosen } else { Emphasis::Normal };
                    let button =
                        Button { icon: Some("icon-figures"), emphasis, ..Default::default() };
                    let button = cx.button(ui, button);
                    *shows_plots ^= cx.with_tip(button, phrase!("history-plots"), None).clicked();
                }
            });
        });
        let summary = standings.of_board(selection.board);
        if let Some(summary) = summary {
            totals(cx, ui, summary);
        }
        let room = bottom - ui.cursor().top();
        if height >= TALL || *shows_plots {
            plots(cx, ui, listing, if height < TALL { room } else { (room * 0.4).min(170.0) });
        }
        if height >= TALL || !*shows_plots {
            list::show(
                cx,
                ui,
                &listing.entries,
                &mut selection.query,
                summary,
                bottom,
                viewer.is_some(),
            );
        }
        if Some(selection) != history.selection {
            cx.send(HistoryCommand::Show(selection));
        }
    });
}

fn choose_board(cx: &UiContext, ui: &mut Ui, selection: &mut Selection, boards: &[Summary]) {
    let name = |(spec, rules): (Spec, DealRules)| {
        format!("{}  {spec}  ·  {}", cx.say(spec.name()), cx.say(rules.name()))
    };
    let choices = ComboBox::from_id_salt("board").width(ui.available_width() * 0.5).truncate();
    choices.selected_text(name(selection.board)).show_ui(ui, |ui| {
        for board in boards.iter().map(|board| (board.spec, board.rules)) {
            ui.selectable_value(&mut selection.board, board, name(board));
        }
    });
}

fn choose_filter(cx: &UiContext, ui: &mut Ui, query: &mut Query, listing: &Listing) {
    let all = Query { sort: query.sort, reversed: query.reversed, ..Query::default() };
    let (won, yes) = (Query { outcome: Some(Ending::Won), ..all }, Some(true));
    let kinds = [
        (phrase!("history-all"), all),
        (phrase!("history-only-won"), won),
        (phrase!("history-only-ranked"), Query { ranked: yes, ..won }),
        (phrase!("history-only-unpaused"), Query { paused: Some(false), ..won }),
        (phrase!("history-only-no-flags"), Query { no_flags: yes, ..won }),
        (phrase!("history-only-lost"), Query { outcome: Some(Ending::Lost), ..all }),
        (phrase!("history-only-abandoned"), Query { outcome: Some(Ending::Abandoned), ..all }),
        (phrase!("history-only-here"), Query { imported: Some(false), ..all }),
        (phrase!("history-only-imported"), Query { imported: yes, ..all }),
        (phrase!("history-only-deleted"), Query { deleted: true, ..all }),
    ];
    let players = listing.players.iter().map(|player| {
        (
            phrase!("history-only-player", name = printable(&player.name)),
            Query { player: Some(player.id), ..all },
        )
    });
    let filters: Vec<(Phrase, Query)> = kinds.into_iter().chain(players).collect();
    let chosen =
        filters.iter().find(|(_, filter)| filter == query).map(|(name, _)| cx.say(name.clone()));
    let choices = ComboBox::from_id_salt("filter").width(170.0).height(400.0).truncate();
    choices.selected_text(chosen.unwrap_or_default()).show_ui(ui, |ui| {
        for (name, filter) in filters {
            ui.selectable_value(query, filter, cx.say(name));
        }
    });
}

fn totals(cx: &mut UiContext, ui: &mut Ui, summary: &Summary) {
    ui.columns(Category::ALL.len(), |columns| {
        for (ui, category) in columns.iter_mut().zip(Category::ALL) {
            let best = summary.bests.get(category);
            let figure = best.map_or("-".to_owned(), |best| match category.is_time() {
                true => seconds((best.value * 1000.0).round() as u32),
                false => format!("{:.2}", best.value),
            });
            cx.figure_tile(ui, figure, category.name());
        }
    });
    let Summary { games, wins, abandoned, streak, best_streak, .. } = *summary;
    let rate = format!("{:.1}", f64::from(wins) / f64::from(games.max(1)) * 100.0);
    let totals = phrase!(
        "history-totals",
        games = games,
        rate = rate,
        abandoned = abandoned,
        streak = streak,
        best = best_streak
    );
    ui.vertical_centered(|ui| ui.label(cx.faint(totals)));
}

fn plots(cx: &UiContext, ui: &mut Ui, listing: &Listing, height: f32) {
    if listing.times.wins.is_empty() {
        ui.vertical_centered(|ui| ui.label(cx.faint(phrase!("history-no-wins"))));
        return;
    }
    let palette = cx.palette();
    let plots = [
        ("times", phrase!("history-time-plot"), &listing.times, ink(palette.accent)),
        ("speeds", phrase!("history-speed-plot"), &listing.speeds, ink(palette.good)),
    ];
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.columns(plots.len(), |columns| {
        for (ui, (name, title, series, colour)) in columns.iter_mut().zip(plots) {
            ui.label(cx.faint(title));
            plot(cx, name, "", height - 44.0).include_y(0.0).include_x(0.5).include_x(5.0).show(
                ui,
                |plot| {
                    plot.points(
                        Points::new("", series.wins.clone())
                            .radius(2.2)
                            .color(colour.gamma_multiply(0.5)),
                    );
                    plot.line(Line::new("", series.average.clone()).width(2.0).color(colour));
                },
            );
        }
    });
    ui.vertical_centered(|ui| ui.label(cx.faint(phrase!("history-legend", wins = AVERAGED))));
    ui.add_space(4.0);
}
