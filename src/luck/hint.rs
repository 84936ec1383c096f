//! What a hint gives, for the window and the terminal alike.

use super::stakes::Stakes;
use crate::game::{Cell, Tile, Total, View};
use crate::solver::proof::{Proof, prove_hint};
use crate::solver::{self, Guesses};
use crate::text::Problem;

/// The best help that there is in a game. Of these, a hint is the first that applies.
pub(crate) enum Hint {
    /// Where to begin on a covered board, and the chance of losing by it.
    Start { cell: Cell, risk: f64 },
    /// The proof that a flagged cell is safe.
    WrongFlag(Proof),
    /// The proof that a cell is safe.
    Safe(Proof),
    /// A guess that the rule of luck makes safe.
    Forgiven(Cell),
    /// The best guesses.
    Guess(Guesses),
}

impl Hint {
    /// The hint for `view`, about a cell close to `near` if there is a choice. `None` on a board that
    /// is cleared.
    pub fn of(view: &View, near: Cell, stakes: Stakes) -> Result<Option<Self>, Problem> {
        if view.tiles().iter().all(|tile| tile.is_covered()) {
            let (cell, risk) = stakes.start(view);
            return Ok(Some(Self::Start { cell, risk }));
        }
        if let Some(proof) = prove_hint(view, Total::Known, Some(near), &|_| true) {
            let is_flagged = view.tile(proof.cell) == Tile::Flagged;
            return Ok(Some(if is_flagged { Self::WrongFlag(proof) } else { Self::Safe(proof) }));
        }
        // With no guess to give either, the analysis says what is wrong with the position.
        let Some(guesses) = solver::guesses(view) else {
            return solver::analyse(view).map(|_| None);
        };
        let best = guesses.ranked[0];
        let is_forgiven = stakes.risk(view, best.cell, best.risk) == 0.0;
        Ok(Some(if is_forgiven { Self::Forgiven(best.cell) } else { Self::Guess(guesses) }))
    }
}
