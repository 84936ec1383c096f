//! Arguments that suppose the opposite, and follow single numbers until one cannot be met.

use super::system::{Assignment, Budget, CellSet, System, members};

/// How often an argument may try one value of a further cell, see it fail and take the other.
const MOST_TRIALS: usize = 2;

/// One line of the argument, which begins after the goal's opposite has been supposed.
#[derive(Clone, Copy, Debug)]
pub(super) enum Inference {
    /// This equation decides its remaining cells.
    Forced {
        equation: usize,
        mine: bool,
    },
    Broken {
        equation: usize,
        too_many: bool,
    },
    /// The numbers take at least, or else at most, `mines`, and the counter disagrees.
    Miscounted {
        mines: usize,
        too_many: bool,
    },
    /// A second supposition.
    Try {
        cell: CellSet,
        mine: bool,
    },
    /// The second supposition has failed, so its opposite holds.
    Otherwise {
        cell: CellSet,
        mine: bool,
    },
}

pub(super) fn argue(system: &System, mine: bool, budget: &mut Budget) -> Option<Vec<Inference>> {
    let start = Assignment::default().and(System::GOAL, !mine);
    refute(system, start, 0, budget)
        .or_else(|| miscount(system, start, budget))
        .or_else(|| (1..=MOST_TRIALS).find_map(|trials| refute(system, start, trials, budget)))
}

fn refute(
    system: &System,
    mut supposed: Assignment,
    trials: usize,
    budget: &mut Budget,
) -> Option<Vec<Inference>> {
    let mut lines = follow(system, &mut supposed, budget)?;
    if matches!(lines.last(), Some(Inference::Broken { .. })) {
        return Some(lines);
    }
    let trials = trials.checked_sub(1)?;
    let open = system.cells_of(system.all() & !system.counter()) & !supposed.decided();
    let choices = members(open).flat_map(|index| [(1 << index, true), (1 << index, false)]);
    let endings = choices.filter_map(|(cell, mine)| {
        let mut ending = vec![Inference::Try { cell, mine }];
        ending.extend(refute(system, supposed.and(cell, mine), 0, budget)?);
        ending.push(Inference::Otherwise { cell, mine: !mine });
        ending.extend(refute(system, supposed.and(cell, !mine), trials, budget)?);
        Some(ending)
    });
    lines.extend(endings.min_by_key(Vec::len)?);
    Some(lines)
}

fn miscount(
    system: &System,
    mut supposed: Assignment,
    budget: &mut Budget,
) -> Option<Vec<Inference>> {
    let counter = &system.equations[members(system.counter()).next()?];
    let numbers = system.all() & !system.counter();
    let mut lines = follow(system, &mut supposed, budget)?;
    let totals = system.totals(numbers, supposed, budget)?;
    let (fewest, most) = (members(totals).next()?, members(totals).last()?);
    let room = system.size(counter.cells & !system.cells_of(numbers) & !System::GOAL);
    let too_many = fewest > counter.need;
    lines.push(Inference::Miscounted { mines: if too_many { fewest } else { most }, too_many });
    (too_many || most + room < counter.need).then_some(lines)
}

/// Applies single numbers until none has more to say, or until one breaks. In that case, the lines
/// are only those that the break needs.
fn follow(
    system: &System,
    supposed: &mut Assignment,
    budget: &mut Budget,
) -> Option<Vec<Inference>> {
    let numbers = system.all() & !system.counter();
    let mut forced = Vec::new();
    loop {
        budget.spend(system.equations.len())?;
        let mut next = None;
        for equation in members(numbers) {
            let (cells, need) = (system.equations[equation].cells, system.equations[equation].need);
            let open = cells & !supposed.decided();
            let fewest = system.size(cells & supposed.mines);
            let most = fewest + system.size(open);
            if !(fewest..=most).contains(&need) {
                return Some(needed(system, *supposed, &forced, equation, fewest > need));
            }
            if open != 0 && (need == fewest || need == most) {
                next = next.or(Some((equation, open, need == most)));
            }
        }
        let Some((equation, cells, mine)) = next else {
            let line = |&(equation, _, mine)| Inference::Forced { equation, mine };
            return Some(forced.iter().map(line).collect());
        };
        *supposed = supposed.and(cells, mine);
        forced.push((equation, cells, mine));
    }
}

/// Works back from the broken equation through the cells that each line rests on.
fn needed(
    system: &System,
    supposed: Assignment,
    forced: &[(usize, CellSet, bool)],
    broken: usize,
    too_many: bool,
) -> Vec<Inference> {
    let premises = |equation: usize, mines: bool| {
        system.equations[equation].cells & if mines { supposed.mines } else { supposed.safe }
    };
    let mut needed = premises(broken, too_many);
    let mut lines = vec![Inference::Broken { equation: broken, too_many }];
    for &(equation, cells, mine) in forced.iter().rev() {
        if cells & needed != 0 {
            needed |= premises(equation, !mine);
            lines.push(Inference::Forced { equation, mine });
        }
    }
    lines.reverse();
    lines
}
