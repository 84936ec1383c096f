//! Our vector art, drawn at any size.

mod mark;
mod svg;
mod theme;
mod tileset;

pub(crate) use mark::{Mark, draw_mark};
pub(crate) use svg::{PROGRAM_ICON, picture, program_icon};
pub(crate) use theme::{Colour, Palette, Theme};
pub(crate) use tileset::{Face, Tileset};
