//! How much work `best` spends on a guess, and on what.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::network::{FITTED, Networks};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Effort {
    // For many games.
    #[default]
    Normal,
    // For one position: up to about a tenth of a second.
    Deep,
}

impl Effort {
    pub const HINT: Self = Self::Deep;
}

/// The bounds on an exact search.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Reach {
    pub layouts: u16,
    pub work: usize,
}

/// The names are those that `lab solver compare` takes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub endgame: Reach,
    pub region: Reach,
    /// For an endgame met during look-ahead.
    pub inner_endgame: Reach,
    /// Whether to take a coin flip as soon as it is certain to come.
    pub take_flips: bool,
    /// The share of a coin flip's layouts that is written off.
    pub flip_price: f64,
    /// Less likely coin flips are ignored.
    pub least_flip: f64,
    /// How many cells are tried, at the first move and at later ones.
    pub width: usize,
    pub inner_width: usize,
    /// A cell is tried only if its first impression is within this share of the best.
    pub margin: f64,
    /// How many of the best cells get a second look, and how close to the best they must be.
    pub finalists: usize,
    pub final_margin: f64,
    /// How many moves further the second look goes.
    pub depth: usize,
    /// Positions with no more known cells recur from game to game, so their moves are kept.
    pub opening_cells: usize,
    /// The bound on each stage's counting.
    pub work: usize,
    /// Without them, a position is worth the safety of its next move.
    #[serde(skip)]
    pub networks: Option<Arc<Networks>>,
}

impl From<Effort> for Tuning {
    fn from(effort: Effort) -> Self {
        let normal = Self {
            endgame: Reach { layouts: 1000, work: 400_000 },
            region: Reach { layouts: 1000, work: 400_000 },
            inner_endgame: Reach { layouts: 0, work: 20_000 },
            take_flips: true,
            flip_price: 0.5,
            least_flip: 0.004,
            width: 16,
            inner_width: 3,
            margin: 0.1,
            finalists: 0,
            final_margin: 0.01,
            depth: 1,
            opening_cells: 16,
            work: 4_000_000,
            networks: FITTED.clone(),
        };
        match effort {
            Effort::Normal => normal,
            Effort::Deep => Self {
                endgame: Reach { layouts: 20_000, work: 8_000_000 },
                region: Reach { layouts: 5000, work: 2_000_000 },
                width: 32,
                finalists: 6,
                final_margin: 0.02,
                ..normal
            },
        }
    }
}
