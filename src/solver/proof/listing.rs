//! Lists every pattern that applies to a position.

use rustc_hash::FxHashSet;

use super::facts::{Facts, Number};
use super::pattern::Pattern;
use super::position::Certainties;
use super::recognise::{Pair, lines_from, shapes_around};
use crate::game::{Cell, Total, View};

/// A pattern's own numbers, and all that they decide, given the right flags.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Match {
    pub pattern: Pattern,
    pub numbers: Vec<Cell>,
    pub safe: Vec<Cell>,
    pub mined: Vec<Cell>,
}

impl Match {
    fn new<'a>(
        pattern: Pattern,
        numbers: impl IntoIterator<Item = &'a Number>,
        decided: impl IntoIterator<Item = (Cell, bool)>,
    ) -> Self {
        let numbers = numbers.into_iter().map(|number| number.cell).collect();
        let mut found = Self { pattern, numbers, safe: Vec::new(), mined: Vec::new() };
        for (cell, mine) in decided {
            if mine { &mut found.mined } else { &mut found.safe }.push(cell);
        }
        found.numbers.sort_unstable();
        found
    }

    /// The cells that it decides.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.safe.iter().chain(&self.mined).copied()
    }
}

/// Every pattern that applies, in the order of [`Pattern::ALL`]. One `chain` stands for the certain
/// cells that no other entry decides, and one `mine-count` for those that need the total. Empty if
/// no layout fits.
pub(crate) fn patterns(view: &View, total: Total) -> Vec<Match> {
    let Some(position) = Certainties::of(view, total) else { return Vec::new() };
    let facts = position.facts();
    let mut found: Vec<_> =
        facts.numbers().flat_map(|number| matches_at(&facts, &number)).collect();
    let by_numbers = position.certain_without_total();
    let explained: FxHashSet<_> = found.iter().flat_map(Match::cells).collect();
    let unexplained = by_numbers.iter().map(|&(cell, _)| cell).filter(|at| !explained.contains(at));
    let (numbers, cells) = linked(&facts, unexplained.collect());
    if !numbers.is_empty() {
        let decided = by_numbers.iter().copied().filter(|(cell, _)| cells.contains(cell));
        found.push(Match::new(Pattern::Chain, &numbers, decided));
    }
    let needs_total = |&(cell, mine): &(Cell, bool)| {
        facts.is_unknown(cell)
            && !explained.contains(&cell)
            && by_numbers.binary_search(&(cell, mine)).is_err()
    };
    let counted: Vec<_> = position.certain().filter(needs_total).collect();
    if total == Total::Known && !counted.is_empty() {
        found.push(Match::new(Pattern::MineCount, &facts.numbers().collect::<Vec<_>>(), counted));
    }
    found.sort_by_key(|found| found.pattern);
    found
}

/// The patterns that are anchored at `number`. Each pattern of up to four numbers is found at just
/// one of them.
fn matches_at(facts: &Facts, number: &Number) -> Vec<Match> {
    if let Some(mine) = number.verdict() {
        let pattern = if mine { Pattern::AllMines } else { Pattern::AllSafe };
        return vec![Match::new(pattern, [number], number.cells.iter().map(|&cell| (cell, mine)))];
    }
    let partners = facts.partners(number);
    let later = partners.iter().filter(|other| other.cell > number.cell);
    let pairs = later.filter_map(|other| Pair::of(number, other)).map(|pair| {
        let safe = pair.safe.iter().map(|&cell| (cell, false));
        let mined = pair.mined.iter().map(|&cell| (cell, true));
        Match::new(pair.pattern(), [pair.low, pair.high], safe.chain(mined))
    });
    let shapes = lines_from(facts, number.cell).chain(shapes_around(facts, number));
    let shapes = shapes.map(|one| Match::new(one.pattern, &one.numbers, one.conclusions(facts)));
    pairs.chain(shapes).filter(|found| found.cells().next().is_some()).collect()
}

/// The numbers that shared cells link to `pending`, and a set that has all their undecided cells.
fn linked(facts: &Facts, mut pending: Vec<Cell>) -> (Vec<Number>, FxHashSet<Cell>) {
    let mut seen: FxHashSet<_> = pending.iter().copied().collect();
    let mut numbers = Vec::new();
    while let Some(cell) = pending.pop() {
        for open in facts.open_around(cell) {
            if let Some(number) = seen.insert(open).then(|| facts.number(open)).flatten() {
                pending.extend(number.cells.iter().filter(|&&cell| seen.insert(cell)));
                numbers.push(number);
            }
        }
    }
    (numbers, seen)
}
