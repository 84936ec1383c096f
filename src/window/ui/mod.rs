//! Everything around and over the board, drawn with egui.
//!
//! egui may run these systems twice in a frame, so they change settings and write commands, but
//! play no moves.

mod aid_warning;
mod autoplay;
mod backdrop;
mod button;
mod choose_board;
mod context;
mod counter;
mod daily;
mod dialog;
mod explanation;
mod export;
mod figures;
mod fonts;
mod header;
mod help;
mod history;
mod keys;
mod learn;
mod menu;
mod names;
mod notice;
mod pace;
mod panels;
pub(super) mod particles;
mod pen;
mod pictures;
mod plot;
mod regions;
mod result_card;
mod screen_reader;
mod scrollbars;
mod session;
mod settings;
mod style;
mod text;
mod theme_picker;
mod widgets;

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::render::EGUI_SHADER_HANDLE;
use bevy_egui::{EguiInput, EguiPlugin, EguiPostUpdateSet, EguiPreUpdateSet, egui};

use crate::ecs::input::own_keys::Rebinding;
pub(super) use context::SMALLEST_LAYOUT;
pub(super) use fonts::{FontSearch, UiLanguage};

/// The interface, for any egui context. Tests give it one that no window shows.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((regions::plugin, fonts::plugin, style::plugin, pen::plugin))
        .add_plugins((explanation::plugin, scrollbars::plugin, notice::plugin, header::plugin))
        .add_plugins((autoplay::plugin, result_card::plugin, figures::plugin, panels::plugin))
        .add_plugins((menu::plugin, choose_board::plugin, settings::plugin, help::plugin))
        .add_plugins((history::plugin, daily::plugin, aid_warning::plugin, learn::plugin))
        .add_plugins((
            export::plugin,
            names::plugin,
            dialog::plugin,
            particles::plugin,
            backdrop::plugin,
            screen_reader::plugin,
        ));
}

/// Connects egui to the window.
pub(super) fn egui_plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        // Otherwise a new glyph or picture would be missing until some later frame.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems))
        .add_systems(
            PreUpdate,
            drop_idle_events
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        );
    let source = include_str!("../../../assets/shaders/interface.wgsl");
    app.world_mut()
        .resource_mut::<Assets<Shader>>()
        .insert(&EGUI_SHADER_HANDLE, Shader::from_wgsl(source, "interface.wgsl"))
        .expect("a UUID is always a valid id");
}

/// bevy_egui reports the modifier keys in every frame, and any event makes egui ask for another
/// frame, so the window would never sleep. A key that is being chosen is not egui's either.
fn drop_idle_events(
    mut last: Local<egui::Modifiers>,
    mut input: Single<&mut EguiInput>,
    rebinding: Res<Rebinding>,
) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        egui::Event::Key { pressed: true, .. } => !matches!(*rebinding, Rebinding::Listening(_)),
        _ => true,
    });
}
