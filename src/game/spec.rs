//! What kind of board is played: its size, its mine total, and what the first click is promised.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Cell, Grid};
use crate::text::{Phrase, Problem, phrase, problem};

/// A board size and a mine total that leaves at least one safe cell.
///
/// It parses from `beginner`, `intermediate`, `expert`, `evil`, `ROWS COLS MINES` or
/// `WIDTHxHEIGHT/MINES`, and displays in the last form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Spec {
    grid: Grid,
    mines: u32,
}

impl Spec {
    pub(crate) const BEGINNER: Self = Self::level(9, 9, 10);
    /// The 8x8 Beginner board of the world rankings.
    pub(crate) const RANKED_BEGINNER: Self = Self::level(8, 8, 10);
    pub(crate) const INTERMEDIATE: Self = Self::level(16, 16, 40);
    pub(crate) const EXPERT: Self = Self::level(30, 16, 99);
    /// The size of Evil, which is a level only with its logic: see `deal::Level`.
    pub(crate) const EVIL: Self = Self::level(30, 20, 130);
    pub(crate) const LEVELS: [Self; 4] =
        [Self::BEGINNER, Self::INTERMEDIATE, Self::EXPERT, Self::RANKED_BEGINNER];

    const fn level(width: u16, height: u16, mines: u32) -> Self {
        Self { grid: Grid::unchecked(width, height), mines }
    }

    pub(crate) fn new(grid: Grid, mines: usize) -> Result<Self, Problem> {
        if mines >= grid.area() {
            let (width, height) = (grid.width(), grid.height());
            return Err(problem!(
                OutOfRange,
                "board-mines",
                mines = mines,
                width = width,
                height = height,
                limit = grid.area() - 1
            ));
        }
        Ok(Self { grid, mines: mines as u32 })
    }

    /// The standard level of this size, if there is one.
    pub(crate) fn standard(grid: Grid) -> Option<Self> {
        Self::LEVELS.into_iter().find(|level| level.grid == grid)
    }

    /// The board's size.
    pub const fn grid(self) -> Grid {
        self.grid
    }

    /// The number of mines.
    pub const fn mines(self) -> usize {
        self.mines as usize
    }

    pub(crate) const fn safe_cells(self) -> usize {
        self.grid.area() - self.mines()
    }

    pub(crate) fn name(self) -> Phrase {
        match self {
            Self::BEGINNER => phrase!("level-beginner"),
            Self::RANKED_BEGINNER => phrase!("level-ranked-beginner"),
            Self::INTERMEDIATE => phrase!("level-intermediate"),
            Self::EXPERT => phrase!("level-expert"),
            _ => phrase!("level-custom"),
        }
    }
}

impl FromStr for Spec {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let lower = text.trim().to_lowercase();
        let numbers = |parts: Vec<&str>| -> Option<[usize; 3]> {
            let numbers: Option<Vec<_>> =
                parts.iter().map(|part| part.trim().parse().ok()).collect();
            numbers?.try_into().ok()
        };
        let (width, height, mines) = match lower.as_str() {
            "beginner" => return Ok(Self::BEGINNER),
            "intermediate" => return Ok(Self::INTERMEDIATE),
            "expert" => return Ok(Self::EXPERT),
            "evil" => return Ok(Self::EVIL),
            _ => match (
                numbers(lower.split_whitespace().collect()),
                numbers(lower.split(['x', '×', '/']).collect()),
            ) {
                (Some([rows, cols, mines]), _) => (cols, rows, mines),
                (_, Some([width, height, mines])) => (width, height, mines),
                _ => return Err(problem!(Unreadable, "board-unknown", text = text)),
            },
        };
        Self::new(Grid::new(width, height)?, mines)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}/{}", self.grid.width(), self.grid.height(), self.mines)
    }
}

impl TryFrom<String> for Spec {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        text.parse()
    }
}

impl From<Spec> for String {
    fn from(spec: Spec) -> Self {
        spec.to_string()
    }
}

/// What the first click of a game is promised.
///
/// ```
/// use minesweeper::{Boards, Cell, FirstClick, Game, Move, Outcome};
///
/// let start = Cell::new(0, 0);
/// let layout = Boards::new("2x2/3".parse()?, FirstClick::Safe, 1).deal(0, start)?;
/// let mut game = Game::new(layout);
/// game.play(Move::Open(start));
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// # Ok::<(), minesweeper::Problem>(())
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FirstClick {
    /// The first cell and its neighbours hold no mine, where the board has room for that.
    #[default]
    Opening,
    /// Only the first cell holds no mine: the classic rule.
    Safe,
}

impl FirstClick {
    /// Whether a game that starts at `start` is promised an opening there.
    pub(crate) fn opens(self, spec: Spec, start: Cell) -> bool {
        self == Self::Opening && spec.grid().neighbours(start).len() < spec.safe_cells()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_expert_is_the_same_board() {
        for text in ["expert", "EXPERT", "16 30 99", "30x16/99", "30X16/99", "30x16x99"] {
            assert_eq!(text.parse(), Ok(Spec::EXPERT), "{text}");
        }
    }

    #[test]
    fn a_board_past_a_limit_is_refused_with_that_limit() {
        let refusal = |text: &str| text.parse::<Spec>().unwrap_err().to_string();
        assert!(refusal("1001x5/1").contains("1000"));
        assert!(refusal("0x5/0").contains("1000"));
        assert!(refusal("9x9/81").contains("80"));
        assert!(refusal("easy").contains("beginner"));
    }
}
