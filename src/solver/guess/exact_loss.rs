//! What a guess loses against perfect play, for `lab solver regret`.

use super::effort::SearchLimit;
use super::endgame::MAX_CELLS;
use crate::game::Cell;
use crate::solver::advice::Solver;

impl Solver {
    /// Whether the position of the last guess is within the limit of exact play.
    pub fn can_solve_exactly(&self) -> bool {
        self.probabilities.exact
            && self.knowledge.board.unknown <= MAX_CELLS
            && SearchLimit::EXACT.allows(&self.probabilities)
    }

    /// How much less likely a win is by `cell` than by the best guess, in the position of the last
    /// guess and with perfect play after both. `None` past the limit.
    pub fn exact_loss(&mut self, cell: Cell) -> Option<f64> {
        let (board, endgame) = (&mut self.knowledge.board, &mut self.guesser.endgame);
        let (_, best) = endgame.solve_board(board, &self.probabilities, SearchLimit::EXACT)?;
        Some(best - endgame.solve_cell(board.id(cell))?)
    }
}
