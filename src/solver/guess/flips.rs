//! Coin flips, certain or still forming.
//!
//! Two adjacent cells with one mine, or a 2x2 block with mines on a diagonal, have a twin layout with
//! the mines on the other cells. If every cell that could tell the twins apart is a mine, the shape
//! is *sealed*, and no strategy wins more than half of such layouts. Those losses are written off in
//! advance: a guess is not charged for them, so a cell that is a mine mostly in sealed layouts is
//! cheaper than its chance says. Longer shapes come from [`chains`].

use arrayvec::ArrayVec;

use super::chains::chains;
use super::effort::Tuning;
use crate::solver::board::{ABOVE, BELOW, Board, LEFT, RIGHT, Spot};
use crate::solver::census::Census;

/// A cell of a shape: its row and column, whether it is a mine in the first twin, and the directions
/// of the neighbours that see it and not its counterpart.
type Member = (isize, isize, bool, u8);

const SHAPES: [&[Member]; 3] = [
    &[(0, 0, true, LEFT), (0, 1, false, RIGHT)],
    &[(0, 0, true, ABOVE), (1, 0, false, BELOW)],
    &[
        (0, 0, true, ABOVE & LEFT),
        (0, 1, false, ABOVE & RIGHT),
        (1, 0, false, BELOW & LEFT),
        (1, 1, true, BELOW & RIGHT),
    ],
];

pub(super) const MOST_MEMBERS: usize = 12;
/// A coin flip that needs more mines than this around it is too unlikely to matter.
const MOST_SEALS: usize = 4;
/// The members of a likely coin flip have chances near a half.
const CHAIN_CHANCES: std::ops::Range<f64> = 0.15..0.85;
/// Chances this close count as equal.
const ROUNDING: f64 = 1e-9;

/// One place where a coin flip may form.
#[derive(Clone)]
pub(super) struct Flip {
    /// Each with whether it is a mine in the first twin.
    pub members: ArrayVec<(Spot, bool), MOST_MEMBERS>,
    /// The unknown cells that must be mines.
    pub seals: ArrayVec<Spot, MOST_SEALS>,
}

#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Flips {
    /// By spot: the factor on a cell's safety, once the losses are written off.
    pub relief: Vec<f64>,
    /// The share of all layouts that is not written off.
    pub winnable: f64,
    /// A cell of a coin flip that is certain.
    pub sealed: Option<Spot>,
    /// A cell that is a mine only as part of a coin flip.
    pub free: Option<Spot>,
}

impl Flips {
    pub fn price(
        &mut self,
        board: &mut Board,
        census: &Census,
        probe: &mut Census,
        tuning: &Tuning,
    ) {
        self.relief.clear();
        self.relief.resize(board.span(), 1.0);
        (self.winnable, self.sealed, self.free) = (1.0, None, None);
        let limit = probe.work + tuning.work;
        let (mut flips, least) = (Vec::new(), tuning.least_flip);
        let mut keep = |flip: &Flip| {
            let rough = flip.rough_chance(board, census);
            flips.extend((rough >= least).then(|| (flip.clone(), rough)));
        };
        let chains = chains(board, census, CHAIN_CHANCES);
        chains.iter().filter(|flip| !flip.is_compact(board)).for_each(&mut keep);
        // Out in the open, too many cells would have to be mines.
        for spot in board.unknown_spots().filter(|&spot| board.site(spot).unknown != u8::MAX) {
            for shape in SHAPES {
                Flip::at(board, spot, shape).iter().for_each(&mut keep);
            }
        }
        for (flip, rough) in flips {
            if flip.cells().all(|(spot, _)| board.site(spot).numbers == 0) {
                self.write_off(&flip, rough, tuning);
            } else if probe.work < limit {
                self.count(&flip, board, census, probe, tuning);
            }
        }
    }

    /// Finds the flip's exact chance, and how it bears on each frontier cell.
    fn count(
        &mut self,
        flip: &Flip,
        board: &mut Board,
        census: &Census,
        probe: &mut Census,
        tuning: &Tuning,
    ) {
        let Some(chance) = flip.chance(board, census, probe) else { return };
        let lost = self.write_off(flip, chance, tuning);
        let is_apart = |&&spot: &&Spot| flip.cells().all(|(own, _)| own != spot);
        for &spot in census.frontier().iter().filter(is_apart) {
            let likelier = (1.0 - probe.chance(spot)) / (1.0 - census.chance(spot)).max(ROUNDING);
            self.relief[spot] *= (1.0 - lost * likelier) / (1.0 - lost);
        }
        let only_here = |&spot: &Spot| census.chance(spot) < chance / 2.0 + ROUNDING;
        let free = flip.members.iter().map(|&(spot, _)| spot).find(only_here);
        if tuning.take_flips {
            self.free = self.free.or(free);
            self.sealed = self.sealed.or(free.filter(|_| chance > 1.0 - ROUNDING));
        }
    }

    /// Returns the share of layouts lost.
    fn write_off(&mut self, flip: &Flip, chance: f64, tuning: &Tuning) -> f64 {
        let lost = tuning.flip_price * chance;
        self.winnable *= 1.0 - lost;
        for (spot, _) in flip.cells() {
            self.relief[spot] /= 1.0 - lost;
        }
        lost
    }
}

/// Settles each coin flip that looks certain as if it had been won, and returns how many there were.
pub(super) fn survive_sealed(board: &mut Board, census: &Census) -> usize {
    let mut count = 0;
    for flip in chains(board, census, 0.5 - ROUNDING..0.5 + ROUNDING) {
        if flip.seals.is_empty() && flip.cells().all(|(spot, _)| board.is_unknown(spot)) {
            flip.cells().for_each(|(spot, mine)| board.settle(spot, mine));
            count += 1;
        }
    }
    count
}

/// Roughly the chance that a coin flip has its top left cell here.
#[inline]
pub(super) fn forming(board: &Board, census: &Census, corner: Spot) -> f64 {
    let flips = SHAPES.iter().filter_map(|shape| Flip::at(board, corner, shape));
    flips.map(|flip| flip.rough_chance(board, census)).sum()
}

impl Flip {
    #[inline]
    fn at(board: &Board, corner: Spot, shape: &[Member]) -> Option<Self> {
        let mut sealing = 0;
        for &(rows, cols, _, outward) in shape {
            let spot = board.shifted(corner, rows, cols);
            if !board.is_unknown(spot) || board.site(spot).numbers & outward != 0 {
                return None;
            }
            // A seal in the interior is seldom a mine, so it counts for more.
            let site = board.site(spot);
            sealing +=
                (site.unknown & outward).count_ones() * if site.numbers == 0 { 4 } else { 3 };
        }
        if sealing as usize > 3 * MOST_SEALS {
            return None;
        }
        let mut flip = Self { members: ArrayVec::new(), seals: ArrayVec::new() };
        for &(rows, cols, mine, outward) in shape {
            let spot = board.shifted(corner, rows, cols);
            flip.members.push((spot, mine));
            flip.seals.extend(board.around(spot, board.site(spot).unknown & outward));
        }
        Some(flip)
    }

    /// Whether it is a pair or a block, as the [`SHAPES`] are.
    fn is_compact(&self, board: &Board) -> bool {
        match self.members[..] {
            [(one, _), (other, _)] => board.share_a_side(one, other),
            [(first, _), ref others @ ..] => {
                others.len() == 3 && others.iter().all(|&(other, _)| board.touch(first, other))
            }
            [] => false,
        }
    }

    /// What the first twin has in each cell.
    fn cells(&self) -> impl Iterator<Item = (Spot, bool)> {
        self.members.iter().copied().chain(self.seals.iter().map(|&spot| (spot, true)))
    }

    /// Leaves in `probe` the census of the first twin's layouts.
    fn chance(&self, board: &mut Board, census: &Census, probe: &mut Census) -> Option<f64> {
        self.cells().for_each(|(spot, mine)| board.settle(spot, mine));
        let is_counted = probe.take(board).is_ok() && probe.exact;
        self.cells().for_each(|(spot, _)| board.unsettle(spot));
        is_counted.then(|| 2.0 * (probe.layouts / census.layouts).float())
    }

    /// As if cells were independent, except that numbers may tie the members together.
    fn rough_chance(&self, board: &Board, census: &Census) -> f64 {
        let seals: f64 = self.seals.iter().map(|&spot| census.chance(spot)).product();
        let members = self.members.iter().map(|&(spot, mine)| {
            if mine { census.chance(spot) } else { 1.0 - census.chance(spot) }
        });
        let tied = self.members.iter().all(|&(spot, _)| board.site(spot).numbers != 0);
        2.0 * seals * if tied { members.fold(0.5, f64::min) } else { members.product() }
    }
}
