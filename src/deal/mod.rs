//! Lays the mines, once the first click is known.

mod capacity;
mod ground;
mod no_guess;
mod random;
mod rules;
mod spread;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod texture;
mod uniform;

use crate::game::{Cell, Layout, Spec};
use crate::text::Problem;
pub(crate) use random::{Random, Seed};
pub(crate) use rules::{DealRules, Logic};

/// Refuses at once a request that some first click would defeat, and says what would fit.
pub(crate) fn check(spec: Spec, rules: DealRules) -> Result<(), Problem> {
    capacity::check(spec, rules, None)
}

/// The same arguments always give the same board, or the same failure: searches count their work.
pub(crate) fn deal(
    spec: Spec,
    rules: DealRules,
    seed: Seed,
    start: Cell,
) -> Result<Layout, Problem> {
    capacity::check(spec, rules, Some(start))?;
    let random = &mut seed.random();
    match rules.no_guess {
        Some(logic) => no_guess::deal(spec, rules, logic, start, random),
        None if rules.limits_crowding() => spread::lay(spec, rules, start, random).0.layout(),
        None => uniform::deal(spec, rules, start, random),
    }
}

#[cfg(test)]
mod tests;
