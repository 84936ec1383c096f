//! What every way of letting a solver play has in common: `bench`, the terminal, the window and the bot.

use super::{Advice, Solver};
use crate::game::{Cell, Move, Tile, View};
use crate::text::{Problem, problem};

/// Chooses moves from what can be seen of a game.
pub(crate) trait Player {
    /// Advises on `view`. `opened` lists the cells that were opened since the last advice, where
    /// the caller knows them.
    fn advise_on(&mut self, view: &View, opened: Option<&[Cell]>) -> Result<Advice, Problem>;
}

impl Player for Solver {
    fn advise_on(&mut self, view: &View, opened: Option<&[Cell]>) -> Result<Advice, Problem> {
        match opened {
            Some(opened) => self.advise_after(view, opened),
            None => self.advise(view),
        }
    }
}

impl<P: Player> Player for &mut P {
    fn advise_on(&mut self, view: &View, opened: Option<&[Cell]>) -> Result<Advice, Problem> {
        (**self).advise_on(view, opened)
    }
}

/// Takes a player through one game. It passes on only the cells that have opened since the last
/// turn, so that a turn's cost does not grow with the board.
pub(crate) struct Turns<P> {
    pub player: P,
    /// The cells that have opened since the last turn, or `None` until the first.
    opened: Option<Vec<Cell>>,
}

impl<P: Player> Turns<P> {
    pub fn new(player: P) -> Self {
        Self { player, opened: None }
    }

    pub fn note_opened(&mut self, cells: impl IntoIterator<Item = Cell>) {
        if let Some(opened) = &mut self.opened {
            opened.extend(cells);
        }
    }

    pub fn advise(&mut self, view: &View) -> Result<Advice, Problem> {
        let advice = self.player.advise_on(view, self.opened.as_deref());
        self.opened.get_or_insert_default().clear();
        advice
    }
}

/// The moves that open `cell`: a flag that a person left on it has to come off first.
pub(crate) fn moves_to_open(cell: Cell, tile: Tile) -> impl Iterator<Item = Move> {
    let unflag = (tile == Tile::Flagged).then_some(Move::Flag(cell));
    unflag.into_iter().chain(tile.is_covered().then_some(Move::Open(cell)))
}

/// Refuses a move that could open nothing, which would let a game go on for ever.
pub(crate) fn covered_cell(view: &View, cell: Cell) -> Result<Cell, Problem> {
    let Cell { row, col } = cell;
    if !view.grid().contains(cell) {
        Err(problem!(IllegalMove, "player-off-board", row = row, col = col))
    } else if !view.tile(cell).is_covered() {
        Err(problem!(IllegalMove, "player-already-open", row = row, col = col))
    } else {
        Ok(cell)
    }
}
