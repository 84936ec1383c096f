//! The line under the board while a game is on: a hint, a pause, or the time to beat.

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Direction, Label, Layout, RichText, Ui};

use super::UiSystems;
use super::kit::{Kit, seconds};
use super::regions::Regions;
use crate::deal::DealRules;
use crate::ecs::{Autoplay, Game, Phase, Viewport};
use crate::text::{Phrase, phrase};
use crate::window::{chances::Overlay, hint::Hint, report::Standings};

pub(super) fn plugin(app: &mut App) {
    let is_on = |game: Res<Game>, autoplay: Res<Autoplay>| {
        game.is_players() && game.outcome().is_none() && !autoplay.active
    };
    app.add_systems(EguiPrimaryContextPass, show.run_if(is_on).in_set(UiSystems::Bars));
}

fn show(
    mut kit: Kit,
    regions: Res<Regions>,
    game: Res<Game>,
    hint: Res<Hint>,
    overlay: Res<Overlay>,
    standings: Res<Standings>,
    viewport: Res<Viewport>,
) {
    if let Some(spotlight) = hint.spotlight(&game) {
        let ui = &mut kit.card("hint", regions.footer, Layout::left_to_right(Align::Center));
        return sentence(&kit, ui, spotlight.phrase);
    }
    let mut facts = Vec::new();
    if game.phase == Phase::Dealing {
        facts.push(phrase!("status-dealing"));
    } else if game.phase == Phase::Ready && viewport.overflows() {
        facts.push(phrase!("status-roaming"));
    } else if game.phase == Phase::Ready && standings.boards.iter().all(|board| board.wins == 0) {
        facts.push(phrase!("status-first-steps"));
    }
    facts.extend((game.rules != DealRules::default()).then(|| game.rules.name()));
    facts.extend(standings.best_ms(&game).map(|ms| phrase!("status-best", time = seconds(ms))));
    facts.extend((!game.ranked).then(|| phrase!("unranked")));
    facts.extend(overlay.wanted.then(|| match overlay.estimated {
        true => phrase!("status-chances-estimated"),
        false => phrase!("status-chances"),
    }));
    let line: Vec<_> = facts.into_iter().map(|fact| kit.say(fact)).collect();
    let ui =
        &mut kit.ui("status", regions.footer, Layout::centered_and_justified(Direction::TopDown));
    ui.label(RichText::new(line.join("   ·   ")).size(14.0).weak());
}

/// A sentence that fills what is left of a card, in the middle of its height.
pub(super) fn sentence(kit: &Kit, ui: &mut Ui, phrase: Phrase) {
    let text = kit.say(phrase);
    let size = if ui.available_width() < 420.0 { 13.0 } else { 15.0 };
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(RichText::new(text).size(size)).wrap())
    });
}
