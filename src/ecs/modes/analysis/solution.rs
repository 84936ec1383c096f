//! What the solver makes of a position on the analysis board.

use crate::ecs::aids::chances::ChanceMap;
use crate::ecs::aids::pages::{self, Page, Picture, Tone};
use crate::game::{Cell, Position};
use crate::solver::{self, Analysis, percent, proof};
use crate::text::{Phrase, Problem, phrase};

pub(crate) struct Solution {
    pub position: Position,
    pub analysis: Analysis,
    pub assumptions: Vec<Phrase>,
    /// The easiest safe cell with its proof, or else the best guesses.
    pub advice: Vec<Page>,
}

impl Solution {
    pub fn of(position: Position) -> Result<(Self, ChanceMap), Problem> {
        let analysis = solver::analyse_position(&position)?;
        let whole = position.extended();
        let is_in_sight = |cell| whole.inner(cell).is_some_and(|cell| !position.is_hidden(cell));
        let advice = match proof::prove_safe_among(&whole.view, whole.total, None, &is_in_sight) {
            Some(proof) => pages::shifted(pages::of_proof(&proof), whole.origin),
            None => vec![match solver::guesses_in(&position) {
                Some(guesses) => pages::of_guesses(guesses),
                None => Page::new(phrase!("analysis-cleared"), Picture::Nothing),
            }],
        };
        let chances = ChanceMap::new(&analysis, position.grid(), |cell| position.tile(cell));
        Ok((
            Self { assumptions: solver::assumptions(&position), position, analysis, advice },
            chances,
        ))
    }

    /// The proof that a covered cell is safe or a mine, or else its chance.
    pub fn explain(&self, cell: Cell) -> Vec<Page> {
        let (whole, chance) =
            (self.position.extended(), self.analysis.chances[self.position.grid().index(cell)]);
        let is_certain = chance == 0.0 || chance == 1.0;
        match is_certain.then(|| proof::prove_cell(&whole.view, whole.total, whole.outer(cell))) {
            Some(Some(proof)) => pages::shifted(pages::of_proof(&proof), whole.origin),
            _ => {
                let sentence = phrase!("analysis-chance", risk = percent(chance));
                vec![
                    Page::new(sentence, Picture::Cell(cell, Tone::Guess))
                        .titled(phrase!("analysis-uncertain")),
                ]
            }
        }
    }
}
