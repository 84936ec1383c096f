//! Answers for a [`Position`], which may be only part of a board.

use super::analysis::try_analyse;
use super::deduce::Knowledge;
use super::guess::{Guesses, by_safety};
use super::impossible::impossible;
use super::probability::{ASSUMED_DENSITY, Probabilities};
use super::proof::{Proof, prove_hint};
use super::{Analysis, Effort, Solver, Strategy};
use crate::game::{Cell, Extended, Position};
use crate::text::{Phrase, Problem, phrase};

/// Analyses a position. What it calls certain is so whatever the unseen cells hold, and it lists no
/// hidden cell.
pub(crate) fn analyse_position(position: &Position) -> Result<Analysis, Problem> {
    let extended = position.extended();
    let analysis = try_analyse(&extended.view, extended.total)
        .map_err(|conflict| impossible(&extended.view, conflict, extended.origin))?;
    let in_sight = |cells: Vec<Cell>| {
        let inner = cells.into_iter().filter_map(|cell| extended.inner(cell));
        inner.filter(|&cell| position.is_covered(cell)).collect()
    };
    let chance = |cell| analysis.chances[extended.view.grid().index(extended.outer(cell))];
    Ok(Analysis {
        chances: position.grid().cells().map(chance).collect(),
        safe: in_sight(analysis.safe),
        mined: in_sight(analysis.mined),
        exact: analysis.exact,
    })
}

/// What [`analyse_position`] takes for granted, a sentence for each thing that is not known.
pub(crate) fn assumptions(position: &Position) -> Vec<Phrase> {
    let (edges, hidden) = (position.open_edges, position.hidden().len());
    let density = format!("{:.1}", ASSUMED_DENSITY * 100.0);
    let sentences = [
        (!edges.is_empty()).then(|| phrase!("assume-open-edges", sides = edges.names())),
        (hidden > 0).then(|| phrase!("assume-hidden", count = hidden)),
        position.mines().is_none().then(|| phrase!("assume-density", density = density)),
    ];
    sentences.into_iter().flatten().collect()
}

/// The hint: the proof for a wrong flag, or else for a safe cell, that is in sight. Its cells are
/// counted as in `extended`, which is the position's.
pub(crate) fn prove_in(
    position: &Position,
    extended: &Extended,
    near: Option<Cell>,
) -> Option<Proof> {
    let is_in_sight = |cell| extended.inner(cell).is_some_and(|cell| position.is_covered(cell));
    let near = near.map(|cell| extended.outer(cell));
    prove_hint(&extended.view, extended.total, near, &is_in_sight)
}

/// The best guesses in a position, as [`super::guesses`] gives them for a whole board.
pub(crate) fn guesses_in(position: &Position) -> Option<Guesses> {
    Solver::new(Strategy::Best, Effort::HINT).guesses_in(position)
}

impl Solver {
    /// The move to make in `position`, given its `analysis`. `None` when every covered cell in
    /// sight is a mine.
    pub fn best_move(
        &mut self,
        position: &Position,
        analysis: &Analysis,
    ) -> Result<Option<Cell>, Problem> {
        let safe = analysis.safe.first().copied();
        if safe.is_some() && self.opens_every_safe_cell() {
            return Ok(safe);
        }
        Ok(match position.whole() {
            Some(view) => self.advise(&view)?.cells().into_iter().min(),
            None => safe.or_else(|| Some(safest_in_sight(position)?.ranked[0].cell)),
        })
    }

    pub fn guesses_in(&mut self, position: &Position) -> Option<Guesses> {
        match position.whole() {
            Some(view) => self.guesses(&view),
            None if analyse_position(position).ok()?.safe.is_empty() => safest_in_sight(position),
            None => None,
        }
    }
}

/// The safest cells that can be seen. The chance of winning depends on what is out of sight, so
/// only safety can rank the guesses.
fn safest_in_sight(position: &Position) -> Option<Guesses> {
    let extended = position.extended();
    let mut knowledge = Knowledge::of(&extended.view);
    let mut probabilities = Probabilities::new(extended.total);
    knowledge.deduce_all().ok()?;
    while probabilities.record_certainties(&mut knowledge).ok()? {}
    let in_sight = |cell| extended.inner(cell).filter(|&cell| position.is_covered(cell));
    let ranked = by_safety(&mut knowledge.board, &probabilities, in_sight);
    (!ranked.is_empty()).then(|| Guesses { ranked, why: phrase!("best-in-sight") })
}

#[cfg(test)]
mod tests;
