//! One sentence on why a cell is safe or a mine.

use super::refute::refute;
use crate::game::{Cell, View};
use crate::solver::analyse;
use crate::text::{Phrase, phrase};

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

pub(super) fn by_numbers(view: &View, cell: Cell, mine: bool) -> Option<Reason> {
    let numbers = refute(view, cell, Some((cell, !mine)))?;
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

pub(super) fn by_whole_board(view: &View, mine: bool) -> Reason {
    let mines = view.spec().mines();
    let phrase = if mine {
        phrase!("why-mine-total", mines = mines)
    } else {
        phrase!("why-safe-total", mines = mines)
    };
    Reason { numbers: Vec::new(), phrase }
}

fn shown(view: &View, number: Cell) -> u8 {
    view.number(number).unwrap_or(0)
}
