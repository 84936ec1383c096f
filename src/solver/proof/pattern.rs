//! The names that players give to steps of reasoning.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::{Phrase, Problem, problem};

macro_rules! patterns {
    ($($variant:ident = $id:literal, $name:literal, $effort:literal;)*) => {
        /// A kind of step in a proof. The variants are in the order in which they are best learned.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub(crate) enum Pattern {
            $(#[serde(rename = $id)] $variant),*
        }

        impl Pattern {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its name in JSON and on the command line.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id),*
                }
            }

            pub fn name(self) -> Phrase {
                Phrase::new(match self {
                    $(Self::$variant => $name),*
                })
            }

            /// How hard it is to see, as a judgement on a scale where one number is 2.
            pub fn effort(self) -> usize {
                match self {
                    $(Self::$variant => $effort),*
                }
            }
        }
    };
}

patterns! {
    AllMines = "all-mines", "pattern-all-mines", 2;
    AllSafe = "all-safe", "pattern-all-safe", 2;
    OneOne = "1-1", "pattern-1-1", 5;
    OneOnePlus = "1-1+", "pattern-1-1-plus", 6;
    OneTwo = "1-2", "pattern-1-2", 5;
    OneTwoPlus = "1-2+", "pattern-1-2-plus", 6;
    OneTwoClassic = "1-2C", "pattern-1-2c", 6;
    OneTwoClassicPlus = "1-2C+", "pattern-1-2c-plus", 7;
    OneTwoOne = "1-2-1", "pattern-1-2-1", 5;
    OneTwoTwoOne = "1-2-2-1", "pattern-1-2-2-1", 5;
    TwoOneTwo = "2-1-2", "pattern-2-1-2", 6;
    OneOneReduced = "1-1R", "pattern-1-1r", 7;
    OneTwoReduced = "1-2R", "pattern-1-2r", 8;
    OneTwoOneReduced = "1-2-1R", "pattern-1-2-1r", 7;
    OneTwoTwoOneReduced = "1-2-2-1R", "pattern-1-2-2-1r", 7;
    Hole1 = "H1", "pattern-h1", 8;
    Hole2 = "H2", "pattern-h2", 8;
    Hole3 = "H3", "pattern-h3", 8;
    Triangle1 = "T1", "pattern-t1", 9;
    Triangle2 = "T2", "pattern-t2", 10;
    Triangle3 = "T3", "pattern-t3", 10;
    Triangle4 = "T4", "pattern-t4", 10;
    Triangle5 = "T5", "pattern-t5", 10;
    Pair = "pair", "pattern-pair", 13;
    OneThreeOneCorner = "1-3-1-corner", "pattern-1-3-1-corner", 14;
    TwoTwoTwoCorner = "2-2-2-corner", "pattern-2-2-2-corner", 14;
    TwoBetweenOnes = "1>2<1", "pattern-2-between-1s", 14;
    TShape = "t-pattern", "pattern-t", 18;
    Chain = "chain", "pattern-chain", 20;
    MineCount = "mine-count", "pattern-mine-count", 24;
}

impl Pattern {
    /// Whether it is one of the two rules that take a single number.
    pub fn is_basic(self) -> bool {
        matches!(self, Self::AllMines | Self::AllSafe)
    }

    /// Whether it is a shape that players know by name, and not a kind of argument that fits any
    /// shape.
    #[cfg(feature = "lab")]
    pub fn is_named(self) -> bool {
        !matches!(self, Self::Pair | Self::Chain | Self::MineCount)
    }
}

impl FromStr for Pattern {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let all = || Self::ALL.iter().copied();
        all().find(|pattern| pattern.id().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
            let ids: Vec<_> = all().map(Self::id).collect();
            problem!("pattern-unknown", text = text, ids = ids.join(" "))
        })
    }
}
