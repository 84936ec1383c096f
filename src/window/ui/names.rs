//! Asks which of the names in imported games are the player's.

use bevy::prelude::{App, Res};
use bevy_egui::egui::ScrollArea;

use super::button::Emphasis;
use super::context::UiContext;
use super::dialog::AddDialog;
use crate::ecs::dialog::Dialog;
use crate::ecs::names::{Claim, PlayerNames};
use crate::text::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Names, show);
}

const TALLEST_LIST: f32 = 330.0;
/// The height of the question and the button together.
const AROUND_THE_LIST: f32 = 120.0;

fn show(mut cx: UiContext, names: Res<PlayerNames>) {
    let Some(players) = &names.players else { return };
    cx.dialog(phrase!("names-title"), 440.0, |cx, ui, height| {
        let text = if players.is_empty() { phrase!("names-none") } else { phrase!("names-about") };
        ui.label(cx.say(text));
        let area = ScrollArea::vertical().max_height((height - AROUND_THE_LIST).min(TALLEST_LIST));
        area.show(ui, |ui| {
            for player in players {
                let (was_own, name) = (player.others == 0, player.name.as_str());
                let (mut is_own, games) = (was_own, phrase!("names-games", games = player.games()));
                cx.switch(ui, &mut is_own, phrase!("names-name", name = name), games);
                if is_own != was_own {
                    cx.send(Claim(player.id, is_own));
                }
            }
        });
        if cx.wide_button(ui, phrase!("names-done"), Emphasis::Primary).clicked() {
            cx.send(Dialog::None);
        }
    });
}
