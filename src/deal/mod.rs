//! Lays the mines, once the first click is known.

mod capacity;
mod ground;
mod no_guess;
mod random;
mod spread;
mod style;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod texture;
mod uniform;

use crate::game::{Cell, Layout, Spec};
use crate::text::Problem;
pub(crate) use random::{Random, Seed};
pub(crate) use style::{Logic, Style};

/// Refuses at once a request that some first click would defeat, and says what would fit.
pub(crate) fn check(spec: Spec, style: Style) -> Result<(), Problem> {
    capacity::check(spec, style, None)
}

/// The same arguments always give the same board, or the same failure: searches count their work.
pub(crate) fn deal(spec: Spec, style: Style, seed: Seed, start: Cell) -> Result<Layout, Problem> {
    capacity::check(spec, style, Some(start))?;
    let random = &mut seed.random();
    match style.no_guess {
        Some(logic) => no_guess::deal(spec, style, logic, start, random),
        None if style.limits_crowding() => spread::lay(spec, style, start, random).0.layout(),
        None => uniform::deal(spec, style, start, random),
    }
}

#[cfg(test)]
mod tests;
