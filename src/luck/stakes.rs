//! What a guess really risks, which the rules of the game decide as much as the position does.

use super::judge::judge;
use super::referee::MOVE_WORK;
use crate::deal::Luck;
use crate::game::{Cell, View};
use crate::solver::{Layouts, first_move};

/// The rules that a [`View`] does not show, and that advice has to allow for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stakes {
    pub first_open: FirstOpen,
    pub luck: Luck,
}

/// What keeps the first open of a game safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FirstOpen {
    /// The mines are laid around it.
    Protected,
    /// This cell is known to be safe.
    Marked(Cell),
    /// Nothing: the mines lie there already.
    Unprotected,
}

impl Stakes {
    /// Where to begin on a covered board, and the chance of losing by it.
    pub fn start(self, view: &View) -> (Cell, f64) {
        let (spec, usual) = (view.spec(), first_move(view.spec(), view.first_click));
        match self.first_open {
            FirstOpen::Protected => (usual, 0.0),
            FirstOpen::Marked(cell) => (cell, 0.0),
            FirstOpen::Unprotected => (usual, spec.mines() as f64 / spec.grid().area() as f64),
        }
    }

    /// The chance of losing by a later guess at `cell`, which is a mine with this `chance`.
    pub fn risk(self, view: &View, cell: Cell, chance: f64) -> f64 {
        if self.luck.is_classic() {
            return chance;
        }
        let mut layouts = Layouts::of(view);
        layouts.work_left = MOVE_WORK;
        match judge(&mut layouts, &[cell]) {
            Some(guess) if guess.is_forced() => 0.0,
            Some(_) if self.luck == Luck::Strict => 1.0,
            _ => chance,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_risk_of_a_guess_is_what_the_rule_of_luck_makes_it() {
        let risks = |rows: &[&str], mines, chance| {
            let view = View::from_rows(rows, Some(mines)).unwrap();
            [Luck::Classic, Luck::Fair, Luck::Strict].map(|luck| {
                Stakes { first_open: FirstOpen::Protected, luck }.risk(
                    &view,
                    Cell::new(0, 1),
                    chance,
                )
            })
        };
        assert_eq!(risks(&["1...", "...."], 2, 0.3), [0.3, 0.0, 0.0]);
        assert_eq!(risks(&["1...", "...."], 1, 0.3), [0.3, 0.3, 1.0], "the right half is safe");
    }
}
