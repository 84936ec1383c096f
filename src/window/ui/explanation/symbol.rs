//! The colour and the shape that tie a number, its group and their chips in the sentence together.
//! Either alone is enough, so colour-blind players lose nothing.

use std::f32::consts::TAU;

use bevy_egui::egui::{Color32, Pos2, Shape, Stroke, Vec2};

use crate::art::Palette;
use crate::window::ui::context::ink;

pub(super) fn colour(palette: &Palette, key: u8) -> Color32 {
    ink(palette.proof[usize::from(key) % palette.proof.len()])
}

/// A circle, a square, a diamond or a hexagon, about `side` across.
pub(super) fn shape(key: u8, middle: Pos2, side: f32, fill: Color32, stroke: Stroke) -> Shape {
    // Corners, the turn of the first one, and how far out they lie.
    let (corners, turn, reach) =
        [(32, 0.0, 0.5), (4, 0.5, 0.64), (4, 0.0, 0.64), (6, 0.0, 0.56)][usize::from(key) % 4];
    let corner = |index: u8| {
        middle + Vec2::angled(TAU * (f32::from(index) + turn) / f32::from(corners)) * reach * side
    };
    Shape::convex_polygon((0..corners).map(corner).collect(), fill, stroke)
}
