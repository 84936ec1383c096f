//! Says what an aid costs, the first time that one is used which may have been a slip.

use bevy::prelude::{App, Res, State};

use super::button::Emphasis;
use super::context::UiContext;
use super::dialog::AddDialog;
use crate::ecs::aids::aid::UseAid;
use crate::ecs::dialog::Dialog;
use crate::session::Aid;
use crate::text::phrase;

pub(super) fn plugin(app: &mut App) {
    for aid in Aid::ALL.into_iter().filter(|aid| aid.warns_first()) {
        app.add_dialog(Dialog::AidWarning(aid), show);
    }
}

fn show(mut cx: UiContext, dialog: Res<State<Dialog>>) {
    let Dialog::AidWarning(aid) = **dialog else { return };
    cx.dialog(aid.name(), 420.0, |cx, ui, _| {
        ui.label(cx.say(phrase!("aid-warning")));
        ui.add_space(4.0);
        ui.columns_const(|[left, right]| {
            if cx.wide_button(left, phrase!("aid-warning-back"), Emphasis::Primary).clicked() {
                cx.send(Dialog::None);
            }
            if cx.wide_button(right, phrase!("aid-warning-accept"), Emphasis::Normal).clicked() {
                cx.preferences.aids_explained = true;
                cx.send(Dialog::None);
                cx.send(UseAid(aid));
            }
        });
    });
}
