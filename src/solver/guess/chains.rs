//! Coin flips of any shape, such as a row of pairs that pass one choice along.
//!
//! Two layouts are twins if they differ only on some *members*, hold equally many mines, and show
//! the same number on every other safe cell. The search starts from one member and, while an open
//! number would differ, adds a member beside it that evens it out.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::flips::{Flip, MOST_MEMBERS};
use crate::solver::board::{Board, Spot};
use crate::solver::census::Census;

/// The search from one cell ends after this many steps.
const MOST_STEPS: usize = 60;

/// The open numbers that would differ, each with how many more mines the first twin has around it.
/// A chain has few loose ends, so a search that overfills this is given up.
type Uneven = ArrayVec<(u32, i32), 7>;

struct Search<'a> {
    board: &'a Board,
    census: &'a Census,
    chances: Range<f64>,
    members: ArrayVec<(Spot, bool), MOST_MEMBERS>,
    steps: usize,
    found: Vec<Flip>,
}

/// The coin flips on the frontier whose members all have such `chances`.
pub(super) fn chains(board: &Board, census: &Census, chances: Range<f64>) -> Vec<Flip> {
    let mut search =
        Search { board, census, chances, members: ArrayVec::new(), steps: 0, found: Vec::new() };
    for &spot in census.frontier() {
        if search.may_join(spot) {
            search.steps = 0;
            search.add(spot, true, Uneven::new());
        }
    }
    search.found
}

impl Search<'_> {
    /// How many more mines the first twin has around `spot`.
    fn imbalance(&self, spot: Spot) -> i32 {
        let near = self.members.iter().filter(|&&(member, _)| self.board.touch(spot, member));
        near.map(|&(_, mine)| if mine { 1 } else { -1 }).sum()
    }

    fn is_member(&self, spot: Spot) -> bool {
        self.members.iter().any(|&(member, _)| member == spot)
    }

    /// Each chain is found from its first cell only.
    #[inline]
    fn may_join(&self, spot: Spot) -> bool {
        self.members.first().is_none_or(|&(first, _)| first < spot)
            && self.chances.contains(&self.census.chance(spot))
            && self.board.is_unknown(spot)
            && !self.is_member(spot)
    }

    fn add(&mut self, spot: Spot, mine: bool, mut uneven: Uneven) -> Option<()> {
        let (board, change) = (self.board, if mine { 1 } else { -1 });
        self.steps += 1;
        for number in board.numbers_around(spot).map(|number| number as u32) {
            match uneven.iter().position(|&(known, _)| known == number) {
                Some(at) if uneven[at].1 == -change => _ = uneven.swap_remove(at),
                Some(at) => uneven[at].1 += change,
                None => uneven.try_push((number, change)).ok()?,
            }
        }
        self.members.try_push((spot, mine)).ok()?;
        let choices = |&&(number, _): &&(u32, _)| board.site(number as Spot).unknown.count_ones();
        match uneven.iter().min_by_key(choices) {
            Some(&(number, excess)) => {
                for next in board.unknown_around(number as Spot) {
                    if self.steps < MOST_STEPS && self.may_join(next) {
                        self.add(next, excess < 0, uneven.clone());
                    }
                }
            }
            None => self.found.extend(self.sealed()),
        }
        self.members.pop().map(drop)
    }

    fn sealed(&self) -> Option<Flip> {
        let mines = self.members.iter().filter(|&&(_, mine)| mine).count();
        if 2 * mines != self.members.len() {
            return None;
        }
        let mut flip = Flip { members: self.members.clone(), seals: ArrayVec::new() };
        for spot in self.members.iter().flat_map(|&(member, _)| self.board.unknown_around(member)) {
            if !self.is_member(spot) && self.imbalance(spot) != 0 && !flip.seals.contains(&spot) {
                flip.seals.try_push(spot).ok()?;
            }
        }
        Some(flip)
    }
}
