//! Finds the fewest numbers that decide a cell, where one or two will not do.

use rustc_hash::FxHashSet;

use super::counting;
use super::facts::{Facts, Number};
use super::system::{Budget, EquationSet, MOST_CELLS, System, members};
use crate::game::Cell;

/// The size up to which every set of numbers is tried. A larger set is only made to have no number
/// to spare.
const LARGEST_TRIED: usize = 4;
/// How many of the numbers nearest to a cell are searched for three that decide it.
const NEAR_ENOUGH: usize = 32;
/// The bound on the first, shallow try at counting with every number.
const SHALLOW_WORK: usize = 30_000;
/// What it costs to look at a number, in the units of [`Budget`].
pub(super) const NUMBER_WORK: usize = 10;

pub(super) fn three(
    facts: &Facts,
    (cell, mine): (Cell, bool),
    budget: &mut Budget,
) -> Option<Vec<Number>> {
    let system = System::new(facts, cell, &connected(facts, [cell], NEAR_ENOUGH, budget), false)?;
    system.proves(system.all(), System::GOAL, mine, budget).then_some(())?;
    Some(system.numbers(of_size(&system, mine, 3, budget)?))
}

pub(super) fn chain(
    facts: &Facts,
    (cell, mine): (Cell, bool),
    budget: &mut Budget,
) -> Option<Vec<Number>> {
    let system = System::new(facts, cell, &connected(facts, [cell], MOST_CELLS, budget), false)?;
    let mut chosen = without_spares(&system, system.all(), mine, budget)?;
    if chosen.count_ones() as usize > LARGEST_TRIED {
        chosen = of_size(&system, mine, LARGEST_TRIED, budget).unwrap_or(chosen);
    }
    Some(system.numbers(chosen))
}

/// The numbers that decide the cell together with the counter. `frontier` has a cell of each number.
pub(super) fn with_counter(
    facts: &Facts,
    (cell, mine): (Cell, bool),
    frontier: &[Cell],
    budget: &mut Budget,
) -> Option<Vec<Number>> {
    let starts = [cell].into_iter().chain(frontier.iter().copied());
    let system = System::new(facts, cell, &connected(facts, starts, MOST_CELLS, budget), true)?;
    // Separate groups that add up are far easier to follow than most other sets of numbers.
    let mut work = Budget(SHALLOW_WORK);
    let groups = counting::argue(&system, mine, 2, &mut work);
    budget.spend(SHALLOW_WORK - work.0)?;
    let start = groups.map_or(system.all(), |root| root.equations());
    let chosen = without_spares(&system, start, mine, budget)?;
    (chosen & system.counter() != 0).then(|| system.numbers(chosen))
}

/// Up to `most` numbers that are linked to `starts` by shared cells, the nearest to each start first,
/// and no more than a [`System`] can hold.
fn connected(
    facts: &Facts,
    starts: impl IntoIterator<Item = Cell>,
    most: usize,
    budget: &mut Budget,
) -> Vec<Number> {
    let (mut numbers, mut cells, mut next) = (Vec::new(), Vec::new(), 0);
    let mut seen = FxHashSet::default();
    for start in starts {
        cells.extend(seen.insert(start).then_some(start));
        while let Some(&cell) = cells.get(next) {
            next += 1;
            for open in facts.open_around(cell) {
                let new = seen.insert(open).then(|| facts.number(open));
                let Some(number) = new.flatten() else { continue };
                cells.extend(number.cells.iter().filter(|&&cell| seen.insert(cell)));
                budget.spend(NUMBER_WORK);
                if numbers.len() == most || cells.len() > MOST_CELLS {
                    return numbers;
                }
                numbers.push(number);
            }
        }
    }
    numbers
}

/// Drops, farthest first, each equation that the proof can do without. `None` if there is no proof,
/// or if the work runs out.
fn without_spares(
    system: &System,
    mut chosen: EquationSet,
    mine: bool,
    budget: &mut Budget,
) -> Option<EquationSet> {
    system.proves(chosen, System::GOAL, mine, budget).then_some(())?;
    for index in (0..system.equations.len()).rev() {
        let fewer = chosen & !(1 << index);
        if fewer != chosen && system.proves(fewer, System::GOAL, mine, budget) {
            chosen = fewer;
        }
    }
    budget.spend(0).map(|()| chosen)
}

/// Finds a set of `size` numbers that decides the goal. It tries once each set that is linked to
/// the goal by shared cells.
fn of_size(system: &System, mine: bool, size: usize, budget: &mut Budget) -> Option<EquationSet> {
    let beside_goal = system.touching(System::GOAL);
    // Each entry: the set so far, the numbers that may join it, and all that were ever offered.
    let mut pending: Vec<(EquationSet, _, _)> = vec![(0, beside_goal, beside_goal)];
    while let Some((chosen, options, offered)) = pending.pop() {
        budget.spend(1)?;
        if chosen.count_ones() as usize == size {
            if system.proves(chosen, System::GOAL, mine, budget) {
                return Some(chosen);
            }
        } else if let Some(index) = members(options).next() {
            let others = options & !(1 << index);
            let linked = system.touching(system.equations[index].cells) & !offered;
            pending.push((chosen, others, offered));
            pending.push((chosen | 1 << index, others | linked, offered | linked));
        }
    }
    None
}
