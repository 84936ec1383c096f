//! A game's board, as the pictures of it show it.

use crate::art::{Face, Mood, Still};
use crate::game::{Cell, Cells, Outcome, Pressed, Tile};
use crate::replay::rerun::Rerun;

/// The board after the input that has been played. A finished game shows its mines.
pub(super) fn still(rerun: &Rerun) -> Still {
    let (grid, outcome) = (rerun.field.grid(), rerun.field.outcome());
    let under = rerun.controller.pointer.cell(grid);
    let is_pressed = |cell: Cell| match rerun.controller.mouse.pressed() {
        Pressed::Nothing => false,
        Pressed::Cell => under == Some(cell),
        Pressed::Block => under.is_some_and(|under| under.touches(cell)),
    };
    let is_mine = |cell| rerun.field.layout().is_some_and(|layout| layout.is_mine(cell));
    let face = |cell| match (outcome, rerun.field.tile(cell)) {
        (None, tile) if tile.can_open() && is_pressed(cell) => Face::Pressed,
        (Some(Outcome::Won), tile) if tile.is_covered() => Face::Flag,
        (Some(Outcome::Lost), Tile::Flagged) if !is_mine(cell) => Face::WrongFlag,
        (Some(Outcome::Lost), tile) if tile.can_open() && is_mine(cell) => Face::Mine,
        (_, tile) => Face::of(tile),
    };
    Still { grid, faces: grid.cells().map(face).collect(), mood: Mood::of(outcome) }
}
