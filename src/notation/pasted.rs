//! Text that does not say whether it is a position or a layout, as when it is pasted or dropped.

use super::{BoardCode, Diagram, decode, is_binary};
use crate::game::{Position, Tile};
use crate::text::Problem;

#[derive(Debug, PartialEq)]
pub(crate) enum Pasted {
    /// A position. Its total is unknown, unless the text states one or it has a level's size.
    Position(Position),
    Layout(BoardCode),
}

impl Pasted {
    /// Reads a position or a layout. A text that holds both, such as Metasweeper's, is taken as a
    /// position.
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        if is_binary(bytes) || BoardCode::is_in(&decode(bytes)) {
            return BoardCode::read(bytes).map(Self::Layout);
        }
        let diagram = Diagram::read(bytes);
        // A board with nothing covered leaves nothing to solve, but may show its mines.
        if !diagram.as_ref().is_ok_and(|diagram| diagram.tiles.contains(&Tile::Covered))
            && let Ok(code) = BoardCode::read(bytes)
        {
            return Ok(Self::Layout(code));
        }
        let diagram = diagram?;
        let total = diagram.total(None).ok();
        diagram.into_position(total).map(Self::Position)
    }
}
