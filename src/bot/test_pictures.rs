//! Screenshots for tests, in our own art, which the network was not trained on.

use image::Rgb;

use super::picture::{Picture, Rect};
use crate::art::{Face, Tileset};
use crate::game::Grid;

pub(super) const BACKDROP: Rgb<u8> = Rgb([96, 110, 128]);

pub(super) fn fill(picture: &mut Picture, area: Rect, colour: Rgb<u8>) {
    let area = area.intersect(Rect::of(picture));
    for (x, y) in area.ys().flat_map(|y| area.xs().map(move |x| (x, y))) {
        picture.put_pixel(x as u32, y as u32, colour);
    }
}

/// The faces in reading order, with a plain margin around them.
pub(super) fn board(tileset: &Tileset, grid: Grid, faces: &[Face], margin: u32) -> Picture {
    let side = (tileset.rgba(Face::Covered).len() as u32 / 4).isqrt();
    let length = |cells: u16| u32::from(cells) * side + 2 * margin;
    let mut picture = Picture::from_pixel(length(grid.width()), length(grid.height()), BACKDROP);
    for (cell, &face) in grid.cells().zip(faces) {
        let [left, top] = [cell.col, cell.row].map(|at| margin + u32::from(at) * side);
        for (index, &[red, green, blue, _]) in (0..).zip(tileset.rgba(face).as_chunks().0) {
            picture.put_pixel(left + index % side, top + index / side, Rgb([red, green, blue]));
        }
    }
    picture
}
