//! The frame that the dialogs share.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::{App, IntoScheduleConfigs, State, World};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{
    Align, Color32, FocusDirection, Frame, Id, Key, Layout, Modal, ModalResponse, Ui, UiBuilder,
};

use super::context::{Relief, UiContext, ink};
use super::regions::UiSystems;
use super::widgets::Emphasis;
use crate::ecs::dialog::Dialog;
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_open_dialog.in_set(UiSystems::Dialogs));
}

const MARGIN: f32 = 20.0;

/// A schedule for each dialog, so that the closed ones cost a frame nothing.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct ShowDialog(Dialog);

fn show_open_dialog(world: &mut World) {
    let dialog = **world.resource::<State<Dialog>>();
    // `Dialog::None` has no schedule.
    world.try_run_schedule(ShowDialog(dialog)).ok();
}

pub(super) trait AddDialog {
    fn add_dialog<M>(
        &mut self,
        dialog: Dialog,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;
}

impl AddDialog for App {
    fn add_dialog<M>(
        &mut self,
        dialog: Dialog,
        show: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(ShowDialog(dialog), show)
    }
}

impl UiContext<'_, '_> {
    /// Shows `modal` in the theme's frame, and closes it on Escape or a click outside.
    pub fn modal(
        &mut self,
        modal: Modal,
        margin: f32,
        content: impl FnOnce(&mut UiContext, &mut Ui),
    ) {
        let (context, cx) = (self.context(), self);
        let frame = Frame::popup(&context.global_style()).fill(ink(cx.palette().panel));
        let frame = frame.corner_radius(cx.radius(14.0)).inner_margin(margin);
        let shown: ModalResponse<_> = modal.frame(frame).show(&context, |ui| {
            // egui's arrow keys move the focus only once something has it.
            let arrow = ui.input(|input| {
                input.key_pressed(Key::ArrowDown) || input.key_pressed(Key::ArrowRight)
            });
            if arrow && ui.memory(|memory| memory.focused().is_none()) {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
            }
            content(cx, ui);
            let painter = context.layer_painter(ui.layer_id());
            cx.bevel(&painter, ui.min_rect().expand(margin), Relief::Raised, 2.0);
        });
        if shown.should_close() {
            cx.send(Dialog::None);
        }
    }

    /// A titled dialog in the middle of the window. `content` is given the height that it may take.
    pub fn dialog(
        &mut self,
        title: Phrase,
        width: f32,
        content: impl FnOnce(&mut UiContext, &mut Ui, f32),
    ) {
        let (room, title) = (self.room().shrink(MARGIN + 12.0), self.say(title));
        // Not by its title, which changes with the language while the settings are open.
        let modal =
            Modal::new(Id::new(width.to_bits())).backdrop_color(Color32::from_black_alpha(70));
        self.modal(modal, MARGIN, |cx, ui| {
            ui.set_width(width.min(room.width()));
            let heading = ui.label(cx.strong(title, 20.0)).rect;
            ui.add_space(4.0);
            content(cx, ui, room.height() - heading.height() - 12.0);
            // Last, so that the keyboard comes to the content first.
            let corner = heading.with_max_x(ui.max_rect().right() + 8.0).expand2([0.0, 6.0].into());
            let corner =
                UiBuilder::new().max_rect(corner).layout(Layout::right_to_left(Align::Center));
            let ui = &mut ui.new_child(corner);
            cx.icon_button(ui, "icon-close", Emphasis::Quiet, phrase!("close"), Dialog::None);
        });
    }
}
