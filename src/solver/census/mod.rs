//! The exact chance of a mine in every unknown cell, with all layouts that fit equally likely.
//!
//! [`plan`] cuts the frontier into pieces, [`sweep`] counts each piece's arrangements by the mines
//! that they use, and [`combine`] brings in the mine total and the *interior*: the unknown cells that
//! touch no number.

mod combine;
mod estimate;
mod plan;
mod sweep;
mod wide;

use super::board::{Board, Spot};
use super::deduce::{Conflict, Knowledge};
use combine::Combiner;
use plan::Plan;
use sweep::{Scratch, Sweep};
pub(super) use wide::Wide;

/// The bound on one piece's sweep, and on all of them: about 50 ms and 200 ms.
const PIECE_WORK: usize = 12_000_000;
const TOTAL_WORK: usize = 48_000_000;
/// What a piece may still spend when the total is used up.
const LEAST_WORK: usize = 2_000;
/// What a frontier cell costs outside the sweeps.
const CELL_WORK: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct Census {
    plan: Plan,
    /// One for each piece that was swept, then spare ones.
    sweeps: Vec<Sweep>,
    swept: Vec<usize>,
    scratch: Scratch,
    combiner: Combiner,
    /// By step; the interior's comes first.
    chances: Vec<f64>,
    /// By spot, for the pieces that were not swept.
    estimates: Vec<f64>,
    /// How many layouts fit, if `exact`.
    pub layouts: Wide,
    pub exact: bool,
    /// What all counting has cost so far.
    pub work: usize,
}

/// A piece of frontier that shares no number with the rest.
pub(super) struct Piece<'a> {
    pub cells: &'a [Spot],
    /// Its mines and its arrangements, if all of those have equally many mines.
    pub fixed: Option<(usize, f64)>,
}

impl Census {
    pub fn take(&mut self, board: &Board) -> Result<(), Conflict> {
        self.sweep_pieces(board)?;
        self.conclude(board)
    }

    /// Takes the census and hands its certainties to `knowledge`. True if there were any.
    pub fn teach(&mut self, knowledge: &mut Knowledge) -> Result<bool, Conflict> {
        // The same position must give the same sums in the same order, however it was reached.
        knowledge.board.drop_finished_numbers();
        knowledge.board.numbers.sort_unstable();
        self.take(&knowledge.board)?;
        let certain = |chance: f64| chance == 0.0 || chance == 1.0;
        let mut spots = self.plan.cells.clone();
        if certain(self.interior_chance()) {
            spots = knowledge.board.unknown_spots().collect();
        }
        spots.retain(|&spot| certain(self.chance(spot)));
        for &spot in &spots {
            knowledge.learn(spot, self.chance(spot) == 1.0);
        }
        Ok(!spots.is_empty())
    }

    /// Prepares for [`Self::suppose`], on a board whose newest number needs no mine.
    pub fn prepare(&mut self, board: &Board) -> bool {
        self.plan.draw(board).is_ok() && {
            let varying = self.plan.newest.map(|entry| entry.piece);
            self.start_sweeps();
            self.swept.extend(0..self.plan.pieces.len());
            (0..self.plan.pieces.len()).all(|piece| Some(piece) == varying || self.resweep(piece))
        }
    }

    /// Takes the census as if the newest number needed `need` mines. False if it cannot, or if the
    /// answer would not be exact.
    pub fn suppose(&mut self, board: &Board, need: u8) -> bool {
        let possible = self.plan.newest.map_or(need == 0, |entry| {
            self.plan.steps[entry.step].needs += entry.unit * u128::from(need);
            let possible = self.resweep(entry.piece);
            self.plan.steps[entry.step].needs -= entry.unit * u128::from(need);
            possible
        });
        possible && self.conclude(board).is_ok() && self.exact
    }

    /// Of an unknown cell. It is 0 or 1 only when that is certain.
    #[inline]
    pub fn chance(&self, spot: Spot) -> f64 {
        match self.estimates.get(spot) {
            Some(&estimate) if estimate > 0.0 => estimate,
            _ => self.chances[self.plan.step_of[spot] as usize],
        }
    }

    pub fn interior_chance(&self) -> f64 {
        self.chances[0]
    }

    /// The unknown cells that touch a number, in an order that follows the frontier.
    pub fn frontier(&self) -> &[Spot] {
        &self.plan.cells
    }

    /// The frontier's sets of interchangeable cells, each with its chance.
    pub fn groups(&self) -> impl Iterator<Item = (&[Spot], f64)> {
        let steps = self.plan.steps.iter().zip(&self.chances).skip(1);
        steps.map(|(step, &chance)| (&self.plan.cells[step.cells.clone()], chance))
    }

    /// How many cells touch the same numbers as this one; 0 in the interior.
    pub fn group_size(&self, spot: Spot) -> usize {
        self.plan.steps[self.plan.step_of[spot] as usize].cells.len()
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.swept.iter().zip(&self.sweeps).map(|(&piece, sweep)| Piece {
            cells: &self.plan.cells[self.plan.pieces[piece].cells.clone()],
            fixed: (sweep.ways().len() == 1).then(|| (sweep.fewest, sweep.ways()[0])),
        })
    }

    fn start_sweeps(&mut self) {
        self.swept.clear();
        if self.sweeps.len() < self.plan.pieces.len() {
            self.sweeps.resize_with(self.plan.pieces.len(), Sweep::default);
        }
    }

    /// False if the piece is past the bound.
    fn sweep(&mut self, piece: usize, into: usize, budget: usize) -> bool {
        let piece = &self.plan.pieces[piece];
        piece.fits && {
            let steps = &self.plan.steps[piece.steps.clone()];
            let work = self.sweeps[into].forward(steps, &mut self.scratch, budget);
            self.work += work.unwrap_or(budget);
            work.is_some()
        }
    }

    fn resweep(&mut self, piece: usize) -> bool {
        self.sweep(piece, piece, PIECE_WORK) && !self.sweeps[piece].ways().is_empty()
    }

    fn sweep_pieces(&mut self, board: &Board) -> Result<(), Conflict> {
        let conflict = |number| Conflict::Near(board.cell(number));
        self.plan.draw(board).map_err(conflict)?;
        self.start_sweeps();
        let limit = self.work + TOTAL_WORK;
        for piece in 0..self.plan.pieces.len() {
            let budget = limit.saturating_sub(self.work).clamp(LEAST_WORK, PIECE_WORK);
            if self.sweep(piece, self.swept.len(), budget) {
                if self.sweeps[self.swept.len()].ways().is_empty() {
                    return Err(conflict(self.plan.pieces[piece].a_number));
                }
                self.swept.push(piece);
            }
        }
        Ok(())
    }

    fn conclude(&mut self, board: &Board) -> Result<(), Conflict> {
        let interior = board.unknown - self.plan.cells.len();
        let sweeps = &mut self.sweeps[..self.swept.len()];
        self.exact = sweeps.len() == self.plan.pieces.len() && Combiner::can_afford(sweeps);
        self.chances.resize(self.plan.steps.len(), 0.0);
        self.estimates.clear();
        self.chances[0] = if self.exact {
            let combined = self.combiner.combine(sweeps, interior, board.mines_left);
            let combined = combined.ok_or(Conflict::Total)?;
            self.layouts = combined.layouts;
            self.work += combined.work + CELL_WORK * self.plan.cells.len();
            combined.interior_chance
        } else {
            self.estimate(board, interior)?
        };
        for (&piece, sweep) in self.swept.iter().zip(&self.sweeps) {
            let steps = self.plan.pieces[piece].steps.clone();
            let chances = &mut self.chances[steps.clone()];
            sweep.backward(&self.plan.steps[steps], &mut self.scratch, chances);
        }
        Ok(())
    }

    /// Stands in for the exact combination, and returns the chance in the interior.
    fn estimate(&mut self, board: &Board, interior: usize) -> Result<f64, Conflict> {
        let pieces = self.plan.pieces.iter().enumerate();
        let unswept = pieces.filter(|(index, _)| self.swept.binary_search(index).is_err());
        let cells = unswept.flat_map(|(_, piece)| &self.plan.cells[piece.cells.clone()]).copied();
        let sweeps = &mut self.sweeps[..self.swept.len()];
        let fewest: usize = sweeps.iter().map(|sweep| sweep.fewest).sum();
        let range: usize = sweeps.iter().map(|sweep| sweep.ways().len() - 1).sum();
        let most = fewest + range + interior + cells.clone().count();
        if !(fewest as isize..=most as isize).contains(&board.mines_left) {
            return Err(Conflict::Total);
        }
        self.estimates = estimate::fit(board, cells);
        let mines = board.mines_left as f64 - self.estimates.iter().sum::<f64>();
        Ok(estimate::balance(sweeps, interior, mines))
    }
}
