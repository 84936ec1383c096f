//! ZiNi: the clicks of a greedy player who knows the mines.
//!
//! A cell's gain is the 3BV that opening and chording it would solve, less the clicks that takes.
//! The player chords the cell of the highest gain, or where every gain is negative, clicks the
//! first unsolved cell. Ties go to the leftmost column, then the top row.
//!
//! A gain rises only when its cell opens or a neighbour is flagged. So only then is a cell queued
//! again, and a gain that has fallen is corrected when it comes to the top.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arrayvec::ArrayVec;

use crate::game::{Cell, Cells, Field, FirstClick, Layout, Move, Tile};
use crate::replay::regions::{Kind, Regions};

pub(super) fn zini(layout: &Layout, regions: &Regions) -> usize {
    let grid = layout.grid();
    let field = Field::with_layout(layout.clone(), FirstClick::default());
    let mut player = Greedy { regions, field, queue: BinaryHeap::new(), clicks: 0 };
    player.queue = grid.cells().filter_map(|cell| player.candidate(cell)).collect();
    let mut by_column =
        (0..grid.width()).flat_map(|col| (0..grid.height()).map(move |row| Cell::new(row, col)));
    loop {
        if let Some(cell) = player.best() {
            player.chord(cell);
        } else if let Some(cell) = by_column.find(|&cell| player.is_unsolved(cell)) {
            player.click(Move::Open(cell));
        } else {
            return player.clicks;
        }
    }
}

/// A cell to chord, ordered by its gain and then by its column and row.
type ChordCandidate = (u8, Reverse<(u16, u16)>);

struct Greedy<'a> {
    regions: &'a Regions,
    field: Field,
    queue: BinaryHeap<ChordCandidate>,
    clicks: usize,
}

impl Greedy<'_> {
    fn is_unsolved(&self, cell: Cell) -> bool {
        matches!(self.regions.at(cell), Kind::Lone | Kind::Opening(_))
            && self.field.tile(cell).is_covered()
    }

    /// `cell` as a candidate, unless its gain is negative.
    fn candidate(&self, cell: Cell) -> Option<ChordCandidate> {
        let kind = self.regions.at(cell);
        if !matches!(kind, Kind::Lone | Kind::Border) {
            return None;
        }
        let mut gain: i8 =
            if kind == Kind::Border && self.field.tile(cell).is_covered() { -2 } else { -1 };
        let mut openings = ArrayVec::<u32, 8>::new();
        for neighbour in self.field.grid().neighbours(cell) {
            match self.regions.at(neighbour) {
                _ if self.field.tile(neighbour) != Tile::Covered => {}
                Kind::Mine => gain -= 1,
                Kind::Lone => gain += 1,
                Kind::Opening(opening) if !openings.contains(&opening) => {
                    openings.push(opening);
                    gain += 1;
                }
                Kind::Opening(_) | Kind::Border => {}
            }
        }
        Some((gain.try_into().ok()?, Reverse((cell.col, cell.row))))
    }

    fn best(&mut self) -> Option<Cell> {
        loop {
            let queued @ (_, Reverse((col, row))) = self.queue.pop()?;
            match self.candidate(Cell::new(row, col)) {
                Some(current) if current == queued => return Some(Cell::new(row, col)),
                current => self.queue.extend(current),
            }
        }
    }

    fn chord(&mut self, cell: Cell) {
        if self.field.tile(cell).is_covered() {
            self.click(Move::Open(cell));
        }
        let grid = self.field.grid();
        for mine in grid.neighbours(cell) {
            if self.regions.at(mine) == Kind::Mine && self.field.tile(mine) == Tile::Covered {
                self.click(Move::Flag(mine));
                for helped in grid.neighbours(mine).into_iter().filter(|&helped| helped != cell) {
                    self.queue.extend(self.candidate(helped));
                }
            }
        }
        self.click(Move::Chord(cell));
    }

    fn click(&mut self, mv: Move) {
        self.clicks += 1;
        self.field.play(mv);
        for opened in self.field.opened() {
            // Opening a lone cell saves a click and solves its 3BV, which cancel out.
            if self.regions.at(opened.cell) == Kind::Border {
                self.queue.extend(self.candidate(opened.cell));
            }
        }
    }
}
