//! Everything around and over the board, drawn with egui.
//!
//! egui may run these systems twice in a frame, so they change settings and write commands, but
//! play no moves.

mod analysis_panel;
mod choose_board;
mod counter;
mod dialog;
mod figures_panel;
mod fonts;
mod footer;
mod header;
mod help;
mod history;
mod kit;
mod marks;
mod menu;
mod notice;
mod regions;
mod result_card;
mod scrollbars;
mod settings;
mod showcase_panel;
mod style;
mod transport;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{
    EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, EguiPrimaryContextPass, egui,
};

pub(super) use fonts::{FontSearch, Speech};

pub(super) fn plugin(app: &mut App) {
    use UiSystems::*;
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .configure_sets(EguiPrimaryContextPass, (Style, Board, Bars, Dialogs).chain())
        // Otherwise a new glyph or picture would be missing until some later frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(
            PreUpdate,
            drop_idle_events
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        )
        .add_plugins((
            (
                regions::plugin,
                fonts::plugin,
                style::plugin,
                marks::plugin,
                scrollbars::plugin,
                notice::plugin,
            ),
            (header::plugin, footer::plugin, result_card::plugin, transport::plugin),
            (figures_panel::plugin, showcase_panel::plugin, analysis_panel::plugin),
            (
                dialog::plugin,
                menu::plugin,
                choose_board::plugin,
                settings::plugin,
                help::plugin,
                history::plugin,
            ),
        ));
}

/// From the back to the front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum UiSystems {
    Style,
    Board,
    Bars,
    Dialogs,
}

/// bevy_egui reports the modifier keys in every frame, and any event makes egui ask for another
/// frame, so the window would never sleep.
fn drop_idle_events(mut last: Local<egui::Modifiers>, mut input: Single<&mut EguiInput>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}
