//! The game's art, reduced to the 255 colours that a GIF has beside transparency.

use std::collections::BTreeMap;

use crate::art::{Colour, Face, Theme, Tileset, picture};

/// The transparent colour.
pub(super) const UNCHANGED: u8 = 255;
/// The side of a picture in the bar above the board.
pub(super) const BAR_ART: usize = 36;

/// `#` is the outline and `o` the inside.
const POINTER: [&str; 18] = [
    "#           ",
    "##          ",
    "#o#         ",
    "#oo#        ",
    "#ooo#       ",
    "#oooo#      ",
    "#ooooo#     ",
    "#oooooo#    ",
    "#ooooooo#   ",
    "#oooooooo#  ",
    "#ooooooooo# ",
    "#oooooo#####",
    "#ooo#oo#    ",
    "#oo##ooo#   ",
    "#o#  #oo#   ",
    "##   #ooo#  ",
    "#     #oo#  ",
    "       ##   ",
];

type Rgb = [u8; 3];
const BLACK: Rgb = [0; 3];
const WHITE: Rgb = [255; 3];

/// Palette indices, row by row.
#[derive(Clone)]
pub(super) struct Picture {
    pub width: usize,
    pub pixels: Vec<u8>,
}

impl Picture {
    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    pub fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.pixels.chunks(self.width)
    }

    /// Draws all of `sprite` that fits, except its pixels of the colour `clear`.
    pub fn stamp(&mut self, sprite: &Self, [left, top]: [usize; 2], clear: u8) {
        for (row, source) in self.pixels.chunks_mut(self.width).skip(top).zip(sprite.rows()) {
            for (pixel, &colour) in row.iter_mut().skip(left).zip(source) {
                if colour != clear {
                    *pixel = colour;
                }
            }
        }
    }
}

pub(super) struct Sprites {
    pub palette: Vec<Rgb>,
    pub background: u8,
    /// By [`Face::layer`].
    pub faces: BTreeMap<u8, Picture>,
    /// By their ids in the art.
    pub bar: BTreeMap<String, Picture>,
    pub pointer: Picture,
}

impl Sprites {
    pub fn draw(theme: Theme, cell_size: usize) -> Self {
        let colours = theme.palette();
        let Colour(background) = colours.background;
        let flatten = |rgba: &[u8], tint: Rgb| -> Vec<Rgb> {
            let part = |value: u8, of: u8| (u16::from(value) * u16::from(of) / 255) as u8;
            let over = |pixel: &[u8]| {
                [0, 1, 2].map(|at| part(pixel[at], tint[at]) + part(background[at], 255 - pixel[3]))
            };
            rgba.chunks(4).map(over).collect()
        };
        let tileset = Tileset::draw(theme, cell_size as u32);
        let faces: Vec<_> =
            Face::all().map(|face| (face.layer(), flatten(tileset.rgba(face), WHITE))).collect();
        let numerals =
            (0..=9).map(|digit| format!("numeral-{digit}")).chain(["numeral-minus".into()]);
        let bar = numerals.map(|id| (id, colours.text.0));
        let bar = bar.chain(["icon-flag", "icon-clock"].map(|id| (id.into(), colours.faint.0)));
        let bar =
            bar.chain(["calm", "tense", "won", "lost"].map(|mood| (format!("face-{mood}"), WHITE)));
        let bar: Vec<_> = bar
            .map(|(id, tint)| (flatten(&picture(theme, &id, BAR_ART as u32), tint), id))
            .collect();

        let mut counts = BTreeMap::new();
        for &colour in
            faces.iter().flat_map(|face| &face.1).chain(bar.iter().flat_map(|art| &art.0))
        {
            *counts.entry(colour).or_insert(0) += 1;
        }
        let (palette, nearest) = reduce(&counts, &[background, BLACK, WHITE]);
        let indexed = |width, colours: &[Rgb]| Picture {
            width,
            pixels: colours.iter().map(|colour| nearest[colour]).collect(),
        };
        let pointer = POINTER.concat().into_bytes().into_iter().map(|pixel| match pixel {
            b'#' => 1,
            b'o' => 2,
            _ => UNCHANGED,
        });
        Self {
            palette,
            background: 0,
            faces: faces.iter().map(|(layer, art)| (*layer, indexed(cell_size, art))).collect(),
            bar: bar.into_iter().map(|(art, id)| (id, indexed(BAR_ART, &art))).collect(),
            pointer: Picture { width: POINTER[0].len(), pixels: pointer.collect() },
        }
    }
}

/// A palette that starts with `fixed`, and each colour's nearest entry. Each further entry is the
/// colour that is worst served so far, weighted by its count, so flat areas stay exact.
fn reduce(counts: &BTreeMap<Rgb, u64>, fixed: &[Rgb]) -> (Vec<Rgb>, BTreeMap<Rgb, u8>) {
    let mut palette = Vec::new();
    let mut served: Vec<_> =
        counts.iter().map(|(&colour, &count)| (colour, count, u64::MAX, 0)).collect();
    for index in 0..UNCHANGED {
        let worst = served.iter().max_by_key(|entry| entry.2).filter(|entry| entry.2 > 0);
        let Some(&added) = fixed.get(usize::from(index)).or(worst.map(|entry| &entry.0)) else {
            break;
        };
        palette.push(added);
        for (colour, count, error, nearest) in &mut served {
            let distance: u64 =
                (0..3).map(|at| u64::from(colour[at].abs_diff(added[at])).pow(2)).sum();
            if distance * *count < *error {
                (*error, *nearest) = (distance * *count, index);
            }
        }
    }
    (palette, served.into_iter().map(|(colour, _, _, nearest)| (colour, nearest)).collect())
}
