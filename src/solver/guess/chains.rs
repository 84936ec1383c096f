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
        search.steps = 0;
        search.add(spot, true);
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

    fn add(&mut self, spot: Spot, mine: bool) {
        // Each chain is found from its first cell only.
        let is_later = self.members.first().is_none_or(|&(first, _)| first < spot);
        let is_likely =
            self.chances.contains(&self.census.chance(spot)) && self.board.is_unknown(spot);
        if !is_later || !is_likely || self.is_member(spot) || self.steps == MOST_STEPS {
            return;
        }
        if self.members.try_push((spot, mine)).is_err() {
            return;
        }
        self.steps += 1;
        let board = self.board;
        let numbers = self.members.iter().flat_map(|&(member, _)| board.numbers_around(member));
        let uneven = numbers.filter(|&number| self.imbalance(number) != 0);
        match uneven.min_by_key(|&number| board.site(number).unknown.count_ones()) {
            Some(number) => {
                let mine = self.imbalance(number) < 0;
                board.unknown_around(number).for_each(|next| self.add(next, mine));
            }
            None => self.found.extend(self.sealed()),
        }
        self.members.pop();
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
