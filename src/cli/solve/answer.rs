//! What `solve` finds, as its JSON has it.

use serde::Serialize;

use crate::game::{Cell, View};
use crate::solver::{Solver, analyse};
use crate::text::Problem;

#[derive(Serialize)]
pub(super) struct Answer {
    pub width: u16,
    pub height: u16,
    pub mines: usize,
    pub safe: Vec<Cell>,
    pub mined: Vec<Cell>,
    pub probability: Vec<Vec<Option<f64>>>,
    pub best: Option<Cell>,
    pub exact: bool,
}

impl Answer {
    pub fn of(view: &View, solver: &mut Solver) -> Result<Self, Problem> {
        let analysis = analyse(view)?;
        let best = match analysis.safe.first() {
            Some(&cell) if solver.opens_every_safe_cell() => Some(cell),
            _ => solver.advise(view)?.cells().into_iter().min(),
        };
        let grid = view.grid();
        let chances = view.tiles().iter().zip(analysis.chances);
        let chances: Vec<_> =
            chances.map(|(tile, chance)| tile.is_covered().then_some(chance)).collect();
        Ok(Self {
            width: grid.width(),
            height: grid.height(),
            mines: view.spec().mines(),
            safe: analysis.safe,
            mined: analysis.mined,
            probability: chances.chunks(grid.width().into()).map(<[_]>::to_vec).collect(),
            best,
            exact: analysis.exact,
        })
    }

    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.probability[usize::from(cell.row)][usize::from(cell.col)]
    }
}
