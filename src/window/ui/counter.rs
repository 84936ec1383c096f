//! The mine counter and the timer: rounded numerals in the modern themes, red segments in the classic one.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::context::{Relief, UiContext, ink};
use crate::art::Theme;

const DIGIT_WIDTH: f32 = 16.0;
const SEGMENT_DIGIT_WIDTH: f32 = 23.0;
const HEIGHT: f32 = 42.0;
const LIT: Color32 = Color32::from_rgb(255, 28, 16);
const UNLIT: Color32 = Color32::from_rgb(64, 4, 0);

pub(super) struct Counter {
    icon: &'static str,
    text: String,
    is_classic: bool,
}

impl Counter {
    pub fn new(cx: &UiContext, icon: &'static str, value: i64) -> Self {
        let is_classic = cx.theme() == Theme::Classic;
        Self {
            icon,
            text: if is_classic { format!("{value:03}") } else { value.to_string() },
            is_classic,
        }
    }

    pub fn size(&self) -> Vec2 {
        let digits = self.text.len().max(3) as f32;
        vec2(
            if self.is_classic {
                12.0 + digits * SEGMENT_DIGIT_WIDTH
            } else {
                54.0 + digits * DIGIT_WIDTH
            },
            HEIGHT,
        )
    }

    pub fn paint(&self, cx: &UiContext, painter: &Painter, rect: Rect) {
        let palette = cx.palette();
        let fill = if self.is_classic { Color32::BLACK } else { ink(palette.panel) };
        cx.plate(painter, rect, fill, Relief::Sunken, 12.0);
        if !self.is_classic {
            cx.picture(
                painter,
                self.icon,
                rect.left_center() + vec2(22.0, 0.0),
                22.0,
                ink(palette.faint),
            );
        }
        for (place, symbol) in self.text.chars().rev().enumerate() {
            let from_right = |margin: f32, width: f32| {
                rect.right_center() - vec2(margin + (place as f32 + 0.5) * width, 0.0)
            };
            if self.is_classic {
                paint_segments(painter, from_right(6.0, SEGMENT_DIGIT_WIDTH), symbol);
            } else {
                let id = if symbol == '-' {
                    "numeral-minus".to_owned()
                } else {
                    format!("numeral-{symbol}")
                };
                cx.picture(painter, &id, from_right(13.0, DIGIT_WIDTH), 34.0, ink(palette.text));
            }
        }
    }
}

fn paint_segments(painter: &Painter, middle: Pos2, symbol: char) {
    // Clockwise from the top, and then the middle one, from the lowest bit up.
    const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
    const PLACES: [(f32, f32); 7] =
        [(0.0, -2.0), (1.0, -1.0), (1.0, 1.0), (0.0, 2.0), (-1.0, 1.0), (-1.0, -1.0), (0.0, 0.0)];
    let lit = symbol.to_digit(10).map_or(0x40, |digit| DIGITS[digit as usize]);
    for (bit, (x, y)) in PLACES.into_iter().enumerate() {
        let centre = pos2(middle.x + 7.0 * x, middle.y + 7.0 * y);
        let outline = [(-6.4, 0.0), (-4.4, -2.0), (4.4, -2.0), (6.4, 0.0), (4.4, 2.0), (-4.4, 2.0)];
        let corner = |(along, across): (f32, f32)| {
            centre + if x == 0.0 { vec2(along, across) } else { vec2(-across, along) }
        };
        let colour = if lit >> bit & 1 == 1 { LIT } else { UNLIT };
        painter.add(Shape::convex_polygon(outline.map(corner).to_vec(), colour, Stroke::NONE));
    }
}
