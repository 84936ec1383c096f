//! Finds the outer rows and columns of a reading that may be no part of the board.
//!
//! A margin in the tiles' colour and about a cell wide passes for a row of blank tiles. Leaving such
//! a row out, with that side open, is right whichever it is.

use super::lattice::{Lattice, OVERHANG, axis_across};
use super::reading::{Reading, Seen};
use super::strips::{self, FAR, NEAR, Strip};
use crate::bot::picture::{Picture, Rect};
use crate::game::{Cell, Side, Spec};

/// The lattice without the doubtful lines of this side, if it has any.
pub(super) fn without_doubtful(
    picture: &Picture,
    reading: &Reading,
    side: Side,
) -> Option<Lattice> {
    let lines = beyond_a_hidden_line(reading, side)
        .or_else(|| could_be_a_margin(picture, reading, side).then_some(1))?;
    reading.lattice.grown(side, -lines)
}

/// What was seen in the row or column that lies so many lines in from the side.
fn line(reading: &Reading, side: Side, depth: i32) -> Option<Vec<Seen>> {
    let inner = reading.lattice.grown(side, -depth)?;
    let (rows, cols) = match side {
        Side::Top => (depth as u16, 0),
        Side::Left => (0, depth as u16),
        Side::Right | Side::Bottom => (0, 0),
    };
    let seen = |cell: Cell| reading.at(Cell::new(cell.row + rows, cell.col + cols));
    Some(inner.cells_along(side).map(seen).collect())
}

/// How many lines reach up to a wholly hidden one, with no number among them. That line is the frame
/// or a toolbar.
fn beyond_a_hidden_line(reading: &Reading, side: Side) -> Option<i32> {
    let lines = (0..).map_while(|depth| Some((depth, line(reading, side, depth)?)));
    let bare =
        lines.take_while(|(_, line)| !line.iter().any(|seen| matches!(seen, Seen::Open(1..))));
    let hidden = bare.filter(|(_, line)| line.iter().all(|&seen| seen == Seen::Hidden));
    hidden.last().map(|(depth, _)| depth + 1)
}

/// Whether the outer line is blank and without seams, unlike the next, on a board of no level's size.
fn could_be_a_margin(picture: &Picture, reading: &Reading, side: Side) -> bool {
    let is_featureless = |depth: i32| {
        let is_blank = |seen: &Seen| matches!(seen, Seen::Covered | Seen::Open(0) | Seen::Hidden);
        let has_seams = |inner| {
            [NEAR, FAR]
                .into_iter()
                .all(|at| strips::classify(picture, inner, side, at) == Strip::Tiles)
        };
        line(reading, side, depth).is_some_and(|line| line.iter().all(is_blank))
            && reading.lattice.grown(side, -depth - 1).is_some_and(|inner| !has_seams(inner))
    };
    let is_a_level = |lattice: Lattice| Spec::standard(lattice.grid).is_some();
    !is_a_level(reading.lattice)
        && strips::room(picture, reading.lattice, side) > OVERHANG
        && is_featureless(0)
        && (!is_featureless(1) || reading.lattice.grown(side, -1).is_some_and(is_a_level))
}

/// The surroundings of the first cells, up to the middle of a frame that parts the numbers of an unclear reading.
pub(super) fn before_inner_frame(picture: &Picture, reading: &Reading) -> Option<Rect> {
    const LEAST_SIDE: i32 = 4;
    let up_to_a_frame = |side: Side| {
        let lines = reading.lattice.axes[axis_across(side).0].cells as i32;
        (LEAST_SIDE..lines - LEAST_SIDE).rev().find_map(|depth| {
            let inner = reading.lattice.grown(side, -depth - 1)?;
            let is_frame = strips::classify(picture, inner, side, NEAR) == Strip::Frame;
            is_frame.then(|| strips::outside(inner, side, 0.5) as i32)
        })
    };
    if reading.is_clear() {
        return None;
    }
    let around = reading.lattice.with_surroundings();
    let left = up_to_a_frame(Side::Right).map(|end| Rect::spanning(around.x..end, around.ys()));
    let top = || up_to_a_frame(Side::Bottom).map(|end| Rect::spanning(around.xs(), around.y..end));
    Some(left.or_else(top)?.intersect(Rect::of(picture)))
}
