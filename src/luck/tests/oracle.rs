//! The rule of luck by listing every layout and every set of cells. It shares no code with the
//! referee, and handles boards of up to 32 cells.

use crate::game::{Cell, Grid, Layout, Tile, View};

/// One bit a cell, in reading order.
pub(super) type Bits = u32;

pub(super) struct Oracle {
    grid: Grid,
    open: Bits,
    pub layouts: Vec<Bits>,
    pub safe: Bits,
    pub mined: Bits,
    pub uncertain: Bits,
}

pub(super) fn bits(grid: Grid, cells: impl IntoIterator<Item = Cell>) -> Bits {
    cells.into_iter().map(|cell| 1 << grid.index(cell)).sum()
}

pub(super) fn layout(grid: Grid, mines: Bits) -> Layout {
    Layout::new(grid, (0..grid.area()).map(|index| mines >> index & 1 == 1).collect()).unwrap()
}

fn subsets(set: Bits) -> impl Iterator<Item = Bits> {
    std::iter::successors(Some(set), move |&part| (part != 0).then(|| (part - 1) & set))
}

impl Oracle {
    pub fn of(view: &View) -> Self {
        let grid = view.grid();
        let covered = bits(grid, grid.cells().filter(|&cell| view.tile(cell).is_covered()));
        let number = |cell| match view.tile(cell) {
            Tile::Open(count) => Some((bits(grid, grid.neighbours(cell)), u32::from(count))),
            _ => None,
        };
        let numbers: Vec<_> = grid.cells().filter_map(number).collect();
        let fits = |&mines: &Bits| {
            mines.count_ones() as usize == view.spec().mines()
                && numbers.iter().all(|&(around, count)| (mines & around).count_ones() == count)
        };
        let layouts: Vec<_> = subsets(covered).filter(fits).collect();
        let ever = layouts.iter().fold(0, |ever, mines| ever | mines);
        let mined = layouts.iter().fold(covered, |always, mines| always & mines);
        let open = bits(grid, grid.cells()) & !covered;
        Self { grid, open, layouts, safe: covered & !ever, mined, uncertain: ever & !mined }
    }

    pub fn risk(&self, cells: Bits) -> f64 {
        let fatal = self.layouts.iter().filter(|&mines| mines & cells != 0);
        fatal.count() as f64 / self.layouts.len() as f64
    }

    /// The cells that are in some pocket or coin flip.
    pub fn sealed(&self) -> Bits {
        let around: Vec<_> =
            self.grid.cells().map(|cell| bits(self.grid, self.grid.neighbours(cell))).collect();
        let is_sealed = |&set: &Bits| {
            let is_fixed = |part: Bits| {
                let first = (self.layouts[0] & part).count_ones();
                self.layouts.iter().all(|mines| (mines & part).count_ones() == first)
            };
            let outside = || (0..around.len()).filter(|index| (set | self.mined) >> index & 1 == 0);
            let is_pocket = || {
                outside().all(|index| {
                    let is_open = self.open >> index & 1 == 1;
                    [0, set].contains(&(around[index] & set))
                        || (is_open && around[index] & self.uncertain & !set == 0)
                })
            };
            let is_coin_flip = || {
                let first = self.layouts[0] & set;
                self.layouts.iter().all(|mines| [first, set & !first].contains(&(mines & set)))
                    && outside().all(|index| is_fixed(around[index] & set))
            };
            is_fixed(set) && (is_pocket() || is_coin_flip())
        };
        subsets(self.uncertain).filter(is_sealed).fold(0, |all, set| all | set)
    }
}
