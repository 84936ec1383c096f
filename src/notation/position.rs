//! Reads and writes what a player sees.

use super::board_text::BoardText;
use super::dialects::BoardKind;
use super::{decode, is_binary};
use crate::game::{Cell, Grid, Position, Spec, Tile};
#[cfg(test)]
use crate::game::{FirstClick, View};
use crate::text::{Problem, problem};

/// A position as it was written, before its mine total is settled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagram {
    pub grid: Grid,
    /// What each cell shows, in reading order. A hidden cell is covered here.
    pub tiles: Vec<Tile>,
    /// The cells written `~`, which could be anything.
    pub hidden: Vec<Cell>,
    /// The total that the text itself states.
    pub mines: Option<usize>,
}

impl Diagram {
    /// Reads a file or a paste.
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        if is_binary(bytes) {
            return Err(problem!(Unreadable, "notation-not-text"));
        }
        Self::of(BoardText::read(&decode(bytes), BoardKind::Position)?)
    }

    /// Reads the rows of a request.
    pub fn of_rows(rows: &[impl AsRef<str>]) -> Result<Self, Problem> {
        Self::of(BoardText::of_rows(rows)?)
    }

    fn of(BoardText { grid, mines, symbols, .. }: BoardText) -> Result<Self, Problem> {
        if symbols.contains(&b'*') && !symbols.iter().any(u8::is_ascii_digit) {
            return Err(problem!(Unreadable, "notation-not-position"));
        }
        let tile = |&symbol| match symbol {
            b'.' | b'~' => Tile::Covered,
            // The mines that a lost game shows are, like flags, left for the solver to judge.
            b'F' | b'*' => Tile::Flagged,
            digit => Tile::Open(digit - b'0'),
        };
        let hidden = grid.cells().filter(|&cell| symbols[grid.index(cell)] == b'~').collect();
        Ok(Self { grid, tiles: symbols.iter().map(tile).collect(), hidden, mines })
    }

    /// The mine total: the text's own, else `given`, else that of the level of this size.
    pub fn total(&self, given: Option<usize>) -> Result<usize, Problem> {
        let (width, height) = (self.grid.width(), self.grid.height());
        let total = self.mines.or(given).or(Spec::standard(self.grid).map(Spec::mines));
        total.ok_or_else(|| problem!(Unreadable, "board-no-total", width = width, height = height))
    }

    pub fn into_position(self, total: Option<usize>) -> Result<Position, Problem> {
        Ok(Position::new(self.grid, self.tiles, total)?.with_hidden(self.hidden))
    }
}

/// Reads a whole board with no hidden cell.
#[cfg(test)]
pub(crate) fn position(bytes: &[u8], mines: Option<usize>) -> Result<View, Problem> {
    let diagram = Diagram::read(bytes)?;
    if let Some(&Cell { row, col }) = diagram.hidden.first() {
        return Err(problem!(Unreadable, "board-symbol", symbol = "~", row = row, col = col));
    }
    let spec = Spec::new(diagram.grid, diagram.total(mines)?)?;
    Ok(View::new(spec, FirstClick::default(), diagram.tiles))
}

/// Writes a position in the clean form, which [`Diagram::read`] reads back. A part of a board has
/// no size line.
pub(crate) fn position_text(position: &Position) -> String {
    let (grid, rows) = (position.grid(), position.rows().join("\n"));
    match position.mines() {
        Some(mines) => format!("{}x{}/{mines}\n{rows}\n", grid.width(), grid.height()),
        None => rows + "\n",
    }
}
