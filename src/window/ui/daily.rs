//! The calendar of daily boards.

use bevy::prelude::{App, OnEnter, Res, ResMut, Resource};
use bevy_egui::egui::{Align, Align2, FontId, Layout, Stroke, StrokeKind, Ui, vec2};
use jiff::ToSpan;
use jiff::civil::Date;

use super::context::{UiContext, ink};
use super::dialog::AddDialog;
use super::fonts::TEXT;
use super::style::CONTROL_HEIGHT;
use super::widgets::{Button, Emphasis, sense};
use crate::daily::{self, Calendar, DayMark};
use crate::ecs::daily::{Dailies, DailyCommand};
use crate::ecs::dialog::Dialog;
use crate::text::phrase;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Month(Date::ZERO))
        .add_systems(OnEnter(Dialog::Daily), |mut month: ResMut<Month>| {
            month.0 = daily::today().first_of_month();
        })
        .add_dialog(Dialog::Daily, show);
}

/// The first day of the month that is shown.
#[derive(Resource)]
struct Month(Date);

const DAY_HEIGHT: f32 = 30.0;

fn show(mut cx: UiContext, mut month: ResMut<Month>, dailies: Res<Dailies>) {
    let (today, calendar) = (daily::today(), &dailies.calendar);
    cx.dialog(phrase!("menu-daily"), 400.0, |cx, ui, _| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.label(cx.faint(phrase!("daily-about")));
        ui.label(cx.say(calendar.summary(today)));
        choose_month(cx, ui, &mut month.0, today);
        let monday =
            month.0.saturating_sub(i64::from(month.0.weekday().to_monday_zero_offset()).days());
        let names = cx.say(phrase!("daily-weekdays"));
        ui.columns(7, |columns| {
            for ((ui, name), first) in
                columns.iter_mut().zip(names.split(' ')).zip(monday.series(1.day()))
            {
                ui.spacing_mut().item_spacing.y = 3.0;
                ui.vertical_centered(|ui| ui.weak(name));
                for date in first.series(1.week()).take(6) {
                    match date.month() == month.0.month() {
                        true => day(cx, ui, date, today, calendar),
                        false => _ = ui.allocate_space(vec2(0.0, DAY_HEIGHT)),
                    }
                }
            }
        });
        ui.columns_const(|[left, right]| {
            let language = cx.language.current;
            left.add_enabled_ui(calendar.share(today, language).is_some(), |ui| {
                let share = cx.wide_button(ui, phrase!("daily-copy"), Emphasis::Normal);
                cx.on_click(share, phrase!("daily-copy-tip"), DailyCommand::Share(today, language));
            });
            if cx.wide_button(right, phrase!("daily-play-today"), Emphasis::Primary).clicked() {
                cx.send(DailyCommand::Play(today));
            }
        });
    });
}

fn choose_month(cx: &UiContext, ui: &mut Ui, month: &mut Date, today: Date) {
    let row = vec2(ui.available_width(), CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
        ui.label(cx.strong(month.strftime("%Y-%m").to_string(), 16.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (icon, step) in [("icon-next", 1), ("icon-previous", -1)] {
                let wanted = month.saturating_add(step.months());
                let button = Button { icon: Some(icon), ..Button::default() };
                if ui.add_enabled_ui(wanted <= today, |ui| cx.button(ui, button)).inner.clicked() {
                    *month = wanted;
                }
            }
        });
    });
}

/// A day that counts is filled and ticked, one solved in practice only ticked, and a miss crossed.
fn day(cx: &mut UiContext, ui: &mut Ui, date: Date, today: Date, calendar: &Calendar) {
    let (palette, mark) = (cx.palette(), calendar.mark(date));
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), DAY_HEIGHT), sense(ui));
    let (fill, colour) = match mark {
        _ if date > today => (palette.panel, palette.outline),
        DayMark::Won => (palette.good, palette.panel),
        _ => (palette.control, palette.text),
    };
    let edge = if date == today { Stroke::new(2.0, ink(palette.accent)) } else { Stroke::NONE };
    let hover = if date <= today && response.hovered() { 0.15 } else { 0.0 };
    ui.painter().rect(
        rect,
        cx.radius(7.0),
        ink(fill).lerp_to_gamma(ink(palette.accent), hover),
        edge,
        StrokeKind::Inside,
    );
    let icon = match mark {
        DayMark::Won | DayMark::Solved => Some("icon-check"),
        DayMark::Tried => Some("icon-close"),
        DayMark::Unplayed => None,
    };
    let shift = vec2(icon.map_or(0.0, |_| 9.0), 0.0);
    let font = FontId::proportional(TEXT);
    ui.painter().text(rect.center() - shift, Align2::CENTER_CENTER, date.day(), font, ink(colour));
    if let Some(icon) = icon {
        cx.picture(ui.painter(), icon, rect.center() + 1.2 * shift, 16.0, ink(colour));
    }
    if date <= today {
        cx.show_focus(ui, &response);
        let tip = phrase!("daily-day", board = daily::spec(date).to_string(), mark = mark.name());
        cx.on_click(response, tip, DailyCommand::Play(date));
    }
}
