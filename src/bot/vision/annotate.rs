//! Draws a reading over its picture.

use image::Rgb;
use image::imageops::{self, FilterType};

use super::reading::{Reading, Seen};
use crate::art::{Face, Theme, Tileset};
use crate::bot::picture::{Picture, Rect};

const GRID: Rgb<u8> = Rgb([0, 200, 255]);
const DOUBT: Rgb<u8> = Rgb([255, 0, 160]);
/// Smaller cells are enlarged, to leave room for a badge.
const ROOMY_CELL: u32 = 32;
const MOST_PIXELS: u64 = 40_000_000;

fn paint(picture: &mut Picture, area: Rect, colour: impl Fn(u32, u32) -> Option<Rgb<u8>>) {
    let visible = area.intersect(Rect::of(picture));
    for (x, y) in visible.ys().flat_map(|y| visible.xs().map(move |x| (x, y))) {
        if let Some(colour) = colour(x.abs_diff(area.x), y.abs_diff(area.y)) {
            picture.put_pixel(x as u32, y as u32, colour);
        }
    }
}

fn outline(picture: &mut Picture, area: Rect, width: u32, colour: Rgb<u8>) {
    let depth = |x: u32, y: u32| x.min(y).min(area.width - 1 - x).min(area.height - 1 - y);
    paint(picture, area, |x, y| (depth(x, y) < width).then_some(colour));
}

/// Frames each cell and puts in its corner, in our own art, the tile that it was taken for.
pub(crate) fn annotate(picture: &Picture, reading: &Reading) -> Picture {
    let side = reading.lattice.area().width / u32::from(reading.grid().width());
    let affordable = (MOST_PIXELS / Rect::of(picture).area()).isqrt() as u32;
    let zoom = ROOMY_CELL.div_ceil(side).min(affordable).max(1);
    let (width, height) = (picture.width() * zoom, picture.height() * zoom);
    let mut marked = imageops::resize(picture, width, height, FilterType::Nearest);
    let badge = (side * zoom * 9 / 20).max(4);
    let tileset = Tileset::draw(Theme::Light, badge);
    let place = |cell| {
        let Rect { x, y, width, height } = reading.lattice.cell(cell);
        Rect { x: x * zoom as i32, y: y * zoom as i32, width: width * zoom, height: height * zoom }
    };
    for cell in reading.grid().cells() {
        let face = match reading.at(cell) {
            Seen::Clutter => None,
            Seen::Mine => Some(Face::Mine),
            seen => Some(Face::of(seen.tile())),
        };
        if let Some(pixels) = face.map(|face| tileset.rgba(face).as_chunks::<4>().0) {
            paint(&mut marked, Rect { width: badge, height: badge, ..place(cell) }, |x, y| {
                let [red, green, blue, _] = pixels[(y * badge + x) as usize];
                Some(Rgb([red, green, blue]))
            });
        }
        outline(&mut marked, place(cell), 1, GRID);
    }
    for &cell in reading.doubt.iter().flat_map(|doubt| doubt.cells()) {
        outline(&mut marked, place(cell), 3, DOUBT);
    }
    marked
}
