//! Text that is painted into a place of fixed size, and is never cut.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, FontId, Galley, Painter, Rect};

use super::fonts::bold;

const SMALLEST_TYPE: f32 = 10.0;

/// A size, a weight and a colour of text.
#[derive(Clone)]
pub(super) struct Type {
    font: FontId,
    colour: Color32,
}

impl Type {
    pub fn plain(size: f32, colour: Color32) -> Self {
        Self { font: FontId::proportional(size), colour }
    }

    pub fn bold(size: f32, colour: Color32) -> Self {
        Self { font: FontId::new(size, bold()), colour }
    }

    pub fn wrapped(&self, painter: &Painter, text: String, width: f32) -> Arc<Galley> {
        painter.layout(text, self.font.clone(), self.colour, width)
    }

    /// One line, in smaller type if it must be. What is too long even then is wrapped.
    pub fn fitted(&self, painter: &Painter, text: String, width: f32) -> Arc<Galley> {
        let line = self.wrapped(painter, text, f32::INFINITY);
        if line.size().x <= width + 0.5 {
            return line;
        }
        let size = (2.0 * self.font.size * (width - 2.0) / line.size().x).floor() / 2.0;
        let font = FontId { size: size.max(SMALLEST_TYPE), ..self.font.clone() };
        painter.layout(line.text().to_owned(), font, self.colour, width.max(SMALLEST_TYPE))
    }

    /// Paints `text` within the width of `place`, and returns where it went.
    pub fn write(&self, painter: &Painter, text: String, place: Rect, align: Align2) -> Rect {
        let line = self.fitted(painter, text, place.width());
        let rect = align.align_size_within_rect(line.size(), place);
        painter.galley(rect.min, line, self.colour);
        rect
    }
}
