//! Autoplay's worker: it keeps a solver and what a player would see, and turns advice into moves.

use crate::game::{Cell, Move, Tile, View};
use crate::solver::{Advice, Effort, Solver, Strategy, explain, percent};
use crate::text::{Phrase, Problem, phrase};

/// The next moves, with the reason for the last of them.
pub(crate) struct Plan {
    pub moves: Vec<Move>,
    pub cell: Cell,
    /// The chance of a mine, if the move is a guess.
    pub risk: Option<f64>,
    pub numbers: Vec<Cell>,
    pub reason: Option<Phrase>,
    /// It was made for a speed at which nobody watches single moves.
    pub is_hasty: bool,
}

pub(super) struct Thinker {
    solver: Solver,
    view: View,
    /// Opened since the last advice.
    opened: Vec<Cell>,
    asked: bool,
    /// Cells to open, and cells to flag so that a watcher can follow the reasoning.
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    last: Cell,
}

impl Thinker {
    pub fn new(strategy: Strategy, view: View) -> Self {
        let solver = Solver::new(strategy, Effort::default());
        let last = view.grid().centre();
        Self {
            solver,
            view,
            opened: Vec::new(),
            asked: false,
            safe: Vec::new(),
            mines: Vec::new(),
            last,
        }
    }

    pub fn see(&mut self, changes: Vec<(Cell, Tile)>) {
        for (cell, tile) in changes {
            if self.view.tile(cell).is_covered() && !tile.is_covered() {
                self.opened.push(cell);
            }
            self.view.set(cell, tile);
        }
    }

    /// Up to `most` moves. `None` once the board is clear.
    pub fn plan(&mut self, most: usize, explained: bool) -> Result<Option<Plan>, Problem> {
        self.safe.retain(|&cell| self.view.tile(cell).is_covered());
        self.mines.retain(|&cell| self.view.tile(cell).can_open());
        if self.safe.is_empty() && self.mines.is_empty() {
            match self.ask()? {
                Advice::Cleared => return Ok(None),
                Advice::Safe(cells) => self.safe = cells,
                Advice::Guess { cell, risk } if self.mines.is_empty() => {
                    return Ok(Some(self.guess(cell, risk)));
                }
                // The flags go down first; the same position then gets the same guess.
                Advice::Guess { .. } => {}
            }
        }
        let mut moves = Vec::new();
        while moves.len() < most {
            match (take_next(&mut self.mines, &mut self.last, explained), &mut self.safe) {
                (Some(mine), _) => moves.push(Move::Flag(mine)),
                (None, safe) => match take_next(safe, &mut self.last, explained) {
                    Some(cell) => moves.extend(self.open(cell)),
                    None => break,
                },
            }
        }
        let reason = explained.then(|| explain(&self.view, self.last)).flatten();
        let (numbers, reason) = reason.map(|reason| (reason.numbers, reason.phrase)).unzip();
        Ok(Some(Plan {
            moves,
            cell: self.last,
            risk: None,
            numbers: numbers.unwrap_or_default(),
            reason,
            is_hasty: !explained,
        }))
    }

    fn ask(&mut self) -> Result<Advice, Problem> {
        let opened = std::mem::take(&mut self.opened);
        let advice = match std::mem::replace(&mut self.asked, true) {
            true => self.solver.advise_after(&self.view, &opened),
            false => self.solver.advise(&self.view),
        }?;
        let grid = self.view.grid();
        let near = opened.iter().flat_map(|&cell| grid.neighbours(cell));
        self.mines = near
            .filter(|&cell| self.view.tile(cell).can_open() && self.is_plain_mine(cell))
            .collect();
        self.mines.sort_unstable();
        self.mines.dedup();
        Ok(advice)
    }

    fn is_plain_mine(&self, cell: Cell) -> bool {
        let grid = self.view.grid();
        let covered = |number| {
            grid.neighbours(number)
                .iter()
                .filter(|&&cell| self.view.tile(cell).is_covered())
                .count()
        };
        grid.neighbours(cell)
            .into_iter()
            .any(|number| self.view.tile(number) == Tile::Open(covered(number) as u8))
    }

    fn guess(&mut self, cell: Cell, risk: f64) -> Plan {
        self.last = cell;
        let is_first = self.view.tiles().iter().all(|tile| tile.is_covered());
        let reason = match is_first {
            true => phrase!("autoplay-first"),
            false => phrase!("autoplay-guess", risk = percent(risk)),
        };
        let risk = (!is_first).then_some(risk);
        Plan {
            moves: self.open(cell).collect(),
            cell,
            risk,
            numbers: Vec::new(),
            reason: Some(reason),
            is_hasty: false,
        }
    }

    /// A flag that the player left on the cell has to come off first.
    fn open(&self, cell: Cell) -> impl Iterator<Item = Move> + use<> {
        let unflag = (self.view.tile(cell) == Tile::Flagged).then_some(Move::Flag(cell));
        unflag.into_iter().chain([Move::Open(cell)])
    }
}

/// For a watcher, the cell nearest to the last one, which the eye can follow.
fn take_next(cells: &mut Vec<Cell>, last: &mut Cell, watched: bool) -> Option<Cell> {
    let nearest = || (0..cells.len()).min_by_key(|&place| cells[place].distance(*last).to_bits());
    let place = if watched { nearest() } else { cells.len().checked_sub(1) }?;
    *last = cells.swap_remove(place);
    Some(*last)
}
