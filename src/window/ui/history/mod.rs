//! The history dialog: for each kind of board, the totals, two plots and every game.

mod games;
mod list;
mod plots;

use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, MessageWriter, Res, ResMut, Resource};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{ComboBox, Ui};

use super::UiSystems;
use super::dialog::{Dialog, is_open};
use super::kit::{Kit, seconds};
use crate::deal::DealRules;
use crate::ecs::{Coming, Command, Game};
use crate::game::Spec;
use crate::replay::Replay;
use crate::store::Summary;
use crate::text::{Phrase, phrase};
use crate::window::keeper::Keeper;
use crate::window::report::{Standings, Watch};
use games::Games;
pub(super) use plots::plot;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<History>().add_systems(
        EguiPrimaryContextPass,
        show.run_if(is_open(Command::History)).in_set(UiSystems::Dialogs),
    );
}

#[derive(Resource, Default)]
struct History {
    board: Option<(Spec, DealRules)>,
    games: Coming<Games>,
    opening: Coming<Replay>,
}

fn show(
    mut kit: Kit,
    mut dialog: ResMut<Dialog>,
    mut history: ResMut<History>,
    mut watch: MessageWriter<Watch>,
    standings: Res<Standings>,
    game: Res<Game>,
    keeper: Res<Keeper>,
) {
    if dialog.is_fresh {
        *history = History::default();
    }
    let wanted = history.board.unwrap_or((game.spec, game.rules));
    let boards = &standings.boards;
    let most_played = || boards.iter().max_by_key(|board| board.games);
    let mut shown = boards
        .iter()
        .find(|board| (board.spec, board.rules) == wanted)
        .or_else(most_played)
        .copied();
    history.games.poll();
    dialog.show(&mut kit, phrase!("history"), 860.0, |kit, ui, height| {
        let Some(summary) = &mut shown else {
            ui.label(kit.say(phrase!("history-empty")));
            return;
        };
        let needed = 330.0 + list::ROW * summary.games as f32;
        let bottom = ui.cursor().top() + height.min(needed).min(640.0);
        choose(kit, ui, summary, boards);
        totals(kit, ui, summary);
        let Some(games) = &mut history.games.value else {
            return ui.add_space(bottom - ui.cursor().top());
        };
        plots::show(kit, ui, games, (height * 0.27).min(170.0));
        if let Some(id) = list::show(kit, ui, games, summary.best_ms, bottom) {
            let player = kit.preferences.player.clone();
            let load = keeper.ask(move |store| {
                let game = store.records()?.load(id)?;
                Ok(Replay::new(game.recording, game.rules, game.started, player))
            });
            history.opening = load.into();
        }
    });
    if let Some(Summary { spec, rules, .. }) = shown
        && history.board.replace((spec, rules)) != Some((spec, rules))
    {
        history.games =
            keeper.ask(move |store| store.records()?.history(spec, rules).map(Games::new)).into();
    }
    history.opening.poll();
    if let Some(replay) = history.opening.value.take() {
        watch.write(Watch(Arc::new(replay)));
        dialog.close();
        kit.context().request_repaint();
    }
}

fn choose(kit: &Kit, ui: &mut Ui, chosen: &mut Summary, boards: &[Summary]) {
    let name = |board: &Summary| {
        format!(
            "{}  {}  ·  {}",
            kit.say(board.spec.name()),
            board.spec,
            kit.say(board.rules.name())
        )
    };
    ComboBox::from_id_salt("board")
        .width(ui.available_width())
        .selected_text(name(chosen))
        .show_ui(ui, |ui| {
            for board in boards {
                ui.selectable_value(chosen, *board, name(board));
            }
        });
}

fn totals(kit: &Kit, ui: &mut Ui, summary: &Summary) {
    let rate = f64::from(summary.wins) / f64::from(summary.games) * 100.0;
    let totals: [(Phrase, String); 5] = [
        (phrase!("history-best"), summary.best_ms.map_or("-".to_owned(), seconds)),
        (phrase!("history-games"), summary.games.to_string()),
        (phrase!("history-rate"), format!("{rate:.1}%")),
        (phrase!("history-streak"), summary.streak.to_string()),
        (phrase!("history-best-streak"), summary.best_streak.to_string()),
    ];
    ui.columns(totals.len(), |columns| {
        for (ui, (name, value)) in columns.iter_mut().zip(totals) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.vertical_centered(|ui| {
                ui.label(kit.strong(value, 20.0));
                ui.label(kit.faint(name));
            });
        }
    });
}
