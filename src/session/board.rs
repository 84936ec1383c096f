//! What a session needs of the storage that it plays on.

use crate::game::{Cells, Field, Layout, Move, Played};

pub(crate) trait Board: Cells {
    /// Puts mines on a board that has none.
    fn lay(&mut self, layout: &Layout);
    /// Plays a move by the rules of [`crate::game::play`].
    fn play(&mut self, mv: Move) -> Played;
}

impl Board for Field {
    fn lay(&mut self, layout: &Layout) {
        Field::lay(self, layout.clone());
    }

    fn play(&mut self, mv: Move) -> Played {
        Field::play(self, mv)
    }
}
