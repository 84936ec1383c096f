//! A finished proof.

use super::pattern::Pattern;
use super::slide::Slide;
use crate::game::Cell;
use crate::text::{Phrase, phrase};

/// The most numbers whose places a summary gives.
const MOST_LISTED: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Proof {
    pub cell: Cell,
    pub is_mine: bool,
    /// The flags that it takes as mines, all of them certain.
    pub given: Vec<Cell>,
    /// The steps, of which the last decides `cell`.
    pub steps: Vec<Step>,
    /// The index of the first step to show. Those before it only prepare a count of the mines.
    pub(super) first_shown: usize,
    /// Whether the work ran out, so that one step cites every number and does not argue.
    pub is_abridged: bool,
}

/// One step of a proof. Its cells follow from its numbers, the given flags and the earlier steps.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    pub pattern: Pattern,
    pub numbers: Vec<Cell>,
    /// All the numbers of the pattern: a 1-2-1 has three, of which a step needs two.
    pub pattern_numbers: Vec<Cell>,
    /// Whether it also takes the mine total.
    pub total: bool,
    pub safe: Vec<Cell>,
    pub mined: Vec<Cell>,
    pub slides: Vec<Slide>,
}

impl Proof {
    /// The steps without those that only prepare a count of the mines.
    pub fn shown_steps(&self) -> &[Step] {
        &self.steps[self.first_shown..]
    }

    /// The slides to page through, each with its step. There is at least one.
    pub fn slides(&self) -> Vec<(&Step, &Slide)> {
        let steps = self.shown_steps().iter();
        steps.flat_map(|step| step.slides.iter().map(move |slide| (step, slide))).collect()
    }

    /// The proof in one sentence, for where there is no room for the steps.
    pub fn summary(&self) -> Phrase {
        let step = self.key_step();
        let places = step.pattern_numbers.iter().map(|at| format!("({},{})", at.row, at.col));
        let by = match step.pattern_numbers.len() {
            _ if step.total => phrase!("proof-by-total"),
            1..=MOST_LISTED => {
                let (places, name) = (places.collect::<Vec<_>>().join(" "), step.pattern.name());
                phrase!("proof-by-pattern", places = places, name = name)
            }
            _ => phrase!("proof-by-chain"),
        };
        if self.is_mine {
            phrase!("proof-summary-mine", by = by)
        } else {
            phrase!("proof-summary-safe", by = by)
        }
    }

    /// The hardest step, or the last of several that are as hard.
    pub fn key_step(&self) -> &Step {
        let hardest = self.steps.iter().max_by_key(|step| step.pattern.effort());
        hardest.expect("a proof has a step")
    }
}
