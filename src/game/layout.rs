//! Where the mines are.

use super::{Cell, Grid, Spec};
use crate::text::{Problem, problem};

/// The mines of one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    spec: Spec,
    mined: Vec<bool>,
}

impl Layout {
    /// A layout from `mined`, which says for every cell of `grid`, in reading order, whether it is
    /// a mine.
    pub(crate) fn new(grid: Grid, mined: Vec<bool>) -> Result<Self, Problem> {
        assert_eq!(mined.len(), grid.area());
        let spec = Spec::new(grid, mined.iter().filter(|&&mine| mine).count())?;
        Ok(Self { spec, mined })
    }

    pub(crate) fn from_mines(
        grid: Grid,
        mines: impl IntoIterator<Item = Cell>,
    ) -> Result<Self, Problem> {
        let mut mined = vec![false; grid.area()];
        for cell in mines {
            if !grid.contains(cell) {
                return Err(problem!(
                    OutOfRange,
                    "board-mine-outside",
                    row = cell.row,
                    col = cell.col
                ));
            }
            if std::mem::replace(&mut mined[grid.index(cell)], true) {
                return Err(problem!(
                    OutOfRange,
                    "board-mine-twice",
                    row = cell.row,
                    col = cell.col
                ));
            }
        }
        Self::new(grid, mined)
    }

    /// Reads rows of `*` (mine) and `.` (safe).
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, Problem> {
        let (grid, mined) =
            Grid::parse_rows(rows, |symbol| matches!(symbol, '*' | '.').then_some(symbol == '*'))?;
        Self::new(grid, mined)
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        self.grid().rows(|cell| if self.is_mine(cell) { '*' } else { '.' })
    }

    /// The size and the mine total.
    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub(crate) fn grid(&self) -> Grid {
        self.spec.grid()
    }

    #[inline]
    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.mined[self.grid().index(cell)]
    }

    /// Lays or removes one mine. The caller restores the total, by as many changes the other way.
    pub(crate) fn set_mine(&mut self, cell: Cell, mine: bool) {
        let index = self.grid().index(cell);
        self.mined[index] = mine;
    }

    /// The mines, in reading order.
    pub(crate) fn mines(&self) -> impl Iterator<Item = Cell> {
        let grid = self.grid();
        self.mined
            .iter()
            .enumerate()
            .filter(|(_, mine)| **mine)
            .map(move |(index, _)| grid.cell(index))
    }

    /// The number of neighbouring mines of every cell, in reading order.
    pub(crate) fn counts(&self) -> Vec<u8> {
        let grid = self.grid();
        let mut counts = vec![0; grid.area()];
        for mine in self.mines() {
            for neighbour in grid.neighbours(mine) {
                counts[grid.index(neighbour)] += 1;
            }
        }
        counts
    }
}
