//! Best play, when few enough layouts are left to list.
//!
//! The value of a set of layouts is the number that the best strategy wins. Opening a cell loses the
//! layouts with a mine there and splits the others by the number shown. A safe cell that splits the
//! set is opened without a choice, and a *dead* cell, which can show only one number, is never tried.
//! Each search is given a floor, and stops as soon as it cannot beat that.

use std::ops::Range;

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::effort::Reach;
use crate::solver::board::{Board, Spot, bits};
use crate::solver::census::Census;

const MOST_CELLS: usize = 64;
/// In a [`Row`]; any other entry is one more than the number shown.
const MINE: u8 = 0;
/// What a search node and a step of the listing cost, in units of one layout looked at.
const NODE_WORK: usize = 12;
const LISTING_WORK: usize = 4;

/// What each cell shows in one layout.
type Row = [u8; MOST_CELLS];

#[derive(Clone, Copy, Debug)]
struct Verdict {
    /// Exact if above the floor that the search had, and otherwise an upper bound.
    wins: u16,
    floor: u16,
    cell: u8,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Endgame {
    cells: Vec<Spot>,
    rows: Vec<Row>,
    /// The sets being searched, as indices into `rows`.
    stack: Vec<u16>,
    /// By a hash of the set.
    verdicts: FxHashMap<u64, Verdict>,
    work_left: usize,
}

impl Endgame {
    /// The best move and the chance of winning, if the search is within reach.
    pub fn solve_board(
        &mut self,
        board: &mut Board,
        census: &Census,
        reach: Reach,
    ) -> Option<(Spot, f64)> {
        if board.unknown > MOST_CELLS || census.layouts.float().round() > reach.layouts.into() {
            return None;
        }
        let interior = board.unknown_spots().filter(|&spot| board.site(spot).numbers == 0);
        self.cells = census.frontier().iter().copied().chain(interior).collect();
        self.solve(board, board.mines_left as usize, reach)
    }

    /// The best move in a piece of frontier that borders on no other unknown cell and holds a known
    /// number of mines. Nothing elsewhere can tell anything about it, so it is a game of its own.
    pub fn solve_a_region(
        &mut self,
        board: &mut Board,
        census: &Census,
        reach: Reach,
    ) -> Option<Spot> {
        let (cells, mines) = census.pieces().find_map(|piece| {
            let (mines, layouts) = piece.fixed?;
            let mut around = piece.cells.iter().flat_map(|&spot| board.unknown_around(spot));
            let small = piece.cells.len() <= MOST_CELLS && layouts <= reach.layouts.into();
            (small && around.all(|spot| piece.cells.contains(&spot)))
                .then_some((piece.cells, mines))
        })?;
        cells.clone_into(&mut self.cells);
        self.solve(board, mines, reach).map(|(spot, _)| spot)
    }

    fn solve(&mut self, board: &mut Board, mines: usize, reach: Reach) -> Option<(Spot, f64)> {
        self.work_left = reach.work;
        self.rows.clear();
        self.list(board, 0, mines)?;
        self.verdicts.clear();
        self.stack.clear();
        self.stack.extend(0..self.rows.len() as u16);
        let all_cells = u64::MAX >> (MOST_CELLS - self.cells.len());
        let verdict = self.search(0..self.rows.len(), all_cells, 0)?;
        Some((
            self.cells[usize::from(verdict.cell)],
            f64::from(verdict.wins) / self.rows.len() as f64,
        ))
    }

    fn spend(&mut self, work: usize) -> Option<()> {
        self.work_left = self.work_left.checked_sub(work)?;
        Some(())
    }

    /// Adds a row for each way to put `mines` in the cells from `next` on.
    fn list(&mut self, board: &mut Board, next: usize, mines: usize) -> Option<()> {
        self.spend(LISTING_WORK)?;
        let Some(&spot) = self.cells.get(next) else {
            let mut row = [MINE; MOST_CELLS];
            for (entry, &spot) in row.iter_mut().zip(&self.cells) {
                *entry = board.would_show(spot).map_or(MINE, |number| number + 1);
            }
            self.rows.push(row);
            return Some(());
        };
        let fewest = usize::from(mines == self.cells.len() - next);
        for mine in fewest..=mines.min(1) {
            board.settle(spot, mine == 1);
            let fits = board.numbers_around(spot).all(|number| board.site(number).can_be_met());
            let listed = if fits { self.list(board, next + 1, mines - mine) } else { Some(()) };
            board.unsettle(spot);
            listed?;
        }
        Some(())
    }

    /// `cells` holds every cell that may still split the set.
    fn search(&mut self, set: Range<usize>, cells: u64, floor: u16) -> Option<Verdict> {
        let size = set.len() as u16;
        self.spend(NODE_WORK + set.len())?;
        let key = self.stack[set.clone()]
            .iter()
            .map(|&layout| scatter(layout))
            .fold(0, u64::wrapping_add);
        if let Some(&known) = self.verdicts.get(&key)
            && (known.wins > known.floor || known.wins <= floor)
        {
            return Some(known);
        }
        let (mines, telling) = self.survey(set.clone(), cells);
        let safest =
            bits(if telling == 0 { cells } else { telling }).min_by_key(|&cell| mines[cell]);
        let mut best = Verdict { wins: 1, floor, cell: safest.unwrap_or(0) as u8 };
        if telling != 0 && mines[usize::from(best.cell)] == 0 {
            best.wins = self.open(set, best.cell.into(), telling, floor)?;
        } else {
            let mut options: ArrayVec<_, MOST_CELLS> =
                bits(telling).map(|cell| u32::from(mines[cell]) << 8 | cell as u32).collect();
            options.sort_unstable();
            for option in options {
                let (survivors, cell) = (size - (option >> 8) as u16, option as u8);
                let floor = floor.max(best.wins);
                if survivors <= floor {
                    best.wins = best.wins.max(survivors);
                    break;
                }
                let wins = self.open(set.clone(), cell.into(), telling, floor)?;
                if wins > best.wins {
                    best = Verdict { wins, cell, ..best };
                }
            }
        }
        self.verdicts.insert(key, best);
        Some(best)
    }

    /// How many layouts have a mine in each cell, and the cells that can show more than one number.
    #[inline]
    fn survey(&self, set: Range<usize>, cells: u64) -> ([u16; MOST_CELLS], u64) {
        let mut mines = [0; MOST_CELLS];
        let (mut lowest, mut highest) = ([u8::MAX; MOST_CELLS], [0; MOST_CELLS]);
        for layouts in self.stack[set].chunks(u8::MAX.into()) {
            let mut recent = [0u8; MOST_CELLS];
            for row in layouts.iter().map(|&layout| &self.rows[usize::from(layout)]) {
                for cell in 0..MOST_CELLS {
                    recent[cell] = recent[cell].wrapping_add(u8::from(row[cell] == MINE));
                    lowest[cell] = lowest[cell].min(row[cell].wrapping_sub(1));
                    highest[cell] = highest[cell].max(row[cell]);
                }
            }
            for (total, recent) in mines.iter_mut().zip(recent) {
                *total += u16::from(recent);
            }
        }
        let tells = |cell: usize| u64::from(lowest[cell] < highest[cell].saturating_sub(1)) << cell;
        (mines, bits(cells).map(tells).sum())
    }

    /// The wins after opening `cell`, with the meaning that they have in a [`Verdict`].
    fn open(&mut self, set: Range<usize>, cell: usize, cells: u64, floor: u16) -> Option<u16> {
        self.spend(set.len())?;
        let shown = |rows: &[Row], layout: u16| usize::from(rows[usize::from(layout)][cell]);
        let mut sizes = [0u16; 10];
        for &layout in &self.stack[set.clone()] {
            sizes[shown(&self.rows, layout)] += 1;
        }
        let mut unsearched = set.len() as u16 - sizes[usize::from(MINE)];
        let mut parts: ArrayVec<_, 9> = (1..10).filter(|&part| sizes[part] > 0).collect();
        // Small parts are cheap, and what they lose raises the floor for the large ones.
        parts.sort_by_key(|&part| sizes[part]);
        let (mut wins, top) = (0, self.stack.len());
        for part in parts {
            unsearched -= sizes[part];
            if sizes[part] == 1 {
                wins += 1;
                continue;
            }
            // Every layout is written and only the part's are kept, which needs no branch.
            self.stack.resize(top + usize::from(sizes[part]) + 1, 0);
            let mut end = top;
            for index in set.clone() {
                let layout = self.stack[index];
                self.stack[end] = layout;
                end += usize::from(shown(&self.rows, layout) == part);
            }
            wins += self.search(top..end, cells, floor.saturating_sub(wins + unsearched))?.wins;
            self.stack.truncate(top);
            if wins + unsearched <= floor {
                return Some(wins + unsearched);
            }
        }
        Some(wins)
    }
}

/// Spreads a layout's index over 64 bits, so that sums tell sets apart.
#[inline]
fn scatter(layout: u16) -> u64 {
    let spread = (u64::from(layout) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let product = u128::from(spread) * u128::from(spread ^ 0xd6e8_feb8_6659_fd93);
    product as u64 ^ (product >> 64) as u64
}
