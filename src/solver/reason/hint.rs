//! The one thing most worth telling a player who is stuck.

use super::explain::{by_numbers, by_whole_board};
use crate::game::{Cell, Tile, View};
use crate::solver::{Advice, Effort, Solver, Strategy, analyse, percent};
use crate::text::{Phrase, Problem, phrase};

/// So many of the nearest safe cells compete for the shortest proof.
const CELLS_TRIED: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintKind {
    Safe,
    /// The cell is flagged, and certainly safe.
    WrongFlag,
    /// No cell is known to be safe, and this is the best one to try.
    Guess,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub cell: Cell,
    pub kind: HintKind,
    pub numbers: Vec<Cell>,
    pub phrase: Phrase,
}

/// A wrong flag, else a safe cell that is easy to see and close to `near`, else the best guess.
/// `None` when the board is cleared.
pub(crate) fn hint(view: &View, near: Option<Cell>) -> Result<Option<Hint>, Problem> {
    let analysis = analyse(view)?;
    let flagged = |cell: &Cell| view.tile(*cell) == Tile::Flagged;
    let (wrong, unflagged): (Vec<_>, Vec<_>) = analysis.safe.into_iter().partition(flagged);
    if let Some(hint) = simplest(view, wrong, near) {
        let phrase = phrase!("hint-wrong-flag", why = hint.phrase);
        return Ok(Some(Hint { kind: HintKind::WrongFlag, phrase, ..hint }));
    }
    if let Some(hint) = simplest(view, unflagged, near) {
        return Ok(Some(hint));
    }
    Ok(match Solver::new(Strategy::Best, Effort::HINT).advise(view)? {
        Advice::Safe(cells) => simplest(view, cells, near),
        Advice::Guess { cell, risk } => {
            let phrase = match (risk == 0.0, analysis.exact) {
                (true, _) => phrase!("hint-start"),
                (false, true) => phrase!("hint-guess", risk = percent(risk)),
                (false, false) => phrase!("hint-guess-estimated", risk = percent(risk)),
            };
            Some(Hint { cell, kind: HintKind::Guess, numbers: Vec::new(), phrase })
        }
        Advice::Cleared => None,
    })
}

fn simplest(view: &View, mut safe: Vec<Cell>, near: Option<Cell>) -> Option<Hint> {
    let near = near.unwrap_or_else(|| view.grid().centre());
    let beside_number =
        |cell| view.grid().neighbours(cell).into_iter().any(|other| !view.tile(other).is_covered());
    // The bits of a non-negative float sort as the float does.
    safe.sort_by_cached_key(|&cell| (!beside_number(cell), cell.distance(near).to_bits()));
    let proofs = safe.iter().take(CELLS_TRIED);
    let proofs = proofs.filter_map(|&cell| Some((cell, by_numbers(view, cell, false)?)));
    let (cell, reason) = proofs
        .min_by_key(|(_, reason)| reason.numbers.len())
        .or_else(|| Some((*safe.first()?, by_whole_board(view, false))))?;
    Some(Hint { cell, kind: HintKind::Safe, numbers: reason.numbers, phrase: reason.phrase })
}
