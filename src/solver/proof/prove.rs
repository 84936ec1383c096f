//! The questions that can be asked, and the proofs that answer them.

use super::deduction::Deduction;
use super::facts::Facts;
use super::narrate::narrate;
use super::pattern::Pattern;
use super::position::Certainties;
use super::search::{Wanted, easiest};
use super::slide::Slide;
use super::step::{Proof, Step};
use crate::game::{Cell, Tile, Total, View};
use crate::text::phrase;

/// The most steps that are shown when they only prepare a count of the mines. One slide stands for
/// more than that.
const LONGEST_PREAMBLE: usize = 3;

/// The easiest way to a safe cell, which may carry a wrong flag. Among equally easy cells it takes
/// the nearest to `near`, or to the centre. `None` if no cell is safe or no layout fits.
pub(crate) fn prove_safe(view: &View, total: Total, near: Option<Cell>) -> Option<Proof> {
    prove_safe_among(view, total, near, &|_| true)
}

/// The proof that a hint gives: that of a wrong flag, or else that of any safe cell. It is about one
/// of the cells that `is_wanted` accepts.
pub(crate) fn prove_hint(
    view: &View,
    total: Total,
    near: Option<Cell>,
    is_wanted: &dyn Fn(Cell) -> bool,
) -> Option<Proof> {
    prove_safe_among(view, total, near, &|cell| view.tile(cell) == Tile::Flagged && is_wanted(cell))
        .or_else(|| prove_safe_among(view, total, near, is_wanted))
}

/// Proves that one of the cells that `is_wanted` accepts is safe, as [`prove_safe`] does.
pub(crate) fn prove_safe_among(
    view: &View,
    total: Total,
    near: Option<Cell>,
    is_wanted: &dyn Fn(Cell) -> bool,
) -> Option<Proof> {
    let position = Certainties::of(view, total)?;
    let wanted: Vec<_> = position.safe.iter().copied().filter(|&cell| is_wanted(cell)).collect();
    prove(&position, &wanted, false, near)
}

/// Why a covered cell is safe, or why it is a mine. `None` if it is not certain.
pub(crate) fn prove_cell(view: &View, total: Total, cell: Cell) -> Option<Proof> {
    let mut position = Certainties::of(view, total)?;
    let (_, is_mine) = position.certain().find(|&(certain, _)| certain == cell)?;
    position.question(cell);
    prove(&position, &[cell], is_mine, Some(cell))
}

fn prove(
    position: &Certainties,
    cells: &[Cell],
    is_mine: bool,
    near: Option<Cell>,
) -> Option<Proof> {
    let wanted = Wanted { cells, near: near.unwrap_or_else(|| position.view.grid().centre()) };
    let nearest = wanted.nearest(cells.iter().copied())?;
    let facts = position.facts();
    let plan = easiest(position, &wanted);
    let is_abridged = plan.is_none();
    let (cell, mut steps) = match plan {
        Some((cell, deductions)) => (cell, steps(facts.clone(), &deductions)),
        None => (nearest, vec![abridged(position, &facts, nearest, is_mine)]),
    };
    let first_shown = fold_preamble(&mut steps);
    let given = given(position, &facts, &steps);
    Some(Proof { cell, is_mine, given, steps, first_shown, is_abridged })
}

fn steps(mut facts: Facts, deductions: &[Deduction]) -> Vec<Step> {
    let step = |(index, deduction): (usize, &Deduction)| {
        let all = deduction.shape.as_ref().map_or(&deduction.numbers, |shape| &shape.numbers);
        let step = Step {
            pattern: deduction.pattern,
            numbers: deduction.numbers.iter().map(|number| number.cell).collect(),
            pattern_numbers: all.iter().map(|number| number.cell).collect(),
            total: deduction.takes_total(),
            safe: deduction.safe.clone(),
            mined: deduction.mined.clone(),
            slides: narrate(&facts, deduction, index + 1 == deductions.len()),
        };
        deduction.add_to(&mut facts);
        step
    };
    deductions.iter().enumerate().map(step).collect()
}

/// One step that cites everything, for when the work has run out.
fn abridged(position: &Certainties, facts: &Facts, cell: Cell, is_mine: bool) -> Step {
    let total = !position.certain_without_total().contains(&(cell, is_mine));
    let sentence =
        if is_mine { phrase!("proof-abridged-mine") } else { phrase!("proof-abridged-safe") };
    let slide = Slide::saying(sentence).concluding(vec![cell], is_mine);
    Step {
        pattern: if total { Pattern::MineCount } else { Pattern::Chain },
        numbers: facts.numbers().map(|number| number.cell).collect(),
        pattern_numbers: Vec::new(),
        total,
        safe: slide.safe.clone(),
        mined: slide.mined.clone(),
        slides: vec![slide],
    }
}

/// Sums up the steps that only prepare a count of the mines, and returns the first step to show. A
/// player who does not flag has every mine on the board to find before the counter can help.
fn fold_preamble(steps: &mut [Step]) -> usize {
    let count = steps.iter().position(|step| step.total).filter(|&at| at > LONGEST_PREAMBLE);
    let Some(count) = count else { return 0 };
    let before = || steps[..count].iter();
    let mined: Vec<_> = before().flat_map(|step| step.mined.iter().copied()).collect();
    let safe = before().flat_map(|step| step.safe.iter().copied()).collect();
    let slide = Slide::saying(phrase!("proof-preamble", mines = mined.len()));
    steps[count].slides.insert(0, Slide { mined, safe, ..slide });
    count
}

/// The right flags beside the numbers of the steps, or all of them if a step counts the mines.
fn given(position: &Certainties, facts: &Facts, steps: &[Step]) -> Vec<Cell> {
    let numbers = steps.iter().flat_map(|step| step.numbers.iter().chain(&step.pattern_numbers));
    let mut given: Vec<_> = match steps.iter().any(|step| step.total) {
        true => position.mined.clone(),
        false => numbers.flat_map(|&number| position.view.grid().neighbours(number)).collect(),
    };
    given.retain(|&cell| facts.is_given(cell));
    given.sort_unstable();
    given.dedup();
    given
}
