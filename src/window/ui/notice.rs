//! Shows the notice that is up. It lies over the footer, since nothing may cover a cell.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Area, FontId, Id, Order, Sense, vec2};

use super::context::{UiContext, ink};
use super::regions::{Regions, UiSystems};
use crate::ecs::import::Imports;
use crate::ecs::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Dialogs));
}

fn show(
    mut cx: UiContext,
    mut notices: ResMut<Notices>,
    regions: Res<Regions>,
    imports: Res<Imports>,
) {
    let Some(text) = notices.shown().cloned().or(imports.status()).map(|notice| cx.say(notice))
    else {
        return;
    };
    let (footer, palette, context) = (regions.footer, cx.palette(), cx.context());
    let label = context.fonts_mut(|fonts| {
        fonts.layout(text, FontId::proportional(14.0), ink(palette.panel), footer.width() - 58.0)
    });
    let size = (label.size() + vec2(58.0, 20.0)).min(footer.size());
    let place = Align2::CENTER_BOTTOM.anchor_size(footer.center_bottom(), size).min;
    let area = Area::new(Id::new("notice")).order(Order::Tooltip).fixed_pos(place).constrain(false);
    area.fade_in(false).show(&context, |ui| {
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
        ui.painter().rect_filled(rect, cx.radius(10.0), ink(palette.text));
        ui.painter().galley(rect.min + vec2(16.0, 10.0), label, ink(palette.panel));
        let cross = rect.right_center() - vec2(20.0, 0.0);
        cx.picture(ui.painter(), "icon-close", cross, 18.0, ink(palette.panel));
        if response.clicked() {
            notices.dismiss();
        }
    });
}
