//! What a session needs of the storage that it plays on.

use crate::game::{Field, Layout, Mines, Move, Opened, Played};

pub(crate) trait Board: Mines {
    /// Puts mines on a board that has none.
    fn lay(&mut self, layout: &Layout);
    /// Plays a move by the rules of [`crate::game::play`].
    fn play(&mut self, mv: Move) -> Played;
    /// The cells that the last move opened.
    fn opened(&self) -> &[Opened];
}

impl Board for Field {
    fn lay(&mut self, layout: &Layout) {
        Field::lay(self, layout.clone());
    }

    fn play(&mut self, mv: Move) -> Played {
        Field::play(self, mv)
    }

    fn opened(&self) -> &[Opened] {
        Field::opened(self)
    }
}
