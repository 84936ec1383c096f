//! Why a cell is safe.

use crate::game::{Cell, Extended};
use crate::solver::proof;

/// The easiest way for a person to see that a cell is safe.
///
/// ```
/// use minesweeper::{Cell, Position};
///
/// let proof = "11..\n....".parse::<Position>()?.proof().expect("a cell is safe");
/// assert_eq!(proof.cell.col, 2);
/// let step = &proof.steps[0];
/// assert_eq!(step.pattern, "1-1+");
/// assert!(step.numbers.contains(&Cell::new(0, 1)) && step.safe.contains(&proof.cell));
/// println!("{}", step.text);
/// # Ok::<(), minesweeper::Problem>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The cell that the last step makes safe.
    pub cell: Cell,
    /// The flags that it takes as mines, all of them certain.
    pub given: Vec<Cell>,
    /// The steps, in order. There is at least one.
    pub steps: Vec<ProofStep>,
}

/// One step of a [`Proof`], which has an example. Its cells follow from its numbers, the given flags
/// and the earlier steps alone, and from the mine total if it uses that.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProofStep {
    /// The pattern's id, such as `all-safe`, `1-2-1` or `mine-count`.
    pub pattern: &'static str,
    /// The open cells that it reasons from.
    pub numbers: Vec<Cell>,
    /// Whether it needs the mine total.
    pub uses_total: bool,
    /// The cells that it shows to be safe.
    pub safe: Vec<Cell>,
    /// The cells that it shows to be mines.
    pub mined: Vec<Cell>,
    /// The argument, in English.
    pub text: String,
}

impl Proof {
    /// Converts the solver's own proof. A public position has no open edge, so the proof's cells
    /// are the position's own.
    pub(super) fn new(proof: proof::Proof, extended: &Extended) -> Self {
        let step = |step: proof::Step| ProofStep {
            pattern: step.pattern.id(),
            text: step.text(extended.origin),
            numbers: step.numbers,
            uses_total: step.total,
            safe: step.safe,
            mined: step.mined,
        };
        Self {
            cell: proof.cell,
            given: proof.given,
            steps: proof.steps.into_iter().map(step).collect(),
        }
    }
}
