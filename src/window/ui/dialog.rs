//! Which dialog is open, and the frame that they share. While one is, the board gets no input.

use bevy::prelude::{App, IntoScheduleConfigs, MessageReader, Res, ResMut, Resource, Update};
use bevy_egui::egui::{
    Align, Color32, FocusDirection, Frame, Id, Key, Layout, Modal, ModalResponse, Ui,
};

use super::kit::{Kit, Relief, ink};
use super::widgets::{Button, Emphasis};
use crate::ecs::{Command, GameSystems, Viewport};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialog>().add_systems(Update, open.in_set(GameSystems::Layout));
}

const MARGIN: f32 = 20.0;

/// A dialog goes by the command that opens it.
#[derive(Resource, Default)]
pub(super) struct Dialog {
    open: Option<Command>,
    /// It opened in this frame.
    pub is_fresh: bool,
}

pub(super) fn is_open(command: Command) -> impl Fn(Res<Dialog>) -> bool {
    move |dialog| dialog.open == Some(command)
}

fn open(
    mut dialog: ResMut<Dialog>,
    mut viewport: ResMut<Viewport>,
    mut requests: MessageReader<Command>,
) {
    dialog.is_fresh = false;
    for &command in requests.read() {
        use Command::*;
        let opens = matches!(command, Menu | ChooseBoard | Help | History | Settings)
            && dialog.open != Some(command);
        *dialog = Dialog { open: opens.then_some(command), is_fresh: opens };
    }
    viewport.under_dialog = dialog.open.is_some();
}

impl Dialog {
    pub fn close(&mut self) {
        self.open = None;
    }

    /// Shows `modal` in the theme's frame, and closes it on Escape or a click outside.
    pub fn frame(
        &mut self,
        kit: &mut Kit,
        modal: Modal,
        margin: f32,
        content: impl FnOnce(&mut Kit, &mut Ui),
    ) {
        let context = kit.context();
        let frame = Frame::popup(&context.global_style()).fill(ink(kit.palette().panel));
        let frame = frame.corner_radius(kit.radius(14.0)).inner_margin(margin);
        let shown: ModalResponse<_> = modal.frame(frame).show(&context, |ui| {
            // egui's arrow keys move the focus only once something has it.
            let arrow = ui.input(|input| {
                input.key_pressed(Key::ArrowDown) || input.key_pressed(Key::ArrowRight)
            });
            if arrow && ui.memory(|memory| memory.focused().is_none()) {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
            }
            content(kit, ui);
            let painter = context.layer_painter(ui.layer_id());
            kit.bevel(&painter, ui.min_rect().expand(margin), Relief::Raised, 2.0);
        });
        if shown.should_close() {
            self.close();
        }
    }

    /// A titled dialog in the middle of the window. `content` is given the height that it may take.
    pub fn show(
        &mut self,
        kit: &mut Kit,
        title: Phrase,
        width: f32,
        content: impl FnOnce(&mut Kit, &mut Ui, f32),
    ) {
        let room = kit.context().content_rect().shrink(MARGIN + 12.0);
        let modal = Modal::new(Id::new(self.open.map(|command| format!("{command:?}"))));
        self.frame(kit, modal.backdrop_color(Color32::from_black_alpha(70)), MARGIN, |kit, ui| {
            ui.set_width(width.min(room.width()));
            let heading = ui.label(kit.strong(kit.say(title), 20.0)).rect;
            ui.add_space(4.0);
            content(kit, ui, room.height() - heading.height() - 12.0);
            // Last, so that the keyboard comes to the content first.
            let corner = heading.with_max_x(ui.max_rect().right() + 8.0);
            let builder =
                bevy_egui::egui::UiBuilder::new().max_rect(corner.expand2([0.0, 6.0].into()));
            let close =
                Button { icon: Some("icon-close"), emphasis: Emphasis::Quiet, ..Button::default() };
            if kit
                .button(
                    &mut ui.new_child(builder.layout(Layout::right_to_left(Align::Center))),
                    close,
                )
                .clicked()
            {
                ui.close();
            }
        });
    }
}
