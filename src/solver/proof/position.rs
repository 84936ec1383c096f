//! A view with its certain cells, which are all that a proof can aim at.

use fixedbitset::FixedBitSet;

use super::facts::Facts;
use crate::game::{Cell, Tile, Total, View};
use crate::solver::analysis::analyse_with;

pub(super) struct Certainties<'a> {
    pub view: &'a View,
    pub total: Total,
    /// The covered cells that are certain, in reading order.
    pub safe: Vec<Cell>,
    pub mined: Vec<Cell>,
    /// The flags that are certainly right.
    given: FixedBitSet,
}

impl<'a> Certainties<'a> {
    /// Finds the certain cells of `view`. `None` if no layout fits.
    pub fn of(view: &'a View, total: Total) -> Option<Self> {
        let analysis = analyse_with(view, total).ok()?;
        let mut given = FixedBitSet::with_capacity(view.grid().area());
        let flags = analysis.mined.iter().filter(|&&cell| view.tile(cell) == Tile::Flagged);
        given.extend(flags.map(|&cell| view.grid().index(cell)));
        Some(Self { view, total, safe: analysis.safe, mined: analysis.mined, given })
    }

    /// Stops taking the flag on `cell` for granted.
    pub fn question(&mut self, cell: Cell) {
        self.given.remove(self.view.grid().index(cell));
    }

    /// What is known before the first step.
    pub fn facts(&self) -> Facts<'_> {
        Facts::new(self.view, &self.given)
    }

    /// The cells that the numbers and the given flags decide by themselves, in reading order.
    pub fn certain_without_total(&self) -> Vec<(Cell, bool)> {
        let grid = self.view.grid();
        let mut cells: Vec<_> = if self.total == Total::Unknown {
            self.certain().filter(|&(cell, _)| !self.given.contains(grid.index(cell))).collect()
        } else {
            let mut view = self.view.clone();
            self.given.ones().for_each(|index| view.set(grid.cell(index), Tile::Exploded));
            Certainties::of(&view, Total::Unknown).iter().flat_map(Certainties::certain).collect()
        };
        cells.sort_unstable();
        cells
    }

    /// Each certain cell, and whether it is a mine.
    pub fn certain(&self) -> impl Iterator<Item = (Cell, bool)> {
        let safe = self.safe.iter().map(|&cell| (cell, false));
        safe.chain(self.mined.iter().map(|&cell| (cell, true)))
    }
}
