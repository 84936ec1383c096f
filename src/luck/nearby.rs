//! Makes cells safe by moving a few mines near them, where the layouts are too many to count.
//!
//! It takes the mines off those cells, which leaves some numbers wrong. While one is, it tries each
//! way to change a covered cell beside it, depth first, and allows twice as many changes each time
//! that it finds nothing. Cells that touch no number then make up the total. The layout fits all that
//! the player has seen, but it is not drawn uniformly.

use std::collections::BTreeMap;

use arrayvec::ArrayVec;
use rustc_hash::FxHashSet;

use super::interior::Interior;
use crate::deal::Random;
use crate::game::{Cell, Mines};
use crate::solver::{Layouts, PastBound, Status};

/// The bound on the search, in numbers looked at: about 4 ms.
const WORK: usize = 30_000;
/// How many cells can be searched for a spare one at the cost of looking at one number.
const CELLS_SEARCHED_PER_WORK: usize = 30;
/// The most changes that each search in turn may make.
const DEPTHS: [usize; 7] = [4, 8, 16, 32, 64, 128, 256];

/// The cells to change so that all the uncertain `cells` are safe. `None` if no layout has them so.
pub(super) fn make_safe(
    layouts: &Layouts,
    board: &impl Mines,
    cells: &[Cell],
    random: &mut Random,
) -> Result<Option<Vec<Cell>>, PastBound> {
    let mut search = MineShifter {
        layouts,
        board,
        random,
        targets: cells,
        changed: Vec::new(),
        fixed: cells.iter().copied().collect(),
        excess: BTreeMap::new(),
        work: 0,
        is_complete: true,
    };
    for &cell in cells.iter().filter(|&&cell| board.is_mine(cell)) {
        search.change(cell);
    }
    for depth in DEPTHS {
        search.is_complete = true;
        if search.mend(depth) {
            return Ok(Some(search.changed));
        } else if search.is_complete {
            return Ok(None);
        }
    }
    Err(PastBound)
}

struct MineShifter<'a, M> {
    layouts: &'a Layouts,
    board: &'a M,
    random: &'a mut Random,
    targets: &'a [Cell],
    changed: Vec<Cell>,
    /// The cells that may not change any more in this branch.
    fixed: FxHashSet<Cell>,
    /// The numbers that are wrong, each with how many mines too many it has around it.
    excess: BTreeMap<Cell, i8>,
    work: usize,
    /// Whether every branch so far has ended in a number that cannot be right.
    is_complete: bool,
}

impl<M: Mines> MineShifter<'_, M> {
    /// Tries to make every number right by at most `depth` more changes, and keeps them if it
    /// succeeds.
    fn mend(&mut self, depth: usize) -> bool {
        self.work += 1 + self.excess.len();
        if self.work > WORK {
            self.is_complete = false;
            return false;
        }
        let wrong = self.excess.iter().map(|(&number, &excess)| self.options(number, excess));
        let Some(mut options) = wrong.min_by_key(ArrayVec::len) else {
            return self.restore_total();
        };
        if !options.is_empty() && depth == 0 {
            self.is_complete = false;
            return false;
        }
        self.random.choose_first(options.len(), &mut options);
        for &cell in &options {
            // It stays fixed after its own turn, since every layout that changes it has been tried.
            self.fixed.insert(cell);
            self.change(cell);
            if self.mend(depth - 1) {
                return true;
            }
            self.changed.pop();
            self.add_to_numbers(cell, -self.gain(cell));
        }
        options.iter().for_each(|cell| _ = self.fixed.remove(cell));
        false
    }

    /// The changes that would bring `number` closer to right; empty if they are too few to get
    /// there.
    fn options(&self, number: Cell, excess: i8) -> ArrayVec<Cell, 8> {
        let mut around = self.board.grid().neighbours(number);
        around.retain(|&mut cell| {
            self.layouts.status(cell) == Status::Uncertain
                && !self.fixed.contains(&cell)
                && self.board.is_mine(cell) == (excess > 0)
        });
        if around.len() < excess.unsigned_abs().into() { ArrayVec::new() } else { around }
    }

    fn restore_total(&mut self) -> bool {
        let gain: isize = self.changed.iter().map(|&cell| isize::from(self.gain(cell))).sum();
        let interior =
            Interior { layouts: self.layouts, board: self.board, excluded: self.targets };
        let Some(changed) = interior.adjust(-gain, self.random) else {
            self.work += self.board.grid().area() / CELLS_SEARCHED_PER_WORK;
            // Changes far away might still make up the total.
            self.is_complete = false;
            return false;
        };
        self.changed.extend(changed);
        true
    }

    fn change(&mut self, cell: Cell) {
        self.changed.push(cell);
        self.add_to_numbers(cell, self.gain(cell));
    }

    /// What changing `cell` adds to the mine total: 1 or -1.
    fn gain(&self, cell: Cell) -> i8 {
        if self.board.is_mine(cell) { -1 } else { 1 }
    }

    fn add_to_numbers(&mut self, cell: Cell, mines: i8) {
        let around = self.board.grid().neighbours(cell).into_iter();
        for number in around.filter(|&other| self.layouts.status(other) == Status::Open) {
            let excess = self.excess.remove(&number).unwrap_or(0) + mines;
            self.excess.extend((excess != 0).then_some((number, excess)));
        }
    }
}
