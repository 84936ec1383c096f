//! The game in a window. It only draws: all behaviour is in `ecs`.

mod accessibility;
mod appearance;
mod board;
mod desktop;
mod engine;
pub(crate) mod launch;
mod pacing;
mod portal;
mod speaker;
mod startup;
#[cfg(test)]
mod tests;
mod ui;

use bevy::prelude::*;

pub(crate) use crate::ecs::program::Start;
use crate::ecs::{GamePlugin, program};
use crate::session::Store;
use crate::store::Home;
use crate::text::{Language, Problem};
pub(crate) use startup::{guarded, has_opened};

/// Runs the window until it is closed. An error says why it could not open, or could not go on.
pub(crate) fn open(start: Start, language: Language) -> Result<(), Problem> {
    guarded(|| _ = app(start, language, Home::locate()).run())
}

pub(crate) fn app(start: Start, language: Language, home: Result<Home, Problem>) -> App {
    let fonts = ui::FontSearch::start();
    let (store, settings) = Store::open(home);
    let mut app = App::new();
    app.add_plugins((engine::plugins(&settings), pacing::plugin, GamePlugin));
    program::add(&mut app, store, settings, start);
    app.insert_resource(fonts)
        .insert_resource(ui::UiLanguage::new(language))
        .add_plugins((board::plugin, board::gpu_plugin))
        .add_plugins((desktop::plugin, startup::plugin, ui::plugin, ui::egui_plugin))
        .add_plugins((accessibility::plugin, appearance::plugin, speaker::plugin));
    app
}
