//! The settings page on which each command is given its keys.

use bevy::prelude::{DetectChanges, Res};
use bevy_egui::egui::{Align, Layout, RichText, Ui, WidgetInfo, WidgetType};

use super::button::{Button, Emphasis};
use super::context::{UiContext, ink};
use super::widgets::{control_row, scrolling};
use crate::ecs::input::bindings::Binding;
use crate::ecs::input::own_keys::{Rebind, Rebinding};
use crate::text::{Phrase, phrase};

pub(super) fn show(cx: &mut UiContext, ui: &mut Ui, rebinding: &Res<Rebinding>, height: f32) {
    let mut step = None;
    scrolling(height).id_salt("keys").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = [4.0, 3.0].into();
        control_row(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let reset = |ui: &mut Ui| {
                    chip(
                        cx,
                        ui,
                        Button { text: cx.say(phrase!("keys-reset")), ..Button::default() },
                        phrase!("keys-reset"),
                    )
                };
                step = ui
                    .add_enabled_ui(!cx.preferences.keys.is_empty(), reset)
                    .inner
                    .then_some(Rebind::Reset);
                ui.with_layout(Layout::left_to_right(Align::Center).with_main_wrap(true), |ui| {
                    ui.label(cx.faint(phrase!("keys-how")))
                });
            });
        });
        let commands: Vec<_> = cx.bindings.commands().collect();
        for group in commands.chunk_by(|one, next| one.group == next.group) {
            cx.section(ui, group[0].group.title().unwrap_or(phrase!("keys-other")));
            for command in group {
                ui.push_id(command.id, |ui| step = step.or(row(cx, ui, command, rebinding)));
            }
        }
    });
    step.into_iter().for_each(|step| cx.send(step));
}

/// A button whose name, to a screen reader, says more than its text.
fn chip(cx: &UiContext, ui: &mut Ui, button: Button, name: Phrase) -> bool {
    let response = cx.button(ui, button);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, cx.say(name.clone())));
    response.clicked()
}

fn row(
    cx: &UiContext,
    ui: &mut Ui,
    command: &Binding,
    rebinding: &Res<Rebinding>,
) -> Option<Rebind> {
    let (is_new, rebinding) = (rebinding.is_changed(), **rebinding);
    let (id, name, mut step) = (command.id, command.name.clone(), None);
    control_row(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (button, tip, click) = match rebinding == Rebinding::Listening(id) {
                true => {
                    let text = cx.say(phrase!("keys-listening"));
                    (
                        Button { text, emphasis: Emphasis::Chosen, ..Button::default() },
                        phrase!("keys-listening"),
                        Rebind::Cancel,
                    )
                }
                false => {
                    let button = Button {
                        icon: Some("icon-plus"),
                        emphasis: Emphasis::Quiet,
                        ..Button::default()
                    };
                    (button, phrase!("keys-add", name = name.clone()), Rebind::Listen(id))
                }
            };
            step = chip(cx, ui, button, tip).then_some(click);
            for &key in command.keys.iter().rev() {
                let label = key.label(*cx.platform);
                let button = Button { text: cx.say(label.clone()), ..Button::default() };
                if chip(cx, ui, button, phrase!("keys-remove", key = label, name = name.clone())) {
                    step = Some(Rebind::Remove(id, key));
                }
            }
            cx.fitted_label(ui, name);
        });
    });
    if let Rebinding::Clash(asker, key) = rebinding
        && asker == id
        && let Some(holder) = cx.bindings.holders(key).next()
    {
        let clash =
            phrase!("keys-clash", key = key.label(*cx.platform), name = holder.name.clone());
        ui.label(RichText::new(cx.say(clash.clone())).color(ink(cx.palette().warning)));
        ui.columns_const(|[left, right]| {
            let take = cx.button(
                left,
                Button {
                    text: cx.say(phrase!("keys-take")),
                    emphasis: Emphasis::Primary,
                    width: Some(left.available_width()),
                    icon: None,
                },
            );
            let question =
                phrase!("one-then-another", first = clash, second = phrase!("keys-take"));
            take.widget_info(|| {
                WidgetInfo::labeled(WidgetType::Button, true, cx.say(question.clone()))
            });
            if is_new {
                take.request_focus();
                take.scroll_to_me(None);
            }
            let keeps = cx.wide_button(right, phrase!("keys-leave"), Emphasis::Normal).clicked();
            step =
                step.or(take.clicked().then_some(Rebind::Take)).or(keeps.then_some(Rebind::Cancel));
        });
    }
    step
}
