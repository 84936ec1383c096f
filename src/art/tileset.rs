//! Every look that a cell can have, drawn for one theme and size.

use super::Theme;
use super::svg::{column, part};
use crate::game::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Covered,
    Question,
    Pressed,
    Flag,
    WrongFlag,
    /// A mine that is shown after a loss.
    Mine,
    /// The mine that lost the game.
    Exploded,
    Open(u8),
}

impl Face {
    pub fn of(tile: Tile) -> Self {
        match tile {
            Tile::Covered => Self::Covered,
            Tile::Flagged => Self::Flag,
            Tile::Question => Self::Question,
            Tile::Open(count) => Self::Open(count),
            Tile::Exploded => Self::Exploded,
        }
    }

    /// Its place in a [`Tileset`].
    pub const fn layer(self) -> u8 {
        match self {
            Self::Covered => 0,
            Self::Question => 1,
            Self::Pressed => 2,
            Self::Flag => 3,
            Self::WrongFlag => 4,
            Self::Mine => 5,
            Self::Exploded => 6,
            Self::Open(count) => 7 + count,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        use Face::*;
        [Covered, Question, Pressed, Flag, WrongFlag, Mine, Exploded]
            .into_iter()
            .chain((0..=8).map(Open))
    }

    /// The ids of its parts in the art, from the back to the front.
    pub fn parts(self) -> Vec<String> {
        let parts = |ids: &[&str]| ids.iter().map(|&id| id.to_owned()).collect();
        match self {
            Self::Covered => parts(&["cover"]),
            Self::Question => parts(&["cover", "question"]),
            Self::Pressed => parts(&["pressed"]),
            Self::Flag => parts(&["cover", "flag"]),
            Self::WrongFlag => parts(&["floor", "wrong-flag"]),
            Self::Mine => parts(&["scorched", "mine"]),
            Self::Exploded => parts(&["fatal", "mine"]),
            Self::Open(0) => parts(&["floor"]),
            Self::Open(count) => parts(&["floor", &format!("digit-{count}")]),
        }
    }
}

/// The faces, one below the other, and then small glyphs to write chances with.
pub(crate) struct Tileset {
    pixels: u32,
    rgba: Vec<u8>,
}

impl Tileset {
    /// The layer of the glyph `0`. The other digits follow, then `<` and `>`.
    pub const FIRST_GLYPH: u8 = Face::Open(8).layer() + 1;
    pub const LAYERS: u32 = Self::FIRST_GLYPH as u32 + 12;

    pub fn draw(theme: Theme, pixels: u32) -> Self {
        let glyphs =
            (0..=9).map(|digit| digit.to_string()).chain(["below", "above"].map(String::from));
        let glyphs = glyphs.map(|name| {
            let numeral = part(&format!("numeral-{name}"));
            format!(r#"<g transform="translate(5.1 4.6) scale(.68)">{numeral}</g>"#)
        });
        let fragment = |face: Face| face.parts().iter().map(|id| part(id)).collect();
        let pictures: Vec<_> = Face::all().map(fragment).chain(glyphs).collect();
        Self { pixels, rgba: column(theme, &pictures, pixels) }
    }

    /// One opaque picture, row by row.
    pub fn rgba(&self, face: Face) -> &[u8] {
        let size = 4 * (self.pixels * self.pixels) as usize;
        &self.rgba[usize::from(face.layer()) * size..][..size]
    }

    /// Each layer as one pixel of its mean colour, for cells too small to show a shape.
    pub fn averaged(&self) -> Self {
        let area = self.pixels * self.pixels;
        let mean = |layer: &[u8], channel| {
            let sum: u32 = layer.chunks(4).map(|pixel: &[u8]| u32::from(pixel[channel])).sum();
            (sum / area) as u8
        };
        let layers = self.rgba.chunks(4 * area as usize);
        Self {
            pixels: 1,
            rgba: layers
                .flat_map(|layer| [0, 1, 2, 3].map(|channel| mean(layer, channel)))
                .collect(),
        }
    }

    pub fn into_rgba(self) -> Vec<u8> {
        self.rgba
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_face_is_opaque_and_unlike_the_others() {
        for (theme, pixels) in Theme::ALL.into_iter().zip([13, 24, 37]) {
            let tileset = Tileset::draw(theme, pixels);
            assert!(
                Face::all().enumerate().all(|(layer, face)| usize::from(face.layer()) == layer)
            );
            let pictures: HashSet<_> = Face::all().map(|face| tileset.rgba(face)).collect();
            assert_eq!(pictures.len(), Face::all().count());
            assert!(
                pictures.iter().flat_map(|picture| picture.chunks(4)).all(|pixel| pixel[3] == 255)
            );
        }
    }
}
