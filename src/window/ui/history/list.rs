//! The sortable list of games. Only the rows in sight are laid out.

use bevy_egui::egui::{Align2, FontId, Rect, ScrollArea, Ui, vec2};
use jiff::tz::TimeZone;

use super::games::{Column, Games, efficiency, speed};
use crate::store::Entry;
use crate::text::{Phrase, phrase};
use crate::window::ui::kit::{Kit, ink, seconds};
use crate::window::ui::widgets::sense;

pub(super) const ROW: f32 = 26.0;

/// Each column, with the part of the width at which it starts.
fn columns() -> [(Column, Phrase, f32); 6] {
    [
        (Column::Date, phrase!("history-date"), 0.0),
        (Column::Result, phrase!("history-result"), 0.24),
        (Column::Time, phrase!("figure-time"), 0.48),
        (Column::Bbbv, phrase!("figure-bbbv"), 0.62),
        (Column::Speed, phrase!("figure-speed"), 0.75),
        (Column::Efficiency, phrase!("history-efficiency"), 0.87),
    ]
}

fn field(row: Rect, start: f32) -> Rect {
    Rect::from_min_size(
        row.min + vec2(8.0 + start * row.width(), 0.0),
        vec2(0.12 * row.width(), row.height()),
    )
}

/// Fills the height down to `bottom`, and returns the game that was clicked.
pub(super) fn show(
    kit: &Kit,
    ui: &mut Ui,
    games: &mut Games,
    best_ms: Option<u32>,
    bottom: f32,
) -> Option<i64> {
    ui.spacing_mut().item_spacing.y = 0.0;
    headings(kit, ui, games);
    let (height, mut clicked) = ((bottom - ui.cursor().top()).max(2.0 * ROW), None);
    let area =
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
    area.show_rows(ui, ROW, games.entries.len(), |ui, rows| {
        for entry in &games.entries[rows] {
            let response = ui.push_id(entry.id, |ui| kit.row(ui, ROW)).inner;
            fields(kit, ui, response.rect, entry, best_ms);
            if response.on_hover_text_at_pointer(kit.say(phrase!("history-watch"))).clicked() {
                clicked = Some(entry.id);
            }
        }
    });
    clicked
}

fn headings(kit: &Kit, ui: &mut Ui, games: &mut Games) {
    let (palette, (_, row)) = (kit.palette(), ui.allocate_space(vec2(ui.available_width(), ROW)));
    ui.painter().rect_filled(row, kit.radius(6.0), ink(palette.control));
    for (place, (column, name, start)) in columns().into_iter().enumerate() {
        let response = ui.interact(field(row, start), ui.id().with(place), sense(ui));
        if response.clicked() {
            games.sort(column);
        }
        let is_lit = games.sorted_by == column || response.hovered();
        let colour = ink(if is_lit { palette.accent } else { palette.faint });
        let text = ui.painter().text(
            response.rect.left_center(),
            Align2::LEFT_CENTER,
            kit.say(name),
            FontId::proportional(13.0),
            colour,
        );
        if games.sorted_by == column {
            let arrow = if games.reversed { "icon-up" } else { "icon-down" };
            kit.picture(ui.painter(), arrow, text.right_center() + vec2(9.0, 0.0), 16.0, colour);
        }
        kit.show_focus(ui, &response);
    }
}

fn fields(kit: &Kit, ui: &Ui, row: Rect, entry: &Entry, best_ms: Option<u32>) {
    let palette = kit.palette();
    let (result, result_colour) = match entry.won {
        true if entry.ranked && best_ms == Some(entry.time_ms) => {
            (phrase!("history-record"), palette.warning)
        }
        true => (phrase!("history-won"), palette.good),
        false => (phrase!("history-lost"), palette.faint),
    };
    let result = if entry.ranked { result } else { phrase!("history-unranked", result = result) };
    let decimal = |value: Option<f64>| value.map_or("-".to_owned(), |value| format!("{value:.2}"));
    for (column, _, start) in columns() {
        let text = match column {
            Column::Date => {
                entry.started.to_zoned(TimeZone::system()).strftime("%F %R").to_string()
            }
            Column::Result => kit.say(result.clone()),
            Column::Time => seconds(entry.time_ms),
            Column::Bbbv if entry.won => entry.bbbv.to_string(),
            Column::Bbbv => format!("{}/{}", entry.bbbv_solved, entry.bbbv),
            Column::Speed => decimal(speed(entry)),
            Column::Efficiency => decimal(efficiency(entry)),
        };
        let colour = ink(if column == Column::Result { result_colour } else { palette.text });
        ui.painter().text(
            field(row, start).left_center(),
            Align2::LEFT_CENTER,
            text,
            FontId::proportional(14.0),
            colour,
        );
    }
}
