use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};

use super::reading::Doubt;
use super::*;
use crate::art::{Face, Theme, Tileset};
use crate::bot::test_pictures::{self, BACKDROP, fill};

/// Every digit and mark. The covered cell at 0,8 is safe, so no number proves it covered.
const GAME: [&str; 9] = [
    "...2001F.211",
    ".8.30012F3.2",
    "...3000124?2",
    ".7.200001.21",
    "..2100012332",
    ".5211212.3..",
    "F.22.2.214.5",
    ".6..........",
    "............",
];
const LOST: [&str; 6] = ["001*..", "0012..", "0001!.", "11022.", "*101*.", ".1011x"];
const MARGIN: u32 = 40;

fn draw(rows: &[&str], theme: Theme, side: u32) -> Picture {
    let face = |symbol| match symbol {
        '!' => Some(Face::Exploded),
        '*' => Some(Face::Mine),
        'x' => Some(Face::WrongFlag),
        _ => Seen::from_symbol(symbol).map(|seen| Face::of(seen.tile())),
    };
    let (grid, faces) = Grid::parse_rows(rows, face).unwrap();
    test_pictures::board(&Tileset::draw(theme, side), grid, &faces, MARGIN)
}

fn find(picture: &Picture) -> Reading {
    Reader::default().find(picture, Hints::default()).unwrap()
}

#[track_caller]
fn assert_shows(reading: Reading, rows: &[&str]) {
    let rows: Vec<_> = rows.iter().map(|row| row.replace('?', ".")).collect();
    assert_eq!((reading.rows(), reading.doubt), (rows, None));
}

#[test]
fn every_theme_is_read_at_small_and_large_sizes() {
    for theme in [Theme::Light, Theme::Dark, Theme::Classic] {
        for side in [13, 24, 57] {
            let reading = find(&draw(&GAME, theme, side));
            assert_eq!(reading.at(Cell::new(2, 10)), Seen::Question, "{theme:?} at {side}");
            assert_shows(reading, &GAME);
        }
    }
}

#[test]
fn cells_need_not_be_whole_pixels_and_survive_jpeg() {
    let picture = draw(&GAME, Theme::Classic, 32);
    let scaled = |side: u32| side * 61 / 100;
    let small = imageops::resize(
        &picture,
        scaled(picture.width()),
        scaled(picture.height()),
        FilterType::Triangle,
    );
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 60).encode_image(&small).unwrap();
    assert_shows(find(&crate::bot::decode(&jpeg).unwrap()), &GAME);
}

#[test]
fn a_board_may_fill_the_picture() {
    let picture = draw(&GAME, Theme::Light, 20);
    let board = Rect { x: MARGIN as i32, y: MARGIN as i32, width: 240, height: 180 };
    assert_shows(find(&board.cut(&picture)), &GAME);
}

#[test]
fn an_untouched_board_is_all_covered() {
    let rows = ["........"; 8];
    assert_shows(find(&draw(&rows, Theme::Dark, 18)), &rows);
}

#[test]
fn a_lost_game_shows_which_mine_went_off() {
    let reading = find(&draw(&LOST, Theme::Classic, 24));
    assert_eq!(reading.cells(|seen| seen == Seen::Exploded), [Cell::new(2, 4)]);
    assert_shows(reading, &["001*..", "0012..", "0001*.", "11022.", "*101*.", ".1011F"]);
}

#[test]
fn a_lit_cell_stays_covered() {
    let mut picture = draw(&GAME, Theme::Light, 24);
    let lit = find(&picture).lattice.cell(Cell::new(7, 3));
    for (x, y) in lit.ys().flat_map(|y| lit.xs().map(move |x| (x as u32, y as u32))) {
        picture[(x, y)].0 = picture[(x, y)].0.map(|level| level.saturating_add(45));
    }
    assert_shows(find(&picture), &GAME);
}

#[test]
fn a_game_is_preferred_to_a_larger_empty_table() {
    let mut desktop = Picture::from_pixel(800, 400, BACKDROP);
    for (x, y) in (0..13).flat_map(|x| (0..12).map(move |y| (x, y))) {
        fill(
            &mut desktop,
            Rect { x: 420 + 27 * x, y: 30 + 27 * y, width: 26, height: 26 },
            [255; 3].into(),
        );
    }
    imageops::replace(&mut desktop, &draw(&GAME, Theme::Classic, 20), 10, 60);
    assert_shows(find(&desktop), &GAME);
}

#[test]
fn numbers_that_break_the_rules_are_named_and_not_mended() {
    let reading = find(&draw(&["00000", "00000", "01110", "01.20", "01110"], Theme::Light, 24));
    assert!(reading.doubt.unwrap().cells().iter().any(|cell| cell.touches(Cell::new(3, 3))));
}

#[test]
fn a_strange_tile_is_refused_until_it_is_taught() {
    let (mut picture, cell) = (draw(&GAME, Theme::Light, 24), Cell::new(7, 6));
    let lattice = find(&picture).lattice;
    fill(&mut picture, Rect { width: 12, ..lattice.cell(cell) }, [20, 60, 20].into());
    let mut reader = Reader::default();
    assert_eq!(reader.read(&picture, lattice).doubt, Some(Doubt::Unclear(vec![cell])));

    reader.teach(&picture, lattice, "7,6=f".parse().unwrap()).unwrap();
    let folder = tempfile::tempdir().unwrap();
    reader.taught.save(folder.path()).unwrap();
    let reading = Reader::new(TaughtTiles::load(folder.path()).unwrap()).read(&picture, lattice);
    assert_eq!(reading.sure().unwrap().cells(|seen| seen == Seen::Flag).len(), 4);
}

#[test]
fn the_user_can_give_the_area_the_size_or_both() {
    let picture = draw(&GAME, Theme::Dark, 16);
    let (exact, roomy) = ("40,40,192,144".parse().ok(), "25,30,230,170".parse().ok());
    let size = Grid::new(12, 9).ok();
    for (area, size) in [(exact, size), (roomy, None), (None, size)] {
        let reading = Reader::default().find(&picture, Hints { area, size }).unwrap();
        assert!(reading.lattice.area().x.abs_diff(40) <= 1);
        assert_shows(reading, &GAME);
    }
}

#[test]
fn pictures_without_a_board_are_refused_at_any_size() {
    let mut random = crate::deal::Seed::first(Some(1)).random();
    for (width, height) in [(1, 1), (3, 900), (24, 24), (25, 700), (65, 33), (300, 200)] {
        let noise =
            Picture::from_fn(width, height, |_, _| [0; 3].map(|_| random.below(256) as u8).into());
        for picture in [Picture::new(width, height), noise] {
            let refusal =
                Reader::default().find(&picture, Hints::default()).and_then(Reading::sure);
            assert!(refusal.is_err(), "{width}x{height}");
        }
    }
}
