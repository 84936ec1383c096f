//! A passing word at the foot of the board: a problem, or that something was done.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::{App, IntoScheduleConfigs, Local, MessageReader, Real, Res, ResMut, Time};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, FontId, Id, LayerId, Order, Ui, UiBuilder, vec2};

use super::UiSystems;
use super::kit::{Kit, bevy_rectangle, ink, rectangle};
use crate::ecs::{Noticed, Viewport};
use crate::text::Phrase;
use crate::window::pacing::Pace;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiSystems::Dialogs));
}

const AT_LEAST: Duration = Duration::from_secs(2);
const READING_A_BYTE: Duration = Duration::from_millis(60);

#[derive(Default)]
struct Queue {
    notices: VecDeque<Phrase>,
    /// When the first of them came up.
    since: Option<Duration>,
}

fn show(
    mut queue: Local<Queue>,
    mut noticed: MessageReader<Noticed>,
    mut kit: Kit,
    mut viewport: ResMut<Viewport>,
    mut pace: ResMut<Pace>,
    time: Res<Time<Real>>,
) {
    for Noticed(phrase) in noticed.read() {
        if !queue.notices.contains(phrase) {
            queue.notices.push_back(phrase.clone());
        }
    }
    let Some(text) = queue.notices.front().map(|phrase| kit.say(phrase.clone())) else { return };
    let until =
        *queue.since.get_or_insert(time.elapsed()) + AT_LEAST + READING_A_BYTE * text.len() as u32;
    let (area, palette, id) = (rectangle(viewport.area), kit.palette(), Id::new("notice"));
    let ui =
        Ui::new(kit.context(), id, UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, id)));
    let label = ui.painter().layout(
        text,
        FontId::proportional(14.0),
        ink(palette.panel),
        (area.width() - 100.0).min(560.0),
    );
    let rect = Align2::CENTER_BOTTOM
        .anchor_size(area.center_bottom() - vec2(0.0, 4.0), label.size() + vec2(58.0, 22.0));
    ui.painter().rect_filled(rect, kit.radius(10.0), ink(palette.text));
    ui.painter().galley(rect.min + vec2(16.0, 11.0), label, ink(palette.panel));
    kit.picture(
        ui.painter(),
        "icon-close",
        rect.right_center() - vec2(20.0, 0.0),
        18.0,
        ink(palette.panel),
    );
    viewport.covered.push(bevy_rectangle(rect));
    pace.wake_at(until);
    let is_clicked = ui.input(|input| {
        input.pointer.any_click() && input.pointer.latest_pos().is_some_and(|at| rect.contains(at))
    });
    if is_clicked || until <= time.elapsed() {
        queue.notices.pop_front();
        queue.since = None;
        pace.stay_awake();
    }
}
