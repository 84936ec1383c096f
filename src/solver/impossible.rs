//! Names the numbers that make a position impossible.

use super::refute::refute;
use crate::game::{Cell, View};
use crate::solver::deduce::Conflict;
use crate::text::{Problem, phrase, problem};

/// The most numbers that an error names.
const MAX_NAMED: usize = 8;

/// The error for a position that no layout fits. Rows and columns are counted from `origin`, which
/// no number lies above or left of.
pub(super) fn impossible(view: &View, conflict: Conflict, origin: Cell) -> Problem {
    let Conflict::Near(start) = conflict else {
        return problem!(Impossible, "impossible-total", mines = view.spec().mines());
    };
    let name = |cell: Cell| {
        phrase!(
            "number-at",
            number = view.number(cell).unwrap_or(0),
            row = cell.row - origin.row,
            col = cell.col - origin.col
        )
    };
    let Some(mut numbers) = refute(view, start) else {
        return problem!(Impossible, "impossible-around", number = name(start));
    };
    numbers.sort_unstable();
    let join = |list, next| phrase!("number-list", list = list, next = next);
    let list = numbers.iter().take(MAX_NAMED).map(|&cell| name(cell)).reduce(join);
    let list = list.unwrap_or_else(|| name(start));
    match numbers.len() {
        1 => problem!(Impossible, "impossible-number", number = list),
        ..=MAX_NAMED => problem!(Impossible, "impossible-numbers", numbers = list),
        count => {
            let list = phrase!("number-list-more", list = list, more = count - MAX_NAMED);
            problem!(Impossible, "impossible-numbers", numbers = list)
        }
    }
}
