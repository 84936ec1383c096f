//! A still picture of how a game ended: its board, under the board's size and the time.

use std::io::Cursor;

use image::{ImageFormat, RgbImage, imageops};

use super::Appearance;
use super::bar::Bar;
use super::board::still;
use crate::art::{Mood, Painter};
use crate::replay::rerun::Rerun;
use crate::replay::{Figures, Replay};
use crate::text::{Problem, problem};

const LARGEST_CELL: u32 = 72;
/// Cells shrink to keep the board's longer side within this.
const LARGEST_BOARD: u32 = 1500;
const MARGIN: u32 = 32;
const BAR_ART: u32 = 60;

pub(crate) fn postcard(replay: &Replay, appearance: Appearance) -> RgbImage {
    let (recording, palette) = (&replay.recording, &appearance.palette);
    let mut still = still(&Rerun::to_the_end(recording));
    let is_record = appearance.is_record && still.mood.is_won();
    if is_record {
        still.mood = Mood::Record;
    }
    let longest = u32::from(still.grid.width().max(still.grid.height()));
    let board =
        Painter::new(palette, (LARGEST_BOARD / longest).min(LARGEST_CELL)).draw(&still, MARGIN);

    let figures = Figures::of(recording);
    let size = format!("{}x{}/{}", still.grid.width(), still.grid.height(), figures.spec.mines());
    let time = format!("{}.{:03}", figures.time_ms / 1000, figures.time_ms % 1000);
    let mut bar = Bar::new(palette, BAR_ART);
    let width = board.width().max(bar.least_width(size.len().max(time.len())));
    let counters =
        [("icon-board", &*size), (if is_record { "icon-star" } else { "icon-clock" }, &time)];
    let top = bar.draw(width, counters, still.mood.face());

    let mut card =
        RgbImage::from_pixel(width, top.height() + board.height(), palette.background.0.into());
    imageops::replace(&mut card, &top, 0, 0);
    imageops::replace(&mut card, &board, ((width - board.width()) / 2).into(), top.height().into());
    card
}

pub(super) fn write(replay: &Replay, appearance: Appearance) -> Result<Vec<u8>, Problem> {
    let mut png = Cursor::new(Vec::new());
    let written = postcard(replay, appearance).write_to(&mut png, ImageFormat::Png);
    written.map_err(|error| problem!("export-picture", cause = error.to_string()))?;
    Ok(png.into_inner())
}
