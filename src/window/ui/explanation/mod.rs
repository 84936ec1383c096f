//! The one drawing of an explanation: its picture on the board, and its sentence under it.

pub(super) mod card;
mod picture;
mod slide;
mod symbol;

use bevy::prelude::{App, IntoScheduleConfigs};
use bevy_egui::EguiPrimaryContextPass;

use super::regions::UiSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, picture::show.in_set(UiSystems::Board));
}
