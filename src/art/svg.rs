//! Turns parts of the SVG files into pixels: a column of square pictures, as premultiplied RGBA.

use resvg::{tiny_skia, usvg};

use super::theme::{Colour, Theme};

pub(crate) const PROGRAM_ICON: &str = include_str!("../../assets/art/minesweeper.svg");
/// The side of every picture in the SVG files.
const UNITS: f32 = 32.0;

/// Draws each of `pictures`, which are SVG fragments that refer to the theme's parts.
pub(super) fn column(theme: Theme, pictures: &[String], pixels: u32) -> Vec<u8> {
    let tiles = match theme {
        Theme::Light | Theme::Dark => include_str!("../../assets/art/modern.svg"),
        Theme::Classic => include_str!("../../assets/art/classic.svg"),
    };
    let numerals = include_str!("../../assets/art/numerals.svg");
    let placed = |(place, picture)| {
        format!(r#"<g transform="translate(0 {})">{picture}</g>"#, place as f32 * UNITS)
    };
    let body: String = pictures.iter().enumerate().map(placed).collect();
    let document = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{UNITS}" height="{}">{}{numerals}{body}</svg>"#,
        pictures.len() as f32 * UNITS,
        apply_theme(tiles, theme, pixels),
    );
    render(&document, pixels, pictures.len() as u32)
}

/// Puts in the theme's colours, and line widths that fall on whole pixels so that edges stay sharp.
fn apply_theme(art: &str, theme: Theme, pixels: u32) -> String {
    let pixel = UNITS / pixels as f32;
    let snap = |units: f32| (units / pixel).round().max(1.0) * pixel;
    let (line, bevel) = (snap(1.4), snap(3.4));
    let lengths = [
        ("line", line),
        ("inner", UNITS - line),
        ("lip", UNITS - line - snap(1.6)),
        ("bevel", bevel),
        ("far", UNITS - bevel),
    ];
    let palette = theme.palette();
    let colours = palette.tiles.iter().map(|(name, colour)| (name.as_str(), colour));
    let colours = colours.chain([("background", &palette.background)]);
    colours
        .map(|(name, Colour([red, green, blue]))| (name, format!("rgb({red},{green},{blue})")))
        .chain(lengths.map(|(name, length)| (name, length.to_string())))
        .fold(art.to_owned(), |art, (name, value)| art.replace(&format!("{{{name}}}"), &value))
}

fn render(document: &str, pixels: u32, pictures: u32) -> Vec<u8> {
    let tree =
        usvg::Tree::from_str(document, &usvg::Options::default(), &usvg::Resolvers::default())
            .expect("the embedded art is valid");
    let mut pixmap =
        tiny_skia::Pixmap::new(pixels, pixels * pictures).expect("pictures have a size");
    let scale = pixels as f32 / UNITS;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.take()
}

/// A fragment that shows one part.
pub(super) fn part(id: &str) -> String {
    format!(r##"<use href="#{id}"/>"##)
}

/// One part of the art by its id, in white where it has no colour of its own.
pub(crate) fn picture(theme: Theme, id: &str, pixels: u32) -> Vec<u8> {
    let icons = include_str!("../../assets/art/icons.svg");
    column(theme, &[format!(r##"{icons}<g color="#fff">{}</g>"##, part(id))], pixels)
}

pub(crate) fn program_icon(pixels: u32) -> Vec<u8> {
    render(PROGRAM_ICON, pixels, 1)
}
