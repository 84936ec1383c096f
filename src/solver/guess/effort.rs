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

/// The best few cells: at most `width`, with scores within the share `margin` of the best.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Breadth {
    pub width: usize,
    pub margin: f64,
}

impl Breadth {
    pub const ALL: Self = Self { width: usize::MAX, margin: 1.0 };
}

/// A deeper look at the cells that are still in the running.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Round {
    pub cells: Breadth,
    /// A line of play is followed until its chance falls below this.
    pub horizon: f64,
}

impl Round {
    const fn new(width: usize, margin: f64, horizon: f64) -> Self {
        Self { cells: Breadth { width, margin }, horizon }
    }
}

/// The names are those that `lab solver score` takes.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub endgame: Reach,
    pub region: Reach,
    /// Whether to take a coin flip as soon as it is certain to come.
    pub take_flips: bool,
    /// The share of a coin flip's layouts that is written off.
    pub flip_price: f64,
    /// Less likely coin flips are ignored.
    pub least_flip: f64,
    /// The cells that are tried, by their first impression: at the first move and at later ones.
    pub first: Breadth,
    pub later: Breadth,
    pub rounds: [Round; 3],
    /// A later guess costs more than opening a safe cell, so its horizon is this many times higher.
    pub guess_horizon: f64,
    /// A line of play also ends at this many safe cells that can tell something.
    pub flowing: usize,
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
            take_flips: true,
            flip_price: 0.5,
            least_flip: 0.004,
            first: Breadth { width: 20, margin: 0.1 },
            later: Breadth { width: 2, margin: 0.04 },
            rounds: [
                Round::new(10, 0.04, 0.15),
                Round::new(4, 0.015, 0.05),
                Round::new(0, 0.005, 0.02),
            ],
            guess_horizon: 2.0,
            flowing: 6,
            opening_cells: 16,
            work: 4_000_000,
            networks: FITTED.clone(),
        };
        match effort {
            Effort::Normal => normal,
            Effort::Deep => Self {
                endgame: Reach { layouts: 20_000, work: 6_000_000 },
                region: Reach { layouts: 5000, work: 2_000_000 },
                first: Breadth { width: 32, margin: 0.14 },
                later: Breadth { width: 3, margin: 0.04 },
                rounds: [
                    Round::new(16, 0.06, 0.08),
                    Round::new(6, 0.025, 0.02),
                    Round::new(3, 0.008, 0.006),
                ],
                guess_horizon: 1.0,
                flowing: 8,
                work: 8_000_000,
                ..normal
            },
        }
    }
}
