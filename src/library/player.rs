//! Whatever chooses moves: the built-in solver, or an author's own.

use super::Position;
use crate::game::Cell;
use crate::solver::{self, Advice, Effort, Strategy};
use crate::text::Problem;

/// Chooses moves, for [`Boards::benchmark`](crate::Boards::benchmark).
///
/// ```
/// use minesweeper::{Boards, Cell, FirstClick, Player, Position};
///
/// struct InReadingOrder;
///
/// impl Player for InReadingOrder {
///     fn choose(&mut self, position: &Position) -> Vec<Cell> {
///         position.grid().cells().filter(|&cell| position.is_covered(cell)).take(1).collect()
///     }
/// }
///
/// let boards = Boards::new("beginner".parse()?, FirstClick::Safe, 1);
/// assert!(boards.benchmark(100, || InReadingOrder)?.win_rate() < 0.1);
/// # Ok::<(), minesweeper::Problem>(())
/// ```
pub trait Player {
    /// The covered cells to open next, in order: at least one. On an untouched board only the first
    /// is opened, and the mines are laid around it. One player gets many games in turn.
    fn choose(&mut self, position: &Position) -> Vec<Cell>;
}

/// The built-in solver. Its advice depends on the position alone, but is quickest when each
/// position continues the last. The default is [`Strategy::Best`] at [`Effort::Normal`].
///
/// ```
/// use minesweeper::{Advice, Cell, Effort, Solver, Strategy};
///
/// let mut solver = Solver::new(Strategy::Best, Effort::Deep);
/// let advice = solver.advise(&"3x1/1\n01.".parse()?)?;
/// assert_eq!(advice, Advice::Cleared);
///
/// let advice = solver.advise(&"3x2/1\n01.\n01.".parse()?)?;
/// assert!(matches!(advice, Advice::Guess { cell: Cell { col: 2, .. }, risk: 0.5 }));
/// # Ok::<(), minesweeper::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver(solver::Solver);

impl Solver {
    /// A solver that plays by `strategy`. Only [`Strategy::Best`] has a use for the effort.
    pub fn new(strategy: Strategy, effort: Effort) -> Self {
        Self(solver::Solver::new(strategy, effort))
    }

    /// What to open next. Where the mine total is unknown, a guess is simply the safest cell.
    ///
    /// # Errors
    ///
    /// [`Impossible`](crate::ProblemKind::Impossible) if it finds that no layout fits. It looks no
    /// further than it needs for a move; [`Position::analyse`] checks the whole board.
    pub fn advise(&mut self, position: &Position) -> Result<Advice, Problem> {
        let Position(position) = position;
        if let Some(view) = position.whole() {
            return self.0.advise(&view);
        }
        let analysis = solver::analyse_position(position)?;
        Ok(match self.0.best_move(position, &analysis)? {
            None => Advice::Cleared,
            Some(_) if !analysis.safe.is_empty() => Advice::Safe(analysis.safe),
            Some(cell) => {
                Advice::Guess { cell, risk: analysis.chances[position.grid().index(cell)] }
            }
        })
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new(Strategy::default(), Effort::default())
    }
}

impl Player for Solver {
    /// The cells of its advice: none, if the board is cleared or impossible.
    fn choose(&mut self, position: &Position) -> Vec<Cell> {
        self.advise(position).map(Advice::cells).unwrap_or_default()
    }
}
