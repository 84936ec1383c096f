//! Lays the mines, once the first click is known.

mod random;
mod style;
mod uniform;

use crate::game::{Cell, Layout, Spec};
use crate::text::{Problem, problem};
pub(crate) use random::{Random, Seed};
pub(crate) use style::{Logic, Style};

/// Refuses at once a request that cannot be met, and says what would fit.
pub(crate) fn check(spec: Spec, style: Style) -> Result<(), Problem> {
    let (width, height) = (spec.grid().width(), spec.grid().height());
    let blocks = |side| usize::from(width.div_ceil(side)) * usize::from(height.div_ceil(side));
    let clustered = style.max_cluster.map(|most| usize::from(most) * blocks(3));
    match clustered.into_iter().chain(style.spaced.then(|| blocks(2))).min() {
        Some(limit) if spec.mines() > limit => Err(problem!(
            "deal-too-many",
            mines = spec.mines(),
            width = width,
            height = height,
            style = style.name(),
            limit = limit
        )),
        _ => Ok(()),
    }
}

pub(crate) fn deal(spec: Spec, style: Style, seed: Seed, start: Cell) -> Result<Layout, Problem> {
    uniform::deal(spec, style.first_click, start, &mut seed.random())
}
