//! What a caller can tell about a problem without reading it.

/// The kind of a [`Problem`](crate::Problem), to match on.
///
/// ```
/// use minesweeper::{Position, ProblemKind, Spec};
///
/// let kind = |text: &str| text.parse::<Position>().and_then(|p| p.analyse()).unwrap_err().kind();
/// assert_eq!(kind("1..\n.."), ProblemKind::Unreadable);
/// assert_eq!(kind("4.\n.."), ProblemKind::Impossible);
/// assert_eq!("9x9/81".parse::<Spec>().unwrap_err().kind(), ProblemKind::OutOfRange);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ProblemKind {
    /// The text is not a board, a position or a layout, or could mean two things.
    Unreadable,
    /// A size, a mine total or a cell is past its limit.
    OutOfRange,
    /// No layout fits the position.
    Impossible,
    /// A player chose no cell, or one that cannot be opened.
    IllegalMove,
    /// Anything else. What is of this kind today may get a kind of its own.
    Other,
}
