//! Puts the board into egui's accessibility tree: one node for the cursor's cell, which has the focus
//! while no dialog is open, and one for news.

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::accesskit::{Live, Role};
use bevy_egui::egui::{EventFilter, Id, Layout, Sense};

use super::context::{UiContext, rectangle};
use super::regions::UiSystems;
use crate::ecs::input::cursor::KeyboardCursor;
use crate::ecs::speech::Speech;
use crate::ecs::{Game, Viewport};

pub(super) fn plugin(app: &mut App) {
    let is_on = |speech: Res<Speech>| speech.is_on;
    app.add_systems(EguiPrimaryContextPass, publish.run_if(is_on).in_set(UiSystems::Backdrop));
}

/// The last news, and how many there have been. The same words twice need a new node to be said again.
#[derive(Default)]
struct LastNews(u64, String);

fn publish(
    mut last: Local<LastNews>,
    mut cx: UiContext,
    mut speech: ResMut<Speech>,
    (cursor, game, viewport): (Res<KeyboardCursor>, Res<Game>, Res<Viewport>),
) {
    let context = cx.context();
    context.options_mut(|options| options.screen_reader = true);
    if let Some(news) = speech.take(cx.language.current) {
        *last = LastNews(last.0 + 1, news);
    }
    if !last.1.is_empty() {
        context.accesskit_node_builder(Id::new(("news", last.0)), |node| {
            node.set_role(Role::Alert);
            node.set_live(Live::Polite);
            node.set_label(last.1.as_str());
        });
    }
    let Some((cell, name)) = cursor.or_pointer(&game).zip(speech.cursor.clone()) else { return };
    if viewport.under_dialog {
        return;
    }
    // A node for each cell, so that a move of the cursor is a move of the focus.
    let (id, ui) =
        (Id::new(("cell", cell)), cx.ui("board", rectangle(viewport.area), Layout::default()));
    let rect = rectangle(viewport.cell_rect(cell));
    ui.interact(rect, id, Sense::focusable_noninteractive()).request_focus();
    let keeps_keys =
        EventFilter { tab: true, horizontal_arrows: true, vertical_arrows: true, escape: true };
    context.memory_mut(|memory| {
        memory.set_focus_lock_filter(id, keeps_keys);
        memory.move_focus(bevy_egui::egui::FocusDirection::None);
    });
    context.accesskit_node_builder(id, |node| {
        node.set_role(Role::Label);
        node.set_value(cx.say(name));
    });
}
