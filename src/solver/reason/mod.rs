//! Says why: a cell is safe or a mine, a position is impossible, a move is the one to make.

mod hint;
mod proof;

use super::analyse;
use super::deduce::Conflict;
use crate::game::{Cell, Tile, View};
use crate::text::{Phrase, Problem, phrase, problem};
pub(crate) use hint::{Hint, HintKind, hint};

/// An error names no more numbers than this.
const MOST_NAMED: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reason {
    /// The numbers that prove it, without any flag. Empty if it takes the whole board.
    pub numbers: Vec<Cell>,
    pub phrase: Phrase,
}

/// Why a covered cell is certainly safe or certainly a mine. `None` if it is neither.
pub(crate) fn explain(view: &View, cell: Cell) -> Option<Reason> {
    if !view.grid().contains(cell) || !view.tile(cell).is_covered() {
        return None;
    }
    by_numbers(view, cell, false).or_else(|| by_numbers(view, cell, true)).or_else(|| {
        let chance = analyse(view).ok()?.chances[view.grid().index(cell)];
        (chance == 0.0 || chance == 1.0).then(|| by_whole_board(view, chance == 1.0))
    })
}

fn by_numbers(view: &View, cell: Cell, mine: bool) -> Option<Reason> {
    let numbers = proof::refute(view, cell, Some((cell, !mine)))?;
    let count = numbers.len();
    let phrase = match (&numbers[..], mine) {
        (&[only], true) => phrase!("why-mine-full", number = shown(view, only)),
        (&[only], false) => phrase!("why-safe-alone", number = shown(view, only)),
        (&[near, far], true) if shown(view, near) == shown(view, far) => {
            phrase!("why-mine-twins", number = shown(view, near))
        }
        (&[near, far], false) if shown(view, near) == shown(view, far) => {
            phrase!("why-safe-twins", number = shown(view, near))
        }
        (&[near, far], true) => {
            phrase!("why-mine-pair", near = shown(view, near), far = shown(view, far))
        }
        (&[near, far], false) => {
            phrase!("why-safe-pair", near = shown(view, near), far = shown(view, far))
        }
        (_, true) => phrase!("why-mine-many", count = count),
        (_, false) => {
            match numbers.iter().filter(|number| number.touches(cell)).collect::<Vec<_>>()[..] {
                [&only] => {
                    phrase!("why-safe-filled", number = shown(view, only), others = count - 1)
                }
                _ => phrase!("why-safe-many", count = count),
            }
        }
    };
    Some(Reason { numbers, phrase })
}

fn by_whole_board(view: &View, mine: bool) -> Reason {
    let mines = view.spec().mines();
    let phrase = if mine {
        phrase!("why-mine-total", mines = mines)
    } else {
        phrase!("why-safe-total", mines = mines)
    };
    Reason { numbers: Vec::new(), phrase }
}

fn shown(view: &View, number: Cell) -> u8 {
    if let Tile::Open(shown) = view.tile(number) { shown } else { 0 }
}

pub(super) fn impossible(view: &View, conflict: Conflict) -> Problem {
    let Conflict::Near(start) = conflict else {
        return problem!("impossible-total", mines = view.spec().mines());
    };
    let name = |cell: Cell| {
        phrase!("number-at", number = shown(view, cell), row = cell.row, col = cell.col)
    };
    let Some(mut numbers) = proof::refute(view, start, None) else {
        return problem!("impossible-around", number = name(start));
    };
    numbers.sort_unstable();
    let join = |list, next| phrase!("number-list", list = list, next = next);
    let list = numbers.iter().take(MOST_NAMED).map(|&cell| name(cell)).reduce(join);
    let list = list.unwrap_or_else(|| name(start));
    match numbers.len() {
        1 => problem!("impossible-number", number = list),
        ..=MOST_NAMED => problem!("impossible-numbers", numbers = list),
        count => {
            let list = phrase!("number-list-more", list = list, more = count - MOST_NAMED);
            problem!("impossible-numbers", numbers = list)
        }
    }
}
