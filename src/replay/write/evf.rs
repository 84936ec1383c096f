//! EVF 4, kept to the part of it that ms_toollib reads.

use jiff::tz::TimeZone;

use super::clicks::{PlainEvent, plain_events};
use crate::deal::{DealRules, Luck};
use crate::game::{Button, FirstClick, Grid, Input};
use crate::notation::mbf;
use crate::replay::{Figures, Replay};
use crate::text::{Problem, problem};

const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const NO_QUESTION_MARKS: u8 = 0x80;
const WAIT: u8 = 255;
const PROGRAM: &str = concat!("minesweeper ", env!("CARGO_PKG_VERSION"));

pub(in crate::replay) fn write(replay: &Replay) -> Result<Vec<u8>, Problem> {
    let layout = &replay.recording.layout;
    let grid = layout.grid();
    let [width, height] = mbf::sides(grid, "EVF")?;
    let events = plain_events(&replay.recording);
    if events.is_empty() {
        return Err(problem!("export-no-moves"));
    }
    let figures = Figures::of(&replay.recording);
    let cell_size = cell_size(&events, grid);
    let won = if figures.won() { WON } else { 0 };
    let no_flags = if figures.effective.right == 0 { NO_FLAGS } else { 0 };
    let mode = mode(replay.rules);
    let local_start = || TimeZone::system().to_timestamp(replay.local_start?).ok();
    let started =
        replay.started.or_else(local_start).map_or(0, |started| started.as_microsecond().max(0));

    let mut file = vec![4, won | no_flags, NO_QUESTION_MARKS, height, width];
    file.extend((layout.spec().mines() as u16).to_be_bytes());
    file.push(cell_size);
    file.extend([mode, figures.bbbv as u16].map(u16::to_be_bytes).as_flattened());
    file.extend(figures.time_ms.to_be_bytes());
    file.extend(b"XX");
    let ended = started + i64::from(figures.time_ms) * 1000;
    file.extend([started, ended].map(i64::to_be_bytes).as_flattened());
    for text in [PROGRAM, &replay.player, "", ""] {
        file.extend(text.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    // Each pair of zeros is an empty list: the device's id, the custom metrics, the checksum.
    file.extend([0, 0]);
    let mut bitmap = vec![0; grid.area().div_ceil(8)];
    for index in layout.mines().map(|mine| grid.index(mine)) {
        bitmap[index / 8] |= 0x80 >> (index % 8);
    }
    file.extend(bitmap);
    file.extend([0, 0]);
    write_events(&mut file, &events, grid, cell_size);
    file.extend([0, 0]);
    Ok(file)
}

/// The format's number for these rules.
fn mode(rules: DealRules) -> u16 {
    match (rules.no_guess, rules.luck, rules.first_click) {
        // The format has no word for these, and such a game must not pass for a plain one.
        _ if rules.is_assisted() || rules.spaced || rules.max_cluster.is_some() => 2,
        (Some(_), Luck::Strict, _) => 6,
        (Some(_), _, _) => 5,
        (None, Luck::Strict, _) => 7,
        (None, Luck::Fair, _) => 8,
        (None, Luck::Classic, FirstClick::Opening) => 4,
        (None, Luck::Classic, FirstClick::Safe) => 0,
    }
}

/// The size at which every point is a whole pixel, as it was on the player's screen.
fn cell_size(events: &[PlainEvent], grid: Grid) -> u8 {
    let points =
        || events.iter().map(|event| event.point).filter(|point| point.cell(grid).is_some());
    let is_whole = |pixels: f32| (pixels - pixels.round()).abs() < 0.01;
    let fits = |&size: &u8| {
        points()
            .all(|point| is_whole(point.x * f32::from(size)) && is_whole(point.y * f32::from(size)))
    };
    (16..=128).find(fits).unwrap_or(64)
}

fn write_events(file: &mut Vec<u8>, events: &[PlainEvent], grid: Grid, cell_size: u8) {
    let size = i16::from(cell_size);
    // Rounding must not carry a point into the next cell.
    let scale = |place: f32, cell: u16| {
        let first = cell as i16 * size;
        ((place * f32::from(size)).round() as i16).clamp(first, first + size - 1)
    };
    let (mut clock, mut at) = (events[0].ms, [0, 0]);
    for event in events {
        let mut wait = event.ms.saturating_sub(clock);
        clock += wait;
        while wait > u8::MAX.into() {
            let part = u16::try_from(wait).unwrap_or(u16::MAX);
            file.push(WAIT);
            file.extend(part.to_be_bytes());
            wait -= u32::from(part);
        }
        let pixel = match event.point.cell(grid) {
            Some(cell) => [scale(event.point.x, cell.col), scale(event.point.y, cell.row)],
            None => [grid.width(), grid.height()].map(|side| side as i16 * size),
        };
        let code = match event.button {
            Some(Input::Press(Button::Left)) => 2,
            Some(Input::Release(Button::Left)) => 3,
            Some(Input::Press(Button::Right)) => 4,
            Some(Input::Release(Button::Right)) => 5,
            _ => 1,
        };
        file.extend([code, wait as u8]);
        file.extend([pixel[0] - at[0], pixel[1] - at[1]].map(i16::to_be_bytes).as_flattened());
        at = pixel;
    }
    file.push(0);
}
