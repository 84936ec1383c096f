//! Solved 3BV against time, and the longest waits between moves.

use std::cmp::Reverse;

use crate::game::{Cell, Played, Recording};
use crate::replay::regions::{Kind, Regions};
use crate::replay::rerun::Rerun;

const HESITATIONS_LISTED: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pace {
    /// Milliseconds since the first open, and the 3BV solved from then on. It has a point for each
    /// rise, and one for the end of the game.
    pub curve: Vec<(u32, usize)>,
    /// The longest waits between moves, longest first.
    pub hesitations: Vec<Hesitation>,
}

/// The time between two moves that changed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hesitation {
    /// The index of the input that ended it. The inputs before it make the position.
    pub input: usize,
    /// When it began, on the recording's clock.
    pub ms: u32,
    pub length_ms: u32,
    /// Where the player moved at last.
    pub cell: Cell,
}

impl Pace {
    pub fn of(recording: &Recording) -> Self {
        let (mut rerun, regions) = (Rerun::new(recording), Regions::of(&recording.layout));
        let mut covered_zeros = vec![0_usize; regions.openings];
        for cell in recording.layout.grid().cells() {
            if let Kind::Opening(opening) = regions.at(cell) {
                covered_zeros[opening as usize] += 1;
            }
        }
        let (mut curve, mut hesitations) = (Vec::new(), Vec::new());
        let (mut started_ms, mut last_move_ms, mut end_ms, mut solved) = (None, None, 0, 0);
        for (input, timed) in recording.inputs.iter().enumerate() {
            if rerun.is_over() {
                break;
            }
            end_ms = timed.ms;
            let action = rerun.step(timed.input).filter(|action| action.played != Played::Nothing);
            let Some((action, mv)) = action.and_then(|action| Some((action, action.mv?))) else {
                continue;
            };
            if action.opened_cells() {
                started_ms.get_or_insert(timed.ms);
            }
            let Some(started_ms) = started_ms else { continue };
            if let Some(ms) = last_move_ms.replace(timed.ms).filter(|&ms| ms < timed.ms) {
                hesitations.push(Hesitation {
                    input,
                    ms,
                    length_ms: timed.ms - ms,
                    cell: mv.cell(),
                });
            }
            let solves = |kind: &Kind| match *kind {
                Kind::Opening(opening) => {
                    covered_zeros[opening as usize] -= 1;
                    covered_zeros[opening as usize] == 0
                }
                kind => kind == Kind::Lone,
            };
            let opened = rerun.field.opened().iter().map(|opened| regions.at(opened.cell));
            let rise = opened.filter(solves).count();
            solved += rise;
            if rise > 0 || curve.is_empty() {
                curve.push((timed.ms.saturating_sub(started_ms), solved));
            }
        }
        let end = started_ms.map(|started_ms| (end_ms.saturating_sub(started_ms), solved));
        curve.extend(end.filter(|end| curve.last() != Some(end)));
        hesitations.sort_by_key(|hesitation| Reverse(hesitation.length_ms));
        hesitations.truncate(HESITATIONS_LISTED);
        Self { curve, hesitations }
    }

    /// When so much 3BV had been solved, if ever.
    pub fn time_to(&self, solved: usize) -> Option<u32> {
        self.curve.iter().find(|point| point.1 >= solved).map(|point| point.0)
    }

    pub fn solved_at(&self, ms: u32) -> usize {
        self.curve.iter().rfind(|point| point.0 <= ms).map_or(0, |point| point.1)
    }

    /// By how many milliseconds this game was later than `other` in solving so much, if both did.
    pub fn behind(&self, other: &Self, solved: usize) -> Option<i64> {
        Some(i64::from(self.time_to(solved)?) - i64::from(other.time_to(solved)?))
    }
}
