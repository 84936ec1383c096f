//! What a player sees.

use std::fmt;
use std::str::FromStr;

use super::{Analysis, Proof};
use crate::game::{self, Cell, Grid, Tile};
use crate::notation::Diagram;
use crate::solver;
use crate::text::Problem;

/// What a player sees of a board. Nothing in it tells where a hidden mine is.
///
/// It parses from, and displays as, an optional line `WIDTHxHEIGHT/MINES` and then rows of `0`-`8`,
/// `.` (covered) and `F` (a flag, which the solver takes as covered). Parsing also accepts whatever
/// `minesweeper solve` does. Without that line, the mine total is that of the standard level of the
/// same size, or else unknown.
///
/// ```
/// use minesweeper::{Cell, Position};
///
/// let position: Position = "3x2/1\n1 . .\n. F .".parse()?;
/// assert_eq!((position.grid().width(), position.mines()), (3, Some(1)));
///
/// let corner = Cell::new(0, 0);
/// assert_eq!(position.number(corner), Some(1));
/// assert_eq!(position.neighbours(corner).filter(|&cell| position.is_covered(cell)).count(), 3);
/// assert_eq!(position.to_string(), "3x2/1\n1..\n.F.");
/// # Ok::<(), minesweeper::Problem>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(pub(super) game::Position);

impl Position {
    /// The board's size.
    pub fn grid(&self) -> Grid {
        self.0.grid()
    }

    /// The mine total, flagged mines included, if it is known.
    pub fn mines(&self) -> Option<usize> {
        self.0.mines()
    }

    /// The number on an open cell. `None` for any other, and off the board.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        match self.grid().contains(cell).then(|| self.0.tile(cell))? {
            Tile::Open(number) => Some(number),
            _ => None,
        }
    }

    /// Whether the cell is on the board and covered, with a flag or without.
    pub fn is_covered(&self, cell: Cell) -> bool {
        self.grid().contains(cell) && self.0.is_covered(cell)
    }

    /// The up to eight cells around one, in reading order. A cell off the board has none.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let grid = self.grid();
        grid.contains(cell).then(|| grid.neighbours(cell)).into_iter().flatten()
    }

    /// The certain cells, and every cell's chance of a mine. Where the total is unknown, the
    /// certain cells are so for any total, and the chances assume Expert's density.
    ///
    /// # Errors
    ///
    /// [`Impossible`](crate::ProblemKind::Impossible) if no layout fits.
    pub fn analyse(&self) -> Result<Analysis, Problem> {
        Ok(Analysis { grid: self.grid(), inner: solver::analyse_position(&self.0)? })
    }

    /// The proof that a hint would show. `None` if no cell is safe, or no layout fits.
    pub fn proof(&self) -> Option<Proof> {
        let extended = self.0.extended();
        Some(Proof::new(solver::prove_in(&self.0, &extended, None)?, &extended))
    }
}

impl FromStr for Position {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let diagram = Diagram::read(text.as_bytes())?;
        let total = diagram.total(None).ok();
        diagram.into_position(total).map(Self)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(mines) = self.mines() {
            writeln!(formatter, "{}x{}/{mines}", self.grid().width(), self.grid().height())?;
        }
        formatter.write_str(&self.0.rows().join("\n"))
    }
}
