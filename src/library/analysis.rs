//! The certain cells and the chances of a position.

use crate::game::{Cell, Grid};
use crate::solver;

/// What can be known about a [`Position`](crate::Position), with every layout that fits equally likely.
///
/// ```
/// use minesweeper::{Cell, Position};
///
/// let analysis = "5x3/3\n01...\n01...\n012..".parse::<Position>()?.analyse()?;
/// assert_eq!(analysis.safe(), [Cell::new(0, 2)]);
/// assert_eq!(analysis.mined(), [Cell::new(1, 2)]);
/// assert_eq!(analysis.chance(Cell::new(1, 3)), Some(0.5));
/// assert!(analysis.is_exact());
/// # Ok::<(), minesweeper::Problem>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub(super) grid: Grid,
    pub(super) inner: solver::Analysis,
}

impl Analysis {
    /// The covered cells that are certainly safe, in reading order.
    pub fn safe(&self) -> &[Cell] {
        &self.inner.safe
    }

    /// The covered cells that are certainly mines, in reading order.
    pub fn mined(&self) -> &[Cell] {
        &self.inner.mined
    }

    /// The chance of a mine, which is 0 or 1 only when that is certain. `None` off the board.
    pub fn chance(&self, cell: Cell) -> Option<f64> {
        self.grid.contains(cell).then(|| self.inner.chances[self.grid.index(cell)])
    }

    /// False if the position is too tangled to count. The cells listed are then still certain, but
    /// some may be missing, and some chances are estimates.
    pub fn is_exact(&self) -> bool {
        self.inner.exact
    }
}
