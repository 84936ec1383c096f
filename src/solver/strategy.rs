//! The ways in which the solver can play.

use serde::{Deserialize, Serialize};

use crate::text::{Phrase, phrase};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Strategy {
    // Rules on one and two numbers, then a random cell.
    Local,
    // Exact chances, lowest first.
    Safest,
    // Plays for the highest chance of winning.
    #[default]
    Best,
}

impl Strategy {
    pub const ALL: [Self; 3] = [Self::Local, Self::Safest, Self::Best];

    pub fn name(self) -> Phrase {
        match self {
            Self::Local => phrase!("strategy-local"),
            Self::Safest => phrase!("strategy-safest"),
            Self::Best => phrase!("strategy-best"),
        }
    }
}
