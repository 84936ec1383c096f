//! Splits the frontier into independent pieces, and each piece into an order of steps.
//!
//! Unknown cells that touch the same numbers are interchangeable, and form one *group*. A step
//! decides how many mines a group holds. A number is *live* from its first group to its last, and
//! meanwhile has a slot in the sweep's state. The order always finishes the live number with the
//! fewest cells left, which follows the frontier and keeps few numbers live.

use std::ops::Range;

use arrayvec::ArrayVec;

use crate::solver::board::{Board, Spot, bits, picture_towards};

/// Four bits of a slot hold a count, and the fifth shows a borrow.
pub(super) const SLOT_BITS: u32 = 5;
pub(super) const SLOTS: u32 = u128::BITS / SLOT_BITS;
/// The counts of a piece this large still fit an `f64`.
const MOST_CELLS: usize = 900;

/// One group. Each `u128` is a vector with an entry for each slot.
#[derive(Clone, Debug, Default)]
pub(super) struct Step {
    pub cells: Range<usize>,
    /// 1 for each number that touches the group.
    pub touched: u128,
    /// The mines needed by the numbers that become live here.
    pub needs: u128,
    /// The cells that each number has left after this step.
    pub room: u128,
}

#[derive(Clone, Debug)]
pub(super) struct Piece {
    pub steps: Range<usize>,
    pub cells: Range<usize>,
    pub a_number: Spot,
    /// Whether the sweep's state and counts can hold it.
    pub fits: bool,
}

/// Where a number's need enters the sweep.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub piece: usize,
    pub step: usize,
    pub unit: u128,
}

#[derive(Clone, Copy, Debug, Default)]
struct Progress {
    met: bool,
    cells_left: u8,
    slot: u8,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Plan {
    pub pieces: Vec<Piece>,
    /// Step 0 is no step: it stands for the cells that touch no number.
    pub steps: Vec<Step>,
    /// The frontier's cells, step by step.
    pub cells: Vec<Spot>,
    pub step_of: Vec<u32>,
    /// Of the board's newest number, which look-ahead tries with one value after another.
    pub newest: Option<Entry>,
    progress: Vec<Progress>,
    live: Vec<Spot>,
    used_slots: u32,
    room: u128,
    fits: bool,
}

impl Plan {
    /// Fails with a number that has too many mines around it, or too few and no cell left.
    pub fn draw(&mut self, board: &Board) -> Result<(), Spot> {
        for spot in self.cells.drain(..) {
            self.step_of[spot] = 0;
        }
        self.step_of.resize(board.span(), 0);
        self.progress.resize(board.span(), Progress::default());
        self.pieces.clear();
        self.steps.clear();
        self.steps.push(Step::default());
        self.newest = None;
        for &number in &board.numbers {
            let site = board.site(number);
            if site.need < 0 || (site.unknown == 0 && site.need > 0) {
                return Err(number);
            }
            self.progress[number] = Progress::default();
        }
        for &number in &board.numbers {
            if !self.progress[number].met && board.site(number).unknown != 0 {
                self.draw_piece(board, number);
            }
        }
        Ok(())
    }

    fn draw_piece(&mut self, board: &Board, a_number: Spot) {
        let (first_step, first_cell) = (self.steps.len(), self.cells.len());
        (self.used_slots, self.room, self.fits) = (0, 0, true);
        let mut next = Some(a_number);
        while let Some(number) = next {
            self.finish(board, number);
            next = if self.fits {
                self.live.retain(|&number| self.progress[number].cells_left > 0);
                let newest_first = self.live.iter().rev().copied();
                newest_first.min_by_key(|&number| self.progress[number].cells_left)
            } else {
                self.live.pop()
            };
        }
        let (steps, cells) = (first_step..self.steps.len(), first_cell..self.cells.len());
        let fits = self.fits && cells.len() <= MOST_CELLS;
        self.pieces.push(Piece { steps, cells, a_number, fits });
    }

    /// Adds a step for each group of `number` that has none yet.
    fn finish(&mut self, board: &Board, number: Spot) {
        let mut waiting = ArrayVec::<(Spot, u64), 8>::new();
        for direction in bits(board.site(number).unknown.into()) {
            let spot = board.step(number, direction);
            if self.step_of[spot] == 0 {
                waiting.push((spot, picture_towards(direction, board.site(spot).numbers)));
            }
        }
        for (index, &(leader, numbers)) in waiting.iter().enumerate() {
            if self.step_of[leader] != 0 {
                continue;
            }
            let first_cell = self.cells.len();
            for &(spot, _) in waiting[index..].iter().filter(|(_, theirs)| *theirs == numbers) {
                self.step_of[spot] = self.steps.len() as u32;
                self.cells.push(spot);
            }
            self.add_step(board, leader, first_cell..self.cells.len());
        }
    }

    fn add_step(&mut self, board: &Board, leader: Spot, cells: Range<usize>) {
        let size = cells.len() as u8;
        let mut step = Step { cells, ..Step::default() };
        let mut freed = 0;
        for number in board.numbers_around(leader) {
            let progress = &mut self.progress[number];
            if !progress.met {
                let site = board.site(number);
                let slot = self.used_slots.trailing_ones();
                self.fits &= slot < SLOTS;
                let slot = slot.min(SLOTS - 1) as u8;
                self.used_slots |= 1 << slot;
                *progress =
                    Progress { met: true, cells_left: site.unknown.count_ones() as u8, slot };
                self.live.push(number);
                let unit = UNITS[usize::from(slot)];
                step.needs |= unit * u128::from(site.need as u8);
                self.room = self.room.wrapping_add(unit * u128::from(progress.cells_left));
                if board.numbers.last() == Some(&number) {
                    let (piece, step) = (self.pieces.len(), self.steps.len());
                    self.newest = Some(Entry { piece, step, unit });
                }
            }
            step.touched |= UNITS[usize::from(progress.slot)];
            progress.cells_left -= size;
            freed |= u32::from(progress.cells_left == 0) << progress.slot;
        }
        self.used_slots &= !freed;
        self.room = self.room.wrapping_sub(step.touched * u128::from(size));
        step.room = self.room;
        self.steps.push(step);
    }
}

/// The lowest bit of each slot.
const UNITS: [u128; SLOTS as usize] = {
    let mut units = [0; SLOTS as usize];
    let mut slot = 0;
    while slot < SLOTS {
        units[slot as usize] = 1 << (slot * SLOT_BITS);
        slot += 1;
    }
    units
};
