//! Scroll bars for a board that is larger than its place in the window.

use bevy::math::Vec2;
use bevy::prelude::{App, IntoScheduleConfigs, ResMut};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Layout, Sense};

use super::context::{UiContext, bevy_rectangle, ink, rectangle};
use super::regions::UiSystems;
use crate::ecs::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Bars));
}

const THICKNESS: f32 = 13.0;
const SHORTEST_THUMB: f32 = 36.0;

fn show(mut cx: UiContext, mut viewport: ResMut<Viewport>) {
    if viewport.is_directed {
        return;
    }
    let (area, board) = (rectangle(viewport.area), rectangle(viewport.board_rect()));
    let ui = cx.ui("scrollbars", area, Layout::default());
    for (along, across) in [(0, 1), (1, 0)] {
        let hidden = board.size()[along] - area.size()[along];
        if hidden <= 0.0 {
            continue;
        }
        let mut track = area;
        track.min[across] = area.max[across] - THICKNESS;
        let length = (area.size()[along].powi(2) / board.size()[along]).max(SHORTEST_THUMB);
        let travel = (track.size()[along] - length).max(1.0);
        let mut thumb = track;
        thumb.min[along] +=
            travel * ((area.min[along] - board.min[along]) / hidden).clamp(0.0, 1.0);
        thumb.max[along] = thumb.min[along] + length;

        let response = ui.interact(track, ui.id().with(along), Sense::DRAG);
        if let Some(pointer) = response.interact_pointer_pos() {
            let jumps = response.drag_started() && !thumb.contains(pointer);
            let moved = if jumps { pointer - thumb.center() } else { response.drag_delta() };
            viewport.drag(Vec2::AXES[along] * -moved[along] * hidden / travel);
        }
        let strength = if response.hovered() || response.dragged() { 0.9 } else { 0.55 };
        ui.painter().rect_filled(track, 0, ink(cx.palette().background));
        ui.painter().rect_filled(
            thumb.shrink(3.0),
            cx.radius(4.0),
            ink(cx.palette().faint).gamma_multiply(strength),
        );
        viewport.covered.push(bevy_rectangle(track));
    }
}
