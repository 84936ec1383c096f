//! A cursor over big-endian data, whose errors name the byte.

use crate::game::{Cell, Grid, Layout};
use crate::notation::at_byte;
use crate::text::{Problem, problem};

#[derive(Clone, Copy)]
pub(super) struct Bytes<'a> {
    file: &'a [u8],
    pub offset: usize,
}

impl<'a> Bytes<'a> {
    pub fn at(file: &'a [u8], offset: usize) -> Self {
        Self { file, offset }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.file.get(self.offset..).unwrap_or_default()
    }

    pub fn cut_short(&self) -> Problem {
        at_byte(self.file.len(), problem!("replay-cut-short"))
    }

    /// An error that points at the last `length` bytes that were read.
    pub fn blame(&self, length: usize, cause: Problem) -> Problem {
        at_byte(self.offset - length, cause)
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8], Problem> {
        let taken = self.file.get(self.offset..self.offset.saturating_add(length));
        let taken = taken.ok_or_else(|| self.cut_short())?;
        self.offset += length;
        Ok(taken)
    }

    /// Splits off the next `length` bytes, as a cursor that cannot leave them.
    pub fn block(&mut self, length: usize) -> Result<Self, Problem> {
        let start = self.offset;
        self.take(length)?;
        Ok(Self::at(&self.file[..self.offset], start))
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], Problem> {
        let taken = self.take(N)?;
        Ok(std::array::from_fn(|index| taken[index]))
    }

    pub fn u8(&mut self) -> Result<u8, Problem> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, Problem> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, Problem> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, Problem> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, Problem> {
        self.array().map(u32::from_be_bytes)
    }

    /// Reads a byte that gives a length, and then text of that length.
    pub fn counted_text(&mut self) -> Result<&'a [u8], Problem> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// Reads text up to a zero byte.
    pub fn ended_text(&mut self) -> Result<&'a [u8], Problem> {
        let start = self.offset;
        self.seek(|[byte]| byte == 0)?;
        self.offset += 1;
        Ok(&self.file[start..self.offset - 1])
    }

    /// Moves to the first place where the next `N` bytes are as `wanted`.
    pub fn seek<const N: usize>(
        &mut self,
        wanted: impl Fn([u8; N]) -> bool,
    ) -> Result<(), Problem> {
        let found = self.rest().array_windows().position(|&window| wanted(window));
        self.offset += found.ok_or_else(|| self.cut_short())?;
        Ok(())
    }

    /// Reads the side of a cell, in pixels.
    pub fn cell_size(&mut self) -> Result<u8, Problem> {
        match self.u8()? {
            0 => Err(self.blame(1, problem!("replay-bad-value", value = 0))),
            size => Ok(size),
        }
    }

    /// The grid whose two sides were just read.
    pub fn grid(&self, width: usize, height: usize) -> Result<Grid, Problem> {
        Grid::new(width, height).map_err(|cause| self.blame(2, cause))
    }

    /// Reads a width, a height, the mine total, and then each mine's column and row, counted from
    /// `first`.
    pub fn board(&mut self, first: u8) -> Result<Layout, Problem> {
        let [width, height] = self.array()?;
        let grid = self.grid(width.into(), height.into())?;
        let total = self.u16()?;
        self.mines(grid, total.into(), |col, row| {
            (row.wrapping_sub(first), col.wrapping_sub(first))
        })
    }

    /// Reads `total` pairs of bytes, which `place` turns into a mine's row and column.
    pub fn mines(
        &mut self,
        grid: Grid,
        total: usize,
        place: impl Fn(u8, u8) -> (u8, u8),
    ) -> Result<Layout, Problem> {
        let pairs = self.take(2 * total)?;
        let mut back = 0;
        let mines = pairs.chunks(2).enumerate().map(|(index, pair)| {
            back = 2 * (total - index);
            let (row, col) = place(pair[0], pair[1]);
            Cell::new(row.into(), col.into())
        });
        Layout::from_mines(grid, mines).map_err(|cause| self.blame(back, cause))
    }
}
