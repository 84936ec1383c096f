//! The main menu. It lists what can be done just now.

use bevy::prelude::{App, In, IntoSystem, Res, World};
use bevy_egui::egui::{Align2, Color32, FontId, Id, Modal, ScrollArea, Sense, Separator, Ui, vec2};

use super::context::{UiContext, ink};
use super::dialog::AddDialog;
use super::fonts::{SMALL, TEXT};
use super::regions::Regions;
use crate::ecs::Game;
use crate::ecs::dialog::Dialog;
use crate::ecs::input::bindings::{Bindings, Group};
use crate::text::{Phrase, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(Dialog::Menu, entries.pipe(show));
}

/// Room for a tick.
const INDENT: f32 = 30.0;

#[derive(Clone, Copy)]
struct Entry {
    /// In the table of bindings.
    row: usize,
    group: Group,
    is_ticked: bool,
}

fn entries(world: &World) -> Vec<Entry> {
    let rows = world.resource::<Bindings>().iter().enumerate();
    rows.filter(|(_, binding)| binding.is_in_menu && (binding.is_offered)(world))
        .map(|(row, binding)| Entry {
            row,
            group: binding.group,
            is_ticked: (binding.is_on)(world),
        })
        .collect()
}

fn show(In(entries): In<Vec<Entry>>, mut cx: UiContext, regions: Res<Regions>, game: Res<Game>) {
    let has_ranking = game.is_ranked() && game.outcome().is_none();
    let (id, corner) = (Id::new("menu"), regions.header.left_bottom());
    let height = cx.room().bottom() - corner.y - 24.0;
    let area = Modal::default_area(id).anchor(Align2::LEFT_TOP, corner.to_vec2());
    cx.modal(Modal::new(id).area(area).backdrop_color(Color32::TRANSPARENT), 7.0, |cx, ui| {
        ui.set_width(310.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for (place, group) in entries.chunk_by(|one, next| one.group == next.group).enumerate()
            {
                if place > 0 {
                    ui.add(Separator::default().spacing(9.0));
                }
                if group[0].group == Group::Aids && has_ranking {
                    show_caption(cx, ui, phrase!("guide-aids"));
                }
                group.iter().for_each(|&entry| show_entry(cx, ui, entry));
            }
        });
    });
}

fn show_caption(cx: &UiContext, ui: &mut Ui, text: Phrase) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    ui.painter().text(
        rect.left_center() + vec2(INDENT, 0.0),
        Align2::LEFT_CENTER,
        cx.say(text),
        FontId::proportional(SMALL),
        ink(cx.palette().faint),
    );
}

fn show_entry(cx: &mut UiContext, ui: &mut Ui, entry: Entry) {
    let (response, palette) = (cx.row(ui, 29.0), cx.palette());
    let (left, right) = (response.rect.left_center(), response.rect.right_center());
    if entry.is_ticked {
        cx.picture(ui.painter(), "icon-check", left + vec2(16.0, 0.0), 17.0, ink(palette.accent));
    }
    let binding = &cx.bindings[entry.row];
    let name = cx.say(binding.name.clone());
    let keys = binding.keys.first().map(|key| key.label(*cx.platform)).unwrap_or_default();
    ui.painter().text(
        left + vec2(INDENT, 0.0),
        Align2::LEFT_CENTER,
        name,
        FontId::proportional(TEXT),
        ink(palette.text),
    );
    ui.painter().text(
        right - vec2(10.0, 0.0),
        Align2::RIGHT_CENTER,
        keys,
        FontId::proportional(SMALL),
        ink(palette.faint),
    );
    if response.clicked() {
        cx.send(Dialog::None);
        cx.commands.queue(move |world: &mut World| Bindings::send(world, entry.row));
    }
}
