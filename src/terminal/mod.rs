//! The game in a terminal, one command a line.

mod command;
mod keeper;
mod picture;
mod round;
mod screen;
mod session;

use crate::deal::{DealRules, Seed};
use crate::game::{Layout, Spec};
pub(crate) use session::play;

/// The boards that a player asked for.
#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub spec: Spec,
    pub rules: DealRules,
    pub seed: Option<u64>,
    /// Played as it stands, in place of a dealt board. `spec` is then this layout's.
    pub layout: Option<Layout>,
}

impl Choice {
    /// Whether the mines are unknown to the player, so that a game may set a record.
    pub fn is_ranked(&self) -> bool {
        self.seed.is_none() && self.layout.is_none()
    }

    fn first_seed(&self) -> Seed {
        Seed::first(self.seed)
    }
}
