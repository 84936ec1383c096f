//! Cells, and the rectangle that they stand in.

use arrayvec::ArrayVec;
use serde::{Serialize, Serializer};

use crate::text::{Problem, problem};

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, counted from 0 at the top.
    pub row: u16,
    /// The column, counted from 0 at the left.
    pub col: u16,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// Whether the two are neighbours or the same cell.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row) <= 1 && self.col.abs_diff(other.col) <= 1
    }

    pub(crate) fn distance(self, other: Self) -> f32 {
        f32::from(self.row.abs_diff(other.row)).hypot(self.col.abs_diff(other.col).into())
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.col].serialize(serializer)
    }
}

/// The size of a board: 1 to 1000 cells each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    width: u16,
    height: u16,
}

impl Grid {
    pub(crate) const MAX_SIDE: u16 = 1000;

    /// A grid whose size is not checked. Each side must be at least 1, and not far past the limit.
    pub(super) const fn unchecked(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    pub(crate) fn new(width: usize, height: usize) -> Result<Self, Problem> {
        let side =
            |cells| u16::try_from(cells).ok().filter(|side| (1..=Self::MAX_SIDE).contains(side));
        match (side(width), side(height)) {
            (Some(width), Some(height)) => Ok(Self { width, height }),
            _ => Err(problem!(
                OutOfRange,
                "board-size",
                width = width,
                height = height,
                limit = Self::MAX_SIDE
            )),
        }
    }

    /// The grid that these rows of text fill, one character a cell.
    pub(crate) fn of_rows(rows: &[impl AsRef<str>]) -> Result<Self, Problem> {
        let lengths = || rows.iter().map(|row| row.as_ref().chars().count());
        let width = lengths().next().unwrap_or(0);
        match lengths().enumerate().find(|&(_, length)| length != width) {
            Some((row, length)) => {
                Err(problem!(Unreadable, "board-ragged", row = row, length = length, width = width))
            }
            None => Self::new(width, rows.len()),
        }
    }

    /// The number of columns.
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u16 {
        self.height
    }

    pub(crate) const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub(crate) fn centre(self) -> Cell {
        Cell::new(self.height / 2, self.width / 2)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// The place of `cell` in reading order.
    #[inline]
    pub(crate) fn index(self, cell: Cell) -> usize {
        usize::from(cell.row) * usize::from(self.width) + usize::from(cell.col)
    }

    #[inline]
    pub(crate) fn cell(self, index: usize) -> Cell {
        let (index, width) = (index as u32, u32::from(self.width));
        Cell::new((index / width) as u16, (index % width) as u16)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell::new(row, col)))
    }

    /// The up to eight cells around `cell`, in reading order.
    #[inline]
    pub(crate) fn neighbours(self, cell: Cell) -> ArrayVec<Cell, 8> {
        let Cell { row, col } = cell;
        if row > 0 && col > 0 && row + 1 < self.height && col + 1 < self.width {
            let places = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1), (2, 2)];
            return places.map(|(down, right)| Cell::new(row + down - 1, col + right - 1)).into();
        }
        let mut around = ArrayVec::new();
        for row in cell.row.saturating_sub(1)..(cell.row + 2).min(self.height) {
            for col in cell.col.saturating_sub(1)..(cell.col + 2).min(self.width) {
                if Cell::new(row, col) != cell {
                    around.push(Cell::new(row, col));
                }
            }
        }
        around
    }

    /// One line of text a row, one character a cell.
    pub(crate) fn rows(self, symbol: impl Fn(Cell) -> char) -> Vec<String> {
        let line = |row| (0..self.width).map(|col| symbol(Cell::new(row, col))).collect();
        (0..self.height).map(line).collect()
    }

    /// The reverse of [`Self::rows`]: the grid, and what `read` makes of each character.
    pub(crate) fn parse_rows<T>(
        rows: &[impl AsRef<str>],
        read: impl Fn(char) -> Option<T>,
    ) -> Result<(Self, Vec<T>), Problem> {
        let grid = Self::of_rows(rows)?;
        let symbols = rows.iter().flat_map(|row| row.as_ref().chars());
        let values = symbols.zip(grid.cells()).map(|(symbol, Cell { row, col })| {
            read(symbol).ok_or_else(|| {
                problem!(
                    Unreadable,
                    "board-symbol",
                    symbol = symbol.to_string(),
                    row = row,
                    col = col
                )
            })
        });
        Ok((grid, values.collect::<Result<_, _>>()?))
    }
}
