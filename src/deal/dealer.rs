//! Chooses the way of dealing that the rules call for.

use super::{DealRules, Seed, capacity, crowding, no_guess, uniform};
use crate::game::{Cell, Layout, Spec};
use crate::text::{Problem, problem};

/// Refuses at once a request that some first click would defeat, and says what would fit.
pub(crate) fn check(spec: Spec, rules: DealRules) -> Result<(), Problem> {
    check_luck(rules)?;
    capacity::check(spec, rules, None)
}

/// Lays the mines around the first click. The same arguments always give the same board, or the
/// same failure: searches count their work.
pub(crate) fn deal(
    spec: Spec,
    rules: DealRules,
    seed: Seed,
    start: Cell,
) -> Result<Layout, Problem> {
    check_luck(rules)?;
    capacity::check(spec, rules, Some(start))?;
    let random = &mut seed.random();
    match rules.no_guess {
        Some(logic) => no_guess::deal(spec, rules, logic, start, random),
        None if rules.limits_crowding() => crowding::lay(spec, rules, start, random).0.layout(),
        None => uniform::deal(spec, rules, start, random),
    }
}

/// Refuses fair or strict luck together with a rule that keeps mines apart. A redraw may give any
/// layout that fits the numbers, so it could not keep that rule.
fn check_luck(rules: DealRules) -> Result<(), Problem> {
    match rules.limits_crowding() && !rules.luck.is_classic() {
        true => Err(problem!(OutOfRange, "deal-luck-crowding", luck = rules.luck.name())),
        false => Ok(()),
    }
}
