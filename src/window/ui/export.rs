//! Asks what kind of file to save a replay as.

use bevy::prelude::App;

use super::button::Emphasis;
use super::context::UiContext;
use super::dialog::AddDialog;
use crate::ecs::desktop::ExportKind;
use crate::ecs::dialog::Dialog;
use crate::ecs::files::FileCommand;
use crate::text::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Export, show);
}

fn show(mut cx: UiContext) {
    cx.dialog(phrase!("export-title"), 340.0, |cx, ui, _| {
        for kind in ExportKind::ALL {
            let emphasis =
                if kind == ExportKind::Replay { Emphasis::Primary } else { Emphasis::Normal };
            if cx.wide_button(ui, kind.name(), emphasis).clicked() {
                cx.send(Dialog::None);
                cx.send(FileCommand::Export(kind));
            }
        }
    });
}
