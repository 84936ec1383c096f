//! The help dialog: the rules in a sentence, and every control.

use bevy::prelude::App;
use bevy_egui::egui::{Key, Label, RichText, ScrollArea, Ui, vec2};

use super::context::{UiContext, ink};
use super::dialog::AddDialog;
use crate::ecs::dialog::Dialog;
use crate::ecs::input::bindings::{Binding, Group};
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Help, show);
}

fn show(mut cx: UiContext) {
    cx.dialog(phrase!("guide"), 800.0, |cx, ui, height| {
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
            ui.scroll_with_delta(vec2(
                0.0,
                80.0 * (presses(Key::ArrowUp) - presses(Key::ArrowDown)),
            ));
            ui.label(cx.say(phrase!("guide-rules")));
            ui.columns_const(|[left, right]| {
                playing(cx, left);
                shortcuts(cx, left, &[Group::View, Group::Watching], 150.0);
                shortcuts(
                    cx,
                    right,
                    &[Group::Game, Group::Aids, Group::Study, Group::Program],
                    70.0,
                );
            });
        });
    });
}

fn playing(cx: &UiContext, ui: &mut Ui) {
    let said = |(control, effect)| (cx.say(control), effect);
    let mouse = [
        (phrase!("guide-left"), phrase!("guide-open")),
        (phrase!("guide-right"), phrase!("guide-flag")),
        (phrase!("guide-both"), phrase!("guide-chord")),
        (phrase!("guide-release"), phrase!("guide-cancel")),
        (phrase!("guide-wheel"), phrase!("guide-zoom")),
        (phrase!("guide-drag"), phrase!("guide-pan")),
    ];
    section(cx, ui, phrase!("guide-mouse"), 150.0, mouse.map(said));
    let keyboard = [
        (cx.say(phrase!("guide-arrows")), phrase!("guide-move")),
        (cx.say(phrase!("guide-space")), phrase!("guide-open-or-chord")),
        ("F".to_owned(), phrase!("guide-flag")),
        ("C".to_owned(), phrase!("guide-chord")),
        (cx.say(phrase!("guide-control-arrows")), phrase!("guide-pan")),
    ];
    section(cx, ui, phrase!("guide-keyboard"), 150.0, keyboard);
}

fn shortcuts(cx: &UiContext, ui: &mut Ui, groups: &[Group], indent: f32) {
    for (group, title) in groups.iter().filter_map(|&group| Some((group, group.title()?))) {
        let rows = cx.bindings.iter().filter(|binding| binding.group == group);
        let row =
            |binding: &Binding| Some((binding.keys.first()?.to_string(), binding.name.clone()));
        section(cx, ui, title, indent, rows.filter_map(row));
    }
}

fn section(
    cx: &UiContext,
    ui: &mut Ui,
    title: Phrase,
    indent: f32,
    rows: impl IntoIterator<Item = (String, Phrase)>,
) {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.spacing_mut().interact_size.y = 0.0;
    ui.add_space(6.0);
    ui.label(cx.strong(cx.say(title), 15.0));
    for (control, effect) in rows {
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(indent);
                ui.add(
                    Label::new(RichText::new(control).size(14.0).color(ink(cx.palette().accent)))
                        .wrap(),
                );
            });
            ui.add(Label::new(RichText::new(cx.say(effect)).size(14.0)).wrap());
        });
    }
}
