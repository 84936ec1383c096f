//! How fast the solver plays.

use crate::text::{Phrase, phrase};

/// The most moves a second at which the reasons can still be read.
const READABLE: f32 = 20.0;
/// About how many moves a second the commentary makes, with its stops counted in.
const COMMENTARY: f32 = 12.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Speed {
    /// Quick through the trivial moves, with time to read each pattern and each guess.
    #[default]
    Commentary,
    /// A fixed number of moves a second.
    Steady(f32),
}

impl Speed {
    pub const FLAT_OUT: Self = Self::Steady(f32::INFINITY);

    pub fn moves_a_second(self) -> f32 {
        match self {
            Self::Commentary => COMMENTARY,
            Self::Steady(moves) => moves,
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::FLAT_OUT => phrase!("speed-flat-out"),
            Self::Commentary => phrase!("speed-commentary"),
            Self::Steady(moves) => phrase!("speed-moves", moves = moves.to_string()),
        }
    }

    pub fn is_readable(self) -> bool {
        self.moves_a_second() <= READABLE
    }

    pub fn faster(self) -> Self {
        Self::steps().find(|step| step.moves_a_second() > self.moves_a_second()).unwrap_or(self)
    }

    pub fn slower(self) -> Self {
        Self::steps().rfind(|step| step.moves_a_second() < self.moves_a_second()).unwrap_or(self)
    }

    fn steps() -> impl DoubleEndedIterator<Item = Self> {
        let slow = [0.5, 1.0, 2.0, 5.0, 10.0].map(Self::Steady);
        let fast = [20.0, 60.0, 300.0, f32::INFINITY].map(Self::Steady);
        slow.into_iter().chain([Self::Commentary]).chain(fast)
    }
}
