//! What a whole game needs of the storage that it is played on.

use super::{Field, Layout, Mines, Move, Opened, Played};

/// Storage that takes mines and moves: a [`Field`], or the window's entities.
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
