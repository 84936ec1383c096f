//! The game's look: themes, vector art drawn at any size, and still pictures of boards.

mod colour;
mod face;
mod ground;
mod inks;
mod mark;
mod palette;
mod scenery;
mod still;
mod svg;
mod theme;
mod tileset;

pub(crate) use colour::Colour;
pub(crate) use face::Face;
pub(crate) use inks::{Inks, Mood};
pub(crate) use mark::{Mark, draw_mark};
pub(crate) use palette::{Palette, Style};
pub(crate) use scenery::Prop;
pub(crate) use still::{Painter, Still};
pub(crate) use svg::{PROGRAM_ICON, picture, program_icon};
pub(crate) use theme::{Theme, ThemeChoice};
pub(crate) use tileset::Tileset;

#[cfg(test)]
mod tests;
