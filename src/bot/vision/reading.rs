//! What was seen in a picture.

use super::lattice::Lattice;
use super::network::Glyph;
use crate::game::{Cell, Grid, Tile, View};
use crate::text::{Problem, problem};

const MOST_CELLS_NAMED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seen {
    Covered,
    Flag,
    Question,
    Open(u8),
    Mine,
    Exploded,
    /// No tile at all, such as a part of a dialog.
    Clutter,
}

impl Seen {
    pub(super) fn of(glyph: Glyph, open: bool) -> Self {
        match glyph {
            Glyph::Blank if open => Self::Open(0),
            Glyph::Blank => Self::Covered,
            Glyph::Digit(count) => Self::Open(count),
            Glyph::Flag | Glyph::Crossed => Self::Flag,
            Glyph::Question => Self::Question,
            Glyph::Mine => Self::Mine,
            Glyph::Other => Self::Clutter,
        }
    }

    pub fn glyph(self) -> Glyph {
        match self {
            Self::Covered | Self::Open(0) => Glyph::Blank,
            Self::Open(count) => Glyph::Digit(count),
            Self::Flag => Glyph::Flag,
            Self::Question => Glyph::Question,
            Self::Mine | Self::Exploded => Glyph::Mine,
            Self::Clutter => Glyph::Other,
        }
    }

    pub fn tile(self) -> Tile {
        match self {
            Self::Covered | Self::Clutter => Tile::Covered,
            Self::Flag => Tile::Flagged,
            Self::Question => Tile::Question,
            Self::Open(count) => Tile::Open(count),
            Self::Mine | Self::Exploded => Tile::Exploded,
        }
    }

    pub fn symbol(self) -> char {
        self.tile().symbol()
    }

    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    pub fn is_mine(self) -> bool {
        matches!(self, Self::Mine | Self::Exploded)
    }

    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        let tiles = (0..=8).map(Self::Open).chain([Self::Covered, Self::Flag, Self::Mine]);
        let symbols = tiles.map(|seen| (seen.symbol(), seen)).chain([('?', Self::Question)]);
        symbols
            .into_iter()
            .find(|known| known.0 == symbol.to_ascii_uppercase())
            .map(|known| known.1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    /// These tiles could be more than one thing, or nothing.
    Unclear(Vec<Cell>),
    /// No placing of mines satisfies these numbers.
    Impossible(Vec<Cell>),
}

impl Doubt {
    pub fn cells(&self) -> &[Cell] {
        let (Self::Unclear(cells) | Self::Impossible(cells)) = self;
        cells
    }

    /// The tiles that could not be named, in reading order.
    pub fn unclear(&self) -> &[Cell] {
        if let Self::Unclear(cells) = self { cells } else { &[] }
    }

    pub fn problem(&self) -> Problem {
        let name = |cell: &Cell| format!("{},{}", cell.row, cell.col);
        let mut names: Vec<_> = self.cells().iter().take(MOST_CELLS_NAMED).map(name).collect();
        names.extend((self.cells().len() > MOST_CELLS_NAMED).then(|| "…".to_owned()));
        let (count, cells) = (self.cells().len(), names.join(" "));
        match self {
            Self::Unclear(_) => problem!("read-unclear", count = count, cells = cells),
            Self::Impossible(_) => problem!("read-impossible", cells = cells),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub lattice: Lattice,
    /// The best guess at every cell, in reading order. It is sure only without a doubt.
    pub seen: Vec<Seen>,
    pub doubt: Option<Doubt>,
}

impl Reading {
    pub fn grid(&self) -> Grid {
        self.lattice.grid
    }

    pub fn at(&self, cell: Cell) -> Seen {
        self.seen[self.grid().index(cell)]
    }

    pub fn cells(&self, wanted: impl Fn(Seen) -> bool) -> Vec<Cell> {
        self.grid().cells().filter(|&cell| wanted(self.at(cell))).collect()
    }

    pub fn open_cells(&self) -> usize {
        self.seen.iter().filter(|seen| seen.is_open()).count()
    }

    /// A cell that was open in an earlier position on this grid, and now shows something else.
    pub fn altered(&self, earlier: &View) -> Option<Cell> {
        self.grid().cells().find(|&cell| match earlier.tile(cell) {
            Tile::Open(count) => self.at(cell) != Seen::Open(count),
            _ => false,
        })
    }

    pub fn rows(&self) -> Vec<String> {
        self.grid().rows(|cell| self.at(cell).symbol())
    }

    pub fn sure(self) -> Result<Self, Problem> {
        match &self.doubt {
            Some(doubt) => Err(doubt.problem()),
            None => Ok(self),
        }
    }
}
