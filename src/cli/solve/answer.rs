//! What `solve` finds, as its JSON has it.

use serde::Serialize;

use super::explanation::Explanation;
use crate::game::{Cell, Edges, Position};
use crate::solver::{ASSUMED_DENSITY, Solver, analyse_position, assumptions};
use crate::text::{Language, Phrase, Problem, phrase};

#[derive(Serialize)]
pub(super) struct Answer {
    pub width: u16,
    pub height: u16,
    pub mines: Option<usize>,
    pub safe: Vec<Cell>,
    pub mined: Vec<Cell>,
    pub probability: Vec<Vec<Option<f64>>>,
    pub best: Option<Cell>,
    pub exact: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub open_edges: Option<Edges>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assumed_walls: Option<Edges>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assumed_density: Option<f64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub assumptions: Vec<String>,
    #[serde(flatten)]
    pub explanation: Option<Explanation>,
}

impl Answer {
    pub fn of(position: &Position, solver: &mut Solver, explain: bool) -> Result<Self, Problem> {
        let analysis = analyse_position(position)?;
        let best = solver.best_move(position, &analysis)?;
        let grid = position.grid();
        let chances = grid.cells().zip(analysis.chances);
        let chances: Vec<_> =
            chances.map(|(cell, chance)| position.is_covered(cell).then_some(chance)).collect();
        let assumptions = assumptions(position).into_iter();
        Ok(Self {
            width: grid.width(),
            height: grid.height(),
            mines: position.mines(),
            safe: analysis.safe,
            mined: analysis.mined,
            probability: chances.chunks(grid.width().into()).map(<[_]>::to_vec).collect(),
            best,
            exact: analysis.exact,
            open_edges: Some(position.open_edges).filter(|edges| !edges.is_empty()),
            assumed_walls: None,
            assumed_density: position.mines().is_none().then_some(ASSUMED_DENSITY),
            assumptions: assumptions.map(|phrase| phrase.say(Language::English)).collect(),
            explanation: explain.then(|| Explanation::of(position, solver)),
        })
    }

    /// The answer for a picture always lists its open edges.
    pub fn describe_edges(&mut self, open: Edges, assumed_walls: Edges) {
        self.open_edges = Some(open);
        self.assumed_walls = Some(assumed_walls).filter(|walls| !walls.is_empty());
        self.assumptions.extend(self.walls_phrase().map(|phrase| phrase.say(Language::English)));
    }

    pub fn walls_phrase(&self) -> Option<Phrase> {
        self.assumed_walls.map(|walls| phrase!("read-assumed-walls", sides = walls.names()))
    }

    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.probability[usize::from(cell.row)][usize::from(cell.col)]
    }
}
