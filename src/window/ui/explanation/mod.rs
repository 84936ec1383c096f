//! The one drawing of an explanation: its picture on the board, and its sentence under it.

pub(super) mod card;
mod picture;
mod slide;
mod symbol;

use bevy::prelude::{App, IntoScheduleConfigs, Res};
use bevy_egui::EguiPrimaryContextPass;

use super::regions::UiSystems;
use crate::ecs::aids::explanation::Explanation;

pub(super) fn plugin(app: &mut App) {
    let has_page = |explanation: Res<Explanation>| explanation.page().is_some();
    app.add_systems(
        EguiPrimaryContextPass,
        picture::show.run_if(has_page).in_set(UiSystems::Board),
    );
}
