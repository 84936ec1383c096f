//! The three looks, and their colours from `assets/themes`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    Light,
    Dark,
    Classic,
}

/// Red, green and blue in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Colour(pub [u8; 3]);

impl TryFrom<String> for Colour {
    type Error = std::num::ParseIntError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        let [_, red, green, blue] =
            u32::from_str_radix(hex.trim_start_matches('#'), 16)?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

#[derive(Debug, Deserialize)]
pub(crate) struct Palette {
    pub background: Colour,
    pub panel: Colour,
    pub control: Colour,
    pub outline: Colour,
    pub text: Colour,
    pub faint: Colour,
    pub accent: Colour,
    pub ripple: Colour,
    pub on_accent: Colour,
    pub good: Colour,
    pub warning: Colour,
    pub bad: Colour,
    /// For the numbers and the groups of a proof. Each also has a shape of its own.
    pub proof: [Colour; 4],
    /// Colours that only the art names.
    pub(super) tiles: BTreeMap<String, Colour>,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Light, Self::Dark, Self::Classic];

    pub fn palette(self) -> &'static Palette {
        static PALETTES: LazyLock<[Palette; 3]> = LazyLock::new(|| {
            [
                include_str!("../../assets/themes/light.toml"),
                include_str!("../../assets/themes/dark.toml"),
                include_str!("../../assets/themes/classic.toml"),
            ]
            .map(|source| toml::from_str(source).expect("the embedded themes are valid"))
        });
        &PALETTES[self as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Matrix = [[f32; 3]; 3];

    /// Normal sight, then full protanopia, deuteranopia and tritanopia (Machado et al., 2009).
    const SIGHTS: [Matrix; 4] = [
        [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ];
    const TO_XYZ: Matrix = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

    fn xyz(colour: Colour, sight: Matrix) -> [f32; 3] {
        let apply = |matrix: Matrix, [r, g, b]: [f32; 3]| {
            matrix.map(|row| (row[0] * r + row[1] * g + row[2] * b).clamp(0.0, 1.0))
        };
        let linear = colour.0.map(|part| ((f32::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
        apply(TO_XYZ, apply(sight, linear))
    }

    fn lab_distance(one: Colour, other: Colour, sight: Matrix) -> f32 {
        let lab = |colour| {
            let curve = |t: f32| if t > 0.009 { t.cbrt() } else { 7.787 * t + 0.138 };
            let [x, y, z] = xyz(colour, sight).map(curve);
            [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
        };
        lab(one).iter().zip(lab(other)).map(|(a, b)| (a - b).powi(2)).sum::<f32>().sqrt()
    }

    #[test]
    fn digits_stand_out_and_stay_distinct_for_colour_blind_players() {
        for theme in Theme::ALL {
            let tiles = &theme.palette().tiles;
            let digit = |number| tiles[&format!("digit_{number}")];
            let brightness = |colour| xyz(colour, SIGHTS[0])[1] + 0.05;
            for one in 1..=8 {
                let contrast = brightness(digit(one)) / brightness(tiles["floor"]);
                assert!(contrast.max(1.0 / contrast) >= 3.0, "{theme:?} {one}: {contrast}");
                for (other, sight) in (1..one).flat_map(|other| SIGHTS.map(|sight| (other, sight)))
                {
                    let distance = lab_distance(digit(one), digit(other), sight);
                    assert!(distance >= 15.0, "{theme:?} {one} and {other}: {distance}");
                }
            }
        }
    }
}
