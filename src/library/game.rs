//! A game with no window, clock or record.

use super::Position;
use crate::game::{Cells, Field, FirstClick, Layout, Move, Opened, Outcome};

/// A game on a given layout. No mine is moved for the first click.
///
/// ```
/// use minesweeper::{Cell, Game, Layout, Move, Outcome};
///
/// let mut game = Game::new(Layout::from_rows(&["..*", "..."])?);
/// assert_eq!(game.play(Move::Open(Cell::new(0, 0))).len(), 4);
/// assert_eq!(game.position().to_string(), "3x2/1\n01.\n01.");
/// assert_eq!(game.outcome(), None);
///
/// game.play(Move::Open(Cell::new(1, 2)));
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// # Ok::<(), minesweeper::Problem>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game(Field);

impl Game {
    /// A game with every cell covered.
    pub fn new(layout: Layout) -> Self {
        Self(Field::with_layout(layout, FirstClick::default()))
    }

    /// Returns the cells that the move opened, nearest first. A move that the rules do not allow,
    /// such as one off the board or after the end, does nothing.
    pub fn play(&mut self, mv: Move) -> &[Opened] {
        self.0.play(mv);
        self.0.opened()
    }

    /// What the player sees now.
    pub fn position(&self) -> Position {
        Position(self.0.view().clone().into())
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.0.outcome()
    }
}
