//! Turns parts of the SVG files into pixels: a column of square pictures, as premultiplied RGBA.

use resvg::{tiny_skia, usvg};

use super::palette::Palette;

pub(crate) const PROGRAM_ICON: &str = include_str!("../../assets/art/minesweeper.svg");
const ICONS: &str = include_str!("../../assets/art/icons.svg");
const NUMERALS: &str = include_str!("../../assets/art/numerals.svg");
/// The side of every picture in the SVG files.
const UNITS: f32 = 32.0;

/// Draws each of `pictures`, which are SVG fragments that refer to the theme's parts.
pub(super) fn column(palette: &Palette, pictures: &[String], pixels: u32) -> Vec<u8> {
    draw(&tile_parts(palette, pixels), pictures, pixels)
}

fn tile_parts(palette: &Palette, pixels: u32) -> String {
    let tiles = match palette.is_classic() {
        false => include_str!("../../assets/art/tide.svg"),
        true => include_str!("../../assets/art/classic.svg"),
    };
    apply_theme(tiles, palette, pixels) + NUMERALS
}

fn draw(parts: &str, pictures: &[String], pixels: u32) -> Vec<u8> {
    let placed = |(place, picture)| {
        format!(r#"<g transform="translate(0 {})">{picture}</g>"#, place as f32 * UNITS)
    };
    let body: String = pictures.iter().enumerate().map(placed).collect();
    let document = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{UNITS}" height="{}">{parts}{body}</svg>"#,
        pictures.len() as f32 * UNITS,
    );
    render(&document, pixels, pictures.len() as u32)
}

/// Puts in the theme's colours, and line widths that fall on whole pixels so that edges stay sharp.
fn apply_theme(art: &str, palette: &Palette, pixels: u32) -> String {
    let pixel = UNITS / pixels as f32;
    let snap = |units: f32| (units / pixel).round().max(1.0) * pixel;
    let (line, bevel) = (snap(1.4), snap(3.4));
    let lengths =
        [("line", line), ("inner", UNITS - line), ("bevel", bevel), ("far", UNITS - bevel)];
    let colours = palette.table().into_iter();
    let digits = (1..).zip(palette.digits);
    colours
        .filter_map(|(name, value)| Some((name, value.as_str()?.to_owned())))
        .chain(digits.map(|(digit, colour)| (format!("digit_{digit}"), colour.to_string())))
        .chain(lengths.map(|(name, length)| (name.to_owned(), length.to_string())))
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
pub(crate) fn picture(palette: &Palette, id: &str, pixels: u32) -> Vec<u8> {
    // Parsing takes longer than drawing, so only the file that has the part is read.
    let definition = format!(r#" id="{id}""#);
    let file = [ICONS, NUMERALS].into_iter().find(|file| file.contains(&definition));
    draw(&file.map_or_else(|| tile_parts(palette, pixels), str::to_owned), &[in_white(id)], pixels)
}

fn in_white(id: &str) -> String {
    format!(r##"<g color="#fff">{}</g>"##, part(id))
}

pub(crate) fn program_icon(pixels: u32) -> Vec<u8> {
    render(PROGRAM_ICON, pixels, 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Theme;

    #[test]
    fn each_part_looks_as_it_does_with_all_the_files_read() {
        const PIXELS: u32 = 16;
        for palette in [Theme::Light, Theme::Classic].map(Theme::palette) {
            let all = tile_parts(palette, PIXELS) + ICONS;
            let ids = all.split(r#" id=""#).skip(1).filter_map(|rest| rest.split('"').next());
            let mut visible = 0;
            for id in ids {
                let expected = draw(&all, &[in_white(id)], PIXELS);
                assert_eq!(picture(palette, id, PIXELS), expected, "{id}");
                visible += usize::from(expected.iter().any(|&byte| byte != 0));
            }
            assert!(visible > 50);
        }
    }
}
