//! Lays the mines, once the first click is known.

mod random;
mod uniform;

use serde::{Deserialize, Serialize};

use crate::game::{Cell, FirstClick, Layout, Spec};
use crate::text::Problem;
pub(crate) use random::{Random, Seed};

/// How hard the logic of a no-guess board is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Logic {
    #[default]
    Any,
    Easy,
    Medium,
    Hard,
}

/// Everything but size and mine total that makes one kind of board differ from another.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(default)]
pub(crate) struct Style {
    pub first_click: FirstClick,
    pub no_guess: Option<Logic>,
    pub max_cluster: Option<u8>,
    pub spaced: bool,
}

pub(crate) fn deal(spec: Spec, style: Style, seed: Seed, start: Cell) -> Result<Layout, Problem> {
    uniform::deal(spec, style.first_click, start, &mut seed.random())
}
