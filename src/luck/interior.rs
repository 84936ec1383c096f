//! The cells that touch no number, where a redraw makes up the mine total.

use fixedbitset::FixedBitSet;

use crate::deal::Random;
use crate::game::{Cell, Mines};
use crate::solver::Layouts;

/// How many random cells are tried before the whole board is searched.
const RANDOM_TRIES: usize = 10_000;

/// The interior of a board, without some cells that are settled already.
pub(super) struct Interior<'a, M> {
    pub layouts: &'a Layouts,
    pub board: &'a M,
    pub excluded: &'a [Cell],
}

impl<M: Mines> Interior<'_, M> {
    /// The cells to change so that the interior holds `gain` more mines, with all of its mines
    /// placed afresh.
    pub fn shuffle(&self, gain: isize, random: &mut Random) -> Vec<Cell> {
        let mut cells: Vec<_> = self.cells().collect();
        let mines = cells.iter().filter(|&&cell| self.board.is_mine(cell)).count();
        let mines = mines.strict_add_signed(gain);
        random.choose_first(mines, &mut cells);
        let differs = |&(place, cell): &(usize, Cell)| self.board.is_mine(cell) != (place < mines);
        cells.into_iter().enumerate().filter(differs).map(|(_, cell)| cell).collect()
    }

    /// The fewest cells to change so that the interior holds `gain` more mines, chosen uniformly.
    /// `None` if it has too few cells.
    pub fn adjust(&self, gain: isize, random: &mut Random) -> Option<Vec<Cell>> {
        let (grid, count, takes_mines) = (self.board.grid(), gain.unsigned_abs(), gain < 0);
        // Listing a huge board would take most of a frame, and a few tries nearly always do.
        let mut chosen = Vec::new();
        for _ in 0..RANDOM_TRIES.min(grid.area()) {
            if chosen.len() == count {
                return Some(chosen);
            }
            let cell = grid.cell(random.below(grid.area()));
            if self.holds(cell)
                && self.board.is_mine(cell) == takes_mines
                && !chosen.contains(&cell)
            {
                chosen.push(cell);
            }
        }
        // One pass over the mines is much quicker than asking each entity.
        let mut mined = FixedBitSet::with_capacity(grid.area());
        self.board.mines().for_each(|mine| mined.insert(grid.index(mine)));
        let mut cells: Vec<_> =
            self.cells().filter(|&cell| mined[grid.index(cell)] == takes_mines).collect();
        (cells.len() >= count).then(|| {
            random.choose_first(count, &mut cells);
            cells[..count].to_vec()
        })
    }

    fn holds(&self, cell: Cell) -> bool {
        self.layouts.is_interior(cell) && !self.excluded.contains(&cell)
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.board.grid().cells().filter(|&cell| self.holds(cell))
    }
}
