//! The tools of the analysis board, and the solver's sentence under it.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Color32, Layout, Sense, Stroke, StrokeKind, Ui, Vec2};

use super::UiSystems;
use super::choose_board::size_fields;
use super::figures_panel::side_panel;
use super::footer::sentence;
use super::kit::{Kit, ink};
use super::regions::Regions;
use super::widgets::Button;
use crate::art::Face;
use crate::ecs::Command;
use crate::game::{Tile, View};
use crate::text::phrase;
use crate::window::analysis::Editor;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Bars));
}

fn show(mut kit: Kit, editor: Option<ResMut<Editor>>, regions: Res<Regions>) {
    let Some((mut editor, rect)) = editor.zip(regions.side) else { return };
    let card = &mut kit.card("analysis", regions.footer, Layout::left_to_right(Align::Center));
    sentence(&kit, card, editor.status());
    side_panel(&mut kit, rect, phrase!("analysis-position"), |kit, ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        brushes(kit, ui, &mut editor.brush);
        ui.label(kit.faint(phrase!("analysis-how")));
        let mut spec = editor.view().spec();
        ui.columns_const(|columns| size_fields(kit, columns.each_mut(), &mut spec));
        if spec != editor.view().spec() {
            editor.resize(spec);
        }
        ui.add_space(6.0);
        actions(kit, ui, &mut editor);
        if let Some(analysis) = editor.analysis() {
            ui.spacing_mut().item_spacing.y = 0.0;
            kit.pair(ui, phrase!("analysis-safe"), &analysis.safe.len().to_string());
            kit.pair(ui, phrase!("analysis-mined"), &analysis.mined.len().to_string());
            if !analysis.exact {
                ui.label(kit.faint(phrase!("status-chances-estimated")));
            }
        }
    });
}

fn brushes(kit: &Kit, ui: &mut Ui, brush: &mut Tile) {
    let side = ((ui.available_width() + 4.0) / 6.0 - 4.0).floor();
    ui.horizontal_wrapped(|ui| {
        for tile in (0..=8).map(Tile::Open).chain([Tile::Flagged, Tile::Covered]) {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::CLICK);
            for part in Face::of(tile).parts() {
                kit.picture(ui.painter(), &part, rect.center(), side, Color32::WHITE);
            }
            if response.clicked() {
                *brush = tile;
            }
            let palette = kit.palette();
            let stroke = if *brush == tile {
                Stroke::new(3.0, ink(palette.accent))
            } else {
                Stroke::new(2.0, ink(palette.outline))
            };
            ui.painter().rect_stroke(rect, kit.radius(5.0), stroke, StrokeKind::Inside);
        }
    });
}

fn actions(kit: &mut Kit, ui: &mut Ui, editor: &mut Editor) {
    let width = Some((ui.available_width() - 4.0) / 2.0);
    let button = |kit: &Kit, name| Button { text: kit.say(name), width, ..Button::default() };
    ui.horizontal(|ui| {
        kit.command_button(
            ui,
            button(kit, phrase!("analysis-paste")),
            phrase!("guide-paste"),
            Command::Paste,
        );
        kit.command_button(
            ui,
            button(kit, phrase!("analysis-open")),
            phrase!("open-title"),
            Command::Open,
        );
    });
    ui.horizontal(|ui| {
        kit.command_button(
            ui,
            button(kit, phrase!("analysis-copy")),
            phrase!("copy"),
            Command::Copy,
        );
        if kit.button(ui, button(kit, phrase!("analysis-clear"))).clicked() {
            *editor = Editor::new(View::covered(editor.view().spec(), editor.view().first_click));
        }
    });
}
