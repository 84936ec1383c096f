//! Screenshots for tests, in our own art.

use image::{Rgb, imageops};

use super::picture::{Picture, Rect};
use crate::art::{Face, Mood, Painter, Still};
use crate::game::Grid;

pub(super) const BACKDROP: Rgb<u8> = Rgb([96, 110, 128]);

pub(super) fn fill(picture: &mut Picture, area: Rect, colour: Rgb<u8>) {
    let area = area.intersect(Rect::of(picture));
    for (x, y) in area.ys().flat_map(|y| area.xs().map(move |x| (x, y))) {
        picture.put_pixel(x as u32, y as u32, colour);
    }
}

/// The faces in reading order, with a plain margin around them.
pub(super) fn board(painter: &Painter, grid: Grid, faces: &[Face], margin: u32) -> Picture {
    let board = painter.draw(&Still { grid, faces: faces.to_vec(), mood: Mood::Calm }, 0);
    let mut picture =
        Picture::from_pixel(board.width() + 2 * margin, board.height() + 2 * margin, BACKDROP);
    imageops::replace(&mut picture, &board, margin.into(), margin.into());
    picture
}
