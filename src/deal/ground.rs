//! Mines that can be moved about quickly, within the limits of a style.
//!
//! Each cell keeps the 3x3 square around it as bits, eight to a row, so that the squares of nearby
//! cells line up with one shift. A margin around the board spares every test for its edge.

use super::DealRules;
use crate::game::{Cell, Grid, Layout, Spec};
use crate::text::Problem;

/// An index into the board with its margin.
pub(super) type Spot = usize;
/// Some cells of the 3x3 square around a spot.
pub(super) type Square = u32;

pub(super) const CENTRE: Square = 1 << 9;
/// Two numbers that share a neighbour are at most this far apart.
const MARGIN: usize = 2;

#[derive(Clone)]
pub(super) struct Ground {
    grid: Grid,
    rules: DealRules,
    pub stride: usize,
    /// Of the square around each spot: the mines, and the cells that lie on the board.
    mined: Vec<Square>,
    inside: Vec<Square>,
    kept_clear: Vec<bool>,
    pub mines: usize,
}

impl Ground {
    /// A board without mines.
    pub fn new(spec: Spec, rules: DealRules, start: Cell) -> Self {
        let grid = spec.grid();
        let stride = usize::from(grid.width()) + 2 * MARGIN;
        let size = stride * (usize::from(grid.height()) + 2 * MARGIN);
        let (mined, inside, kept_clear) = (vec![0; size], vec![0; size], vec![false; size]);
        let mut ground = Self { grid, rules, stride, mined, inside, kept_clear, mines: 0 };
        for spot in ground.spots() {
            toggle(&mut ground.inside, stride, spot);
        }
        let opening = grid.neighbours(start).into_iter().filter(|_| rules.opens(spec, start));
        for cell in opening.chain([start]) {
            let spot = ground.spot(cell);
            ground.kept_clear[spot] = true;
        }
        ground
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        (usize::from(cell.row) + MARGIN) * self.stride + usize::from(cell.col) + MARGIN
    }

    /// Every cell of the board, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let (first, width) = (self.spot(Cell::new(0, 0)), usize::from(self.grid.width()));
        let rows = (first..).step_by(self.stride).take(self.grid.height().into());
        rows.flat_map(move |row| row..row + width)
    }

    /// The square around `spot`, which lies on the board.
    #[inline]
    pub fn around(&self, spot: Spot) -> [Spot; 9] {
        let (up, down) = (spot - self.stride, spot + self.stride);
        [up - 1, up, up + 1, spot - 1, spot, spot + 1, down - 1, down, down + 1]
    }

    /// The spots of `bits`, whose lowest stands for `corner`.
    #[inline]
    pub fn members(&self, corner: Spot, mut bits: u64) -> impl Iterator<Item = Spot> + use<> {
        let stride = self.stride;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then_some(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(corner + bit / 8 * stride + bit % 8)
        })
    }

    /// The spots of a part of the square around `spot`.
    #[inline]
    pub fn within(&self, spot: Spot, part: Square) -> impl Iterator<Item = Spot> + use<> {
        self.members(spot - self.stride - 1, part.into())
    }

    #[inline]
    pub fn mined(&self, spot: Spot) -> Square {
        self.mined[spot]
    }

    /// For each spot, the cells around it that lie on the board.
    pub fn inside(&self) -> &[Square] {
        &self.inside
    }

    #[inline]
    pub fn is_mine(&self, spot: Spot) -> bool {
        self.mined[spot] & CENTRE != 0
    }

    /// Whether the style lets `spot` take a mine.
    #[inline]
    pub fn has_room(&self, spot: Spot) -> bool {
        let limit = self.rules.cluster_limit();
        let is_full = |&centre: &Spot| self.mined[centre].count_ones() >= limit;
        self.inside[spot] & !self.mined[spot] & CENTRE != 0
            && !self.kept_clear[spot]
            && !(self.rules.spaced && self.mined[spot] != 0)
            && (limit >= 9 || !self.around(spot).iter().any(is_full))
    }

    /// Whether some square that holds `spot` is all mines, or all safe.
    pub fn is_in_even_square(&self, spot: Spot) -> bool {
        let is_even = |at: Spot| self.mined[at] == 0 || self.mined[at] == self.inside[at];
        self.around(spot).into_iter().any(|at| self.inside[at] & CENTRE != 0 && is_even(at))
    }

    /// Lays a mine on `spot`, or takes it away.
    #[inline]
    pub fn flip(&mut self, spot: Spot) {
        self.mines = if self.is_mine(spot) { self.mines - 1 } else { self.mines + 1 };
        toggle(&mut self.mined, self.stride, spot);
    }

    /// The work of visiting a random cell, which on a large board is far from the cache.
    pub fn work_to_jump(&self) -> u64 {
        2 + self.inside.len() as u64 / 25_000
    }

    pub fn layout(&self) -> Result<Layout, Problem> {
        Layout::new(self.grid, self.spots().map(|spot| self.is_mine(spot)).collect())
    }
}

/// Changes the bit of `spot` in each of the nine squares that hold it.
#[inline]
pub(super) fn toggle(squares: &mut [Square], stride: usize, spot: Spot) {
    for (row, bit) in [(spot - stride, 1 << 16), (spot, 1 << 8), (spot + stride, 1)] {
        let three = &mut squares[row - 1..row + 2];
        three[0] ^= bit << 2;
        three[1] ^= bit << 1;
        three[2] ^= bit;
    }
}
