//! Lays the mines, once the first click is known.

mod bitboard;
mod capacity;
mod crowding;
mod dealer;
mod level;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod measures;
mod no_guess;
mod random;
mod rules;
mod uniform;

pub(crate) use dealer::{check, deal};
pub(crate) use level::Level;
pub(crate) use random::{Random, Seed};
pub(crate) use rules::{DealRules, Logic, Luck};

#[cfg(test)]
mod tests;
