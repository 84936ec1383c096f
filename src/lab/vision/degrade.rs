//! What happens to a picture between the game and the reader: scaling, dithering and JPEG.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};

use super::rng::Rng;
use crate::bot::{self, Picture};

const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// Scales so that cells of `cell` pixels keep at least 12, and spoils the result at random.
pub(super) fn degrade(mut picture: Picture, cell: u32, rng: &mut Rng) -> Picture {
    if rng.chance(0.55) {
        let scale = rng.between(0.6, 1.7).clamp(12.0 / cell as f32, 48.0 / cell as f32);
        let smooth = rng.pick(&[FilterType::Triangle, FilterType::CatmullRom]);
        let filter = if scale > 1.0 && rng.chance(0.35) { FilterType::Nearest } else { smooth };
        let scaled = |side: u32| (side as f32 * scale).round() as u32;
        picture =
            imageops::resize(&picture, scaled(picture.width()), scaled(picture.height()), filter);
    }
    if rng.chance(0.12) {
        dither(&mut picture, rng);
    }
    if rng.chance(0.3) {
        if rng.chance(0.6) {
            halve_chroma(&mut picture);
        }
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut bytes, rng.between(45.0, 95.0) as u8);
        encoder.encode_image(&picture).expect("memory takes any JPEG");
        picture = bot::decode(&bytes).expect("the JPEG was just written");
    }
    picture
}

/// As in a GIF, whose commonest palette has 8 levels of red and green, and 4 of blue.
fn dither(picture: &mut Picture, rng: &mut Rng) {
    let (ordered, step) = (rng.chance(0.7), rng.between(8.0, 28.0));
    let steps = if ordered { rng.pick(&[[36.4, 36.4, 85.0], [step * 1.8; 3]]) } else { [step; 3] };
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let level =
            if ordered { BAYER[y as usize % 4][x as usize % 4] } else { rng.below(16) as u8 };
        for (value, step) in pixel.0.iter_mut().zip(steps) {
            *value = ((f32::from(*value) / step + f32::from(level) / 16.0).floor() * step) as u8;
        }
    }
}

/// Most JPEG writers keep one colour for each four pixels; the one used here does not.
fn halve_chroma(picture: &mut Picture) {
    let brightness = |[r, g, b]: [f32; 3]| 0.299 * r + 0.587 * g + 0.114 * b;
    for y in (1..picture.height()).step_by(2) {
        for x in (1..picture.width()).step_by(2) {
            let four = [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)];
            let mean =
                [0, 1, 2].map(|c| four.iter().map(|&at| f32::from(picture[at][c]) / 4.0).sum());
            for at in four {
                let shift = brightness(picture[at].0.map(f32::from)) - brightness(mean);
                picture[at].0 = mean.map(|level| (level + shift + 0.5) as u8);
            }
        }
    }
}
