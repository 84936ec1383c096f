//! One cell's pixels at a fixed size, so that nothing later depends on the scale.

use std::array;

use crate::bot::picture::{Picture, Rect};

pub(crate) const SIDE: usize = 24;
/// Red, green and blue against the background, and the greatest of the three.
pub(crate) const CHANNELS: usize = 4;

const THUMBNAIL_SIDE: usize = SIDE / 2;
/// Fainter marks than this are not stretched to full contrast, or noise would become a glyph.
const LEAST_CONTRAST: u8 = 56;

pub(crate) type Colour = [u8; 3];

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Patch(pub [Colour; SIDE * SIDE]);

/// A patch at half the size, for comparing backgrounds.
#[derive(Clone)]
pub(super) struct Thumbnail([Colour; THUMBNAIL_SIDE * THUMBNAIL_SIDE]);

/// The pixels that make up each sample along a side: the first of them, and their weights.
fn taps(length: u32) -> [(usize, Vec<f32>); SIDE] {
    let step = length as f32 / SIDE as f32;
    array::from_fn(|sample| {
        let (middle, reach) = ((sample as f32 + 0.5) * step, step.max(1.0) / 2.0);
        let (from, to) = ((middle - reach).max(0.0), (middle + reach).min(length as f32));
        let share = |pixel| (to.min(pixel as f32 + 1.0) - from.max(pixel as f32)) / (to - from);
        (from as usize, (from as usize..to.ceil() as usize).map(share).collect())
    })
}

/// How far a sample lies from the nearest side of a square.
fn depth(index: usize, side: usize) -> usize {
    let (x, y) = (index % side, index / side);
    x.min(y).min(side - 1 - x).min(side - 1 - y)
}

fn median(colours: impl Iterator<Item = Colour>) -> Colour {
    let (mut counts, mut total) = ([[0_u16; 256]; 3], 0);
    for colour in colours {
        (0..3).for_each(|channel| counts[channel][usize::from(colour[channel])] += 1);
        total += 1;
    }
    counts.map(|counts| {
        let mut below = 0;
        let middle = counts.iter().position(|count| {
            below += count;
            below * 2 > total
        });
        middle.unwrap_or(0) as u8
    })
}

fn mean_difference(a: &[Colour], b: &[Colour]) -> f32 {
    let (a, b) = (a.as_flattened(), b.as_flattened());
    let difference = |(&a, &b): (&u8, &u8)| (i32::from(a) - i32::from(b)).unsigned_abs();
    a.iter().zip(b).map(difference).sum::<u32>() as f32 / a.len() as f32
}

fn contrast(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

impl Patch {
    /// `area` must lie within the picture, and not be empty.
    pub fn cut(picture: &Picture, area: Rect) -> Self {
        let rows: Vec<_> = area.rows(picture).collect();
        let across = taps(area.width);
        let mut samples = [[0; 3]; SIDE * SIDE];
        let mut line = vec![0.0; area.width as usize * 3];
        for ((first, weights), samples) in taps(area.height).iter().zip(samples.chunks_mut(SIDE)) {
            line.fill(0.0);
            for (weight, row) in weights.iter().zip(&rows[*first..]) {
                line.iter_mut().zip(*row).for_each(|(sum, &byte)| *sum += weight * f32::from(byte));
            }
            for ((first, weights), sample) in across.iter().zip(samples) {
                let mut sum = [0.5; 3];
                for (weight, pixel) in weights.iter().zip(line[first * 3..].chunks_exact(3)) {
                    (0..3).for_each(|channel| sum[channel] += weight * pixel[channel]);
                }
                *sample = sum.map(|value| value as u8);
            }
        }
        Self(samples)
    }

    fn at_depth(&self, depths: std::ops::Range<usize>) -> impl Iterator<Item = Colour> {
        let within = move |index: &usize| depths.contains(&depth(*index, SIDE));
        (0..SIDE * SIDE).filter(within).map(|index| self.0[index])
    }

    /// The colour that a glyph stands on.
    fn background(&self) -> Colour {
        median(self.at_depth(2..6))
    }

    fn ink_on(&self, background: Colour) -> u8 {
        self.at_depth(4..SIDE).map(|colour| contrast(colour, background)).max().unwrap_or(0)
    }

    /// How far the glyph stands out from its background.
    pub(super) fn ink(&self) -> u8 {
        self.ink_on(self.background())
    }

    /// Where the glyph is small, the part of `area` in which it would have the usual size.
    pub(super) fn zoomed(&self, area: Rect) -> Option<Rect> {
        const EDGE: usize = SIDE / 4 - 1;
        let background = self.background();
        let faint = self.ink_on(background).max(LEAST_CONTRAST) / 2;
        let is_inked = |&index: &usize| {
            depth(index, SIDE) >= EDGE && contrast(self.0[index], background) > faint
        };
        let inked: Vec<_> = (0..SIDE * SIDE).filter(is_inked).collect();
        let (top, bottom) = (inked.first()? / SIDE, inked.last()? / SIDE + 1);
        let columns = inked.iter().map(|index| index % SIDE);
        let (left, right) = (columns.clone().min()?, columns.max()? + 1);
        if bottom - top > SIDE * 2 / 5 || inked.iter().any(|&index| depth(index, SIDE) == EDGE) {
            return None;
        }
        let reach = (bottom - top).max(SIDE / 4) as f32 * 1.1;
        let span = |ends: usize, start: i32, length: u32| {
            let at = |offset: f32| (ends as f32 / 2.0 + offset) * length as f32 / SIDE as f32;
            start + at(-reach).round() as i32..start + at(reach).round() as i32
        };
        let (xs, ys) =
            (span(left + right, area.x, area.width), span(top + bottom, area.y, area.height));
        Some(Rect::spanning(xs, ys).intersect(area))
    }

    pub(super) fn redness(&self) -> f32 {
        let excess = |&[red, green, blue]: &Colour| f32::from(red) - f32::from(green.max(blue));
        self.0.iter().map(excess).sum::<f32>() / self.0.len() as f32
    }

    /// What the network sees: the same for any background, and for any strength of ink.
    pub fn features(&self) -> Vec<f32> {
        let background = self.background();
        let scale = 1.0 / f32::from(self.ink_on(background).max(LEAST_CONTRAST));
        let mut features = vec![0.0; SIDE * SIDE * CHANNELS];
        for (colour, features) in self.0.iter().zip(features.chunks_exact_mut(CHANNELS)) {
            for channel in 0..3 {
                let ink = f32::from(colour[channel]) - f32::from(background[channel]);
                features[channel] = (ink * scale).clamp(-1.5, 1.5);
            }
            features[3] = (f32::from(contrast(*colour, background)) * scale).min(1.5);
        }
        features
    }

    /// Whether the middles are the same but for noise, given the strength of their `ink`. Each
    /// band of rows must agree, since two digits may differ in a single stroke.
    pub(super) fn resembles(&self, other: &Self, ink: u8) -> bool {
        let row = |y: usize| y * SIDE + 3..(y + 1) * SIDE - 3;
        let difference = |y| mean_difference(&self.0[row(y)], &other.0[row(y)]);
        let band = |top: usize| (top..top + 3).map(difference).sum::<f32>() / 3.0;
        (3..SIDE - 3).step_by(3).all(|top| band(top) < 2.0 + f32::from(ink) / 12.0)
    }

    /// The tile as it would look with nothing on it.
    pub(super) fn without_glyph(&self, has_glyph: bool) -> Thumbnail {
        let background = self.background();
        Thumbnail(array::from_fn(|index| {
            if has_glyph && depth(index, THUMBNAIL_SIDE) >= 2 {
                return background;
            }
            let corner = index / THUMBNAIL_SIDE * 2 * SIDE + index % THUMBNAIL_SIDE * 2;
            let four = [0, 1, SIDE, SIDE + 1].map(|offset| self.0[corner + offset]);
            array::from_fn(|c| (four.iter().map(|four| u16::from(four[c])).sum::<u16>() / 4) as u8)
        }))
    }
}

impl Thumbnail {
    /// The mean difference, in levels of 255.
    pub fn distance(&self, other: &Self) -> f32 {
        mean_difference(&self.0, &other.0)
    }
}
