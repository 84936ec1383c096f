//! The rules, written once over any storage: entities in the window, an array everywhere else.

use arrayvec::ArrayVec;

use super::{Cell, Grid, Tile};

/// Something a player, a replay or the solver does to one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Opens a covered, unflagged cell.
    Open(Cell),
    /// Opens the unflagged neighbours of a number that has exactly as many flags around it.
    Chord(Cell),
    /// Opens a covered cell, and chords on an open one.
    OpenOrChord(Cell),
    /// Puts a flag on a covered cell, or takes it off.
    Flag(Cell),
    /// Steps a covered cell through flag, question mark and no mark.
    CycleMark(Cell),
}

impl Move {
    pub(crate) fn cell(self) -> Cell {
        let (Self::Open(cell)
        | Self::Chord(cell)
        | Self::OpenOrChord(cell)
        | Self::Flag(cell)
        | Self::CycleMark(cell)) = self;
        cell
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Every safe cell is open.
    Won,
    /// A mine was opened.
    Lost,
}

impl Outcome {
    pub(crate) fn judge(exploded: usize, safe_covered: usize) -> Option<Self> {
        match (exploded, safe_covered) {
            (1.., _) => Some(Self::Lost),
            (0, 0) => Some(Self::Won),
            (0, _) => None,
        }
    }
}

/// A cell that a move opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opened {
    /// The cell that was opened.
    pub cell: Cell,
    /// How many steps the flood took to reach it from the cell that was played.
    pub distance: u32,
    /// What the cell shows now.
    pub(crate) tile: Tile,
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Played {
    Nothing,
    /// The cell now shows this mark, or none.
    Marked(Tile),
    Opened,
    Chorded,
}

/// Storage for a board, on which [`play`] applies the rules. It holds no rule itself.
pub(crate) trait Cells {
    fn grid(&self) -> Grid;
    fn tile(&self, cell: Cell) -> Tile;
    /// Puts a mark on a covered cell, or takes it off.
    fn mark(&mut self, cell: Cell, mark: Tile);
    /// Takes the cover off a cell that has no flag.
    fn uncover(&mut self, cell: Cell);
    fn exploded(&self) -> usize;
    fn safe_covered(&self) -> usize;
    fn flags(&self) -> usize;

    fn can_open(&self, cell: Cell) -> bool {
        self.tile(cell).can_open()
    }

    fn outcome(&self) -> Option<Outcome> {
        Outcome::judge(self.exploded(), self.safe_covered())
    }
}

/// The cell that `mv` would open on a board that has no mines yet. The caller deals around it.
pub(crate) fn first_open(cells: &impl Cells, mv: Move) -> Option<Cell> {
    let (Move::Open(cell) | Move::OpenOrChord(cell)) = mv else {
        return None;
    };
    (cells.grid().contains(cell) && cells.can_open(cell)).then_some(cell)
}

/// The cells that `mv` would open, without those that a flood adds.
pub(crate) fn targets(cells: &impl Cells, mv: Move) -> ArrayVec<Cell, 8> {
    let cell = mv.cell();
    if !cells.grid().contains(cell) || cells.outcome().is_some() {
        return ArrayVec::new();
    }
    match (mv, cells.tile(cell)) {
        (Move::Chord(_) | Move::OpenOrChord(_), Tile::Open(count)) => {
            chord_targets(cells, cell, count)
        }
        _ => first_open(cells, mv).into_iter().collect(),
    }
}

/// Plays one move, and appends the cells that it opens to `opened`, nearest first.
pub(crate) fn play(cells: &mut impl Cells, mv: Move, opened: &mut Vec<Opened>) -> Played {
    let cell = mv.cell();
    if !cells.grid().contains(cell) || cells.outcome().is_some() {
        return Played::Nothing;
    }
    let mark = match (mv, cells.tile(cell)) {
        (Move::Open(_) | Move::OpenOrChord(_), tile) if tile.can_open() => {
            flood(cells, [cell], 0, opened);
            return Played::Opened;
        }
        (Move::Chord(_) | Move::OpenOrChord(_), Tile::Open(count)) => {
            return chord(cells, cell, count, opened);
        }
        (Move::Flag(_), Tile::Covered | Tile::Question) | (Move::CycleMark(_), Tile::Covered) => {
            Tile::Flagged
        }
        (Move::Flag(_), Tile::Flagged) | (Move::CycleMark(_), Tile::Question) => Tile::Covered,
        (Move::CycleMark(_), Tile::Flagged) => Tile::Question,
        _ => return Played::Nothing,
    };
    cells.mark(cell, mark);
    Played::Marked(mark)
}

fn chord(cells: &mut impl Cells, cell: Cell, count: u8, opened: &mut Vec<Opened>) -> Played {
    let around = chord_targets(cells, cell, count);
    if around.is_empty() {
        return Played::Nothing;
    }
    flood(cells, around, 1, opened);
    Played::Chorded
}

fn chord_targets(cells: &impl Cells, cell: Cell, count: u8) -> ArrayVec<Cell, 8> {
    let mut around = cells.grid().neighbours(cell);
    let flags = around.iter().filter(|&&neighbour| cells.tile(neighbour) == Tile::Flagged).count();
    around.retain(|&mut neighbour| flags == usize::from(count) && cells.can_open(neighbour));
    around
}

/// Opens the area around each cell that shows 0. It goes breadth first, with `opened` as the queue,
/// so that no board can overflow the stack.
fn flood(
    cells: &mut impl Cells,
    sources: impl IntoIterator<Item = Cell>,
    distance: u32,
    opened: &mut Vec<Opened>,
) {
    let mut next = opened.len();
    opened.extend(sources.into_iter().map(|cell| uncover(cells, cell, distance)));
    while let Some(&Opened { cell, distance, tile }) = opened.get(next) {
        next += 1;
        if tile != Tile::Open(0) {
            continue;
        }
        for cell in cells.grid().neighbours(cell) {
            if cells.can_open(cell) {
                opened.push(uncover(cells, cell, distance + 1));
            }
        }
    }
}

#[inline]
fn uncover(cells: &mut impl Cells, cell: Cell, distance: u32) -> Opened {
    cells.uncover(cell);
    Opened { cell, distance, tile: cells.tile(cell) }
}

#[cfg(test)]
mod tests;
