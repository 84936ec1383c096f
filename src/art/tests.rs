use std::collections::HashSet;

use super::*;
use crate::game::{Cell, Grid};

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

fn contrast(one: Colour, other: Colour) -> f32 {
    let brightness = |colour| xyz(colour, SIGHTS[0])[1] + 0.05;
    (brightness(one) / brightness(other)).max(brightness(other) / brightness(one))
}

/// The colour in the middle of each cell of a large board that shows only `face`.
fn middles(palette: &Palette, face: Face, mood: Mood) -> HashSet<Colour> {
    let grid = Grid::new(30, 16).unwrap();
    let (painter, still) =
        (Painter::new(palette, 24), Still { grid, faces: vec![face; 480], mood });
    let colour_at = painter.colours(&still);
    let middle = |cell: Cell| [cell.col, cell.row].map(|at| 24 * i32::from(at) + 12);
    grid.cells().map(|cell| Colour(colour_at(middle(cell)))).collect()
}

const MODERN: [Theme; 3] = [Theme::Light, Theme::Dark, Theme::Contrast];

#[test]
fn every_covered_cell_has_3_to_1_against_every_open_one() {
    for theme in MODERN {
        let [sea, sand] =
            [Face::Covered, Face::Open(0)].map(|it| middles(theme.palette(), it, Mood::Calm));
        let pairs = sea.iter().flat_map(|&sea| sand.iter().map(move |&sand| contrast(sea, sand)));
        let least = pairs.fold(f32::MAX, f32::min);
        assert!(least >= 3.0, "{theme:?}: {least}");
    }
}

#[test]
fn digits_stand_out_and_stay_distinct_for_colour_blind_players() {
    for theme in Theme::ALL {
        let (palette, least) = (theme.palette(), if theme == Theme::Classic { 3.0 } else { 4.5 });
        let floors = middles(palette, Face::Open(0), Mood::Calm);
        for (place, &digit) in palette.digits.iter().enumerate() {
            for &floor in &floors {
                assert!(
                    contrast(digit, floor) >= least,
                    "{theme:?} {digit}: {}",
                    contrast(digit, floor)
                );
            }
            for &other in &palette.digits[..place] {
                let distance = SIGHTS.map(|sight| lab_distance(digit, other, sight));
                assert!(
                    distance.iter().all(|&it| it >= 15.0),
                    "{theme:?} {digit} {other}: {distance:?}"
                );
            }
        }
    }
}

#[test]
fn text_has_4_and_a_half_to_1_on_its_ground() {
    for theme in MODERN {
        let it = theme.palette();
        let on_cards =
            [it.text, it.faint, it.accent, it.good, it.warning, it.bad].map(|ink| (ink, it.panel));
        let others = [
            (it.text, it.control),
            (it.faint, it.background),
            (it.on_accent, it.accent),
            (it.on_bar, it.bar),
        ];
        for (ink, ground) in on_cards.into_iter().chain(others) {
            assert!(contrast(ink, ground) >= 4.5, "{theme:?}: {ink} on {ground}");
        }
    }
}

#[test]
fn every_face_is_unlike_the_others() {
    assert!(Face::all().enumerate().all(|(layer, face)| usize::from(face.layer()) == layer));
    for (theme, pixels) in Theme::ALL.into_iter().zip([8, 13, 24, 37]) {
        let painter = Painter::new(theme.palette(), pixels);
        let pictures: HashSet<_> = Face::all().map(|face| painter.tile(face)).collect();
        assert_eq!(pictures.len(), Face::all().count(), "{theme:?}");
    }
}

#[test]
fn the_shore_lies_on_the_cells_edge_and_is_one_pixel_wide_at_any_zoom() {
    let palette = Palette { grid: 0, ..*Theme::Contrast.palette() };
    for pixels in [8, 24, 200] {
        let picture =
            Painter::new(&palette, pixels).draw(&Still::sketch(&["...", "000"], Mood::Calm), 0);
        let [sea, sand] = [pixels - 1, pixels].map(|y| picture.get_pixel(pixels * 3 / 2, y)[0]);
        assert!(sea >= palette.cover_edge.0[0] && sand == 0, "{pixels}: {sea} and {sand}");
    }
}
