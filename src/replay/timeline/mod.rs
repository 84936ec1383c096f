//! Where a game's time and clicks went: its pace, its hesitations and its wasted clicks.

mod pace;
mod waste;

pub(crate) use pace::Pace;
pub(crate) use waste::{Waste, WastedClick, wasted_clicks};

#[cfg(test)]
mod tests;
