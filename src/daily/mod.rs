//! One board a day, the same for everyone, and what became of each day.

mod attempt;
mod board;
mod calendar;
mod par;

pub(crate) use attempt::{Attempt, Daily, Timing};
pub(crate) use board::{board, parse_date, spec, today};
pub(crate) use calendar::{Calendar, DayMark};
pub(crate) use par::{Medal, Par};
