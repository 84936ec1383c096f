//! How many mines a kind of board can take.
//!
//! Under `--spaced` and `--max-cluster` that is the count of the densest repeating pattern that
//! keeps the rule, less its mines at the first click. So whatever is accepted can be dealt. An
//! irregular packing might hold a few more.

use super::DealRules;
use crate::game::{Cell, Grid, Spec};
use crate::text::{Problem, problem};

/// Refuses more mines than fit around `start`, or around the worst first click if none is given.
pub(super) fn check(spec: Spec, rules: DealRules, start: Option<Cell>) -> Result<(), Problem> {
    if rules.no_guess.is_none() && !rules.limits_crowding() {
        return Ok(());
    }
    let grid = spec.grid();
    // On a nearly full board, a corner may have room for an opening that the centre has not.
    let starts = start.map_or([grid.centre(), Cell::new(0, 0)], |start| [start; 2]);
    let most = [false, true].map(|opening| {
        if rules.limits_crowding() { densest(grid, rules, start, opening).1 } else { grid.area() }
    });
    let fits = |spec: &Spec| {
        starts.map(|start| rules.opens(*spec, start)).into_iter().all(|opening| {
            // Without an opening, the first number decides nothing, unless it wins at once.
            let can_start = opening || rules.no_guess.is_none() || spec.safe_cells() == 1;
            can_start && spec.mines() <= most[usize::from(opening)]
        })
    };
    if fits(&spec) {
        return Ok(());
    }
    let fewer = (0..spec.mines().min(most[0] + 1)).rev();
    let fitting = fewer.filter_map(|mines| Spec::new(grid, mines).ok()).find(fits);
    Err(problem!(
        OutOfRange,
        "deal-too-many",
        mines = spec.mines(),
        width = grid.width(),
        height = grid.height(),
        style = rules.name(),
        limit = fitting.map_or(0, Spec::mines),
    ))
}

/// The pattern that keeps the most mines clear of the first click, and their number.
pub(super) fn densest(
    grid: Grid,
    rules: DealRules,
    start: Option<Cell>,
    opening: bool,
) -> (Tiling, usize) {
    let mut best = (Tiling { period: 1, tile: 0 }, 0);
    for pattern in patterns(rules) {
        let count = pattern.count(grid);
        if count <= best.1 || !pattern.obeys(grid, rules) {
            continue;
        }
        let lost = |start| match opening {
            true => pattern.count_around(grid, start),
            false => pattern.holds(start).into(),
        };
        let lost = start.map_or_else(|| pattern.sample(grid).map(lost).max().unwrap_or(0), lost);
        if count - lost > best.1 {
            best = (pattern, count - lost);
        }
    }
    best
}

/// A regular arrangement of mines, which repeats every `period` cells in both directions.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    period: u16,
    /// The square that repeats, with one bit a cell in reading order.
    tile: u64,
}

/// The recipe for a pattern: its period, and whether a given row and column hold a mine.
type TileShape = (u16, fn(u16, u16) -> bool);
/// The densest shapes for spaced mines, with at most 4, 3, 2 and 2 of them in a 3x3 square.
const SPACED_SHAPES: [TileShape; 4] = [
    (2, |row, col| row % 2 == 0 && col % 2 == 0),
    (4, |row, col| row % 2 == 0 && (col + row / 2) % 2 == 0),
    (5, |row, col| (row + 2 * col) % 5 == 0),
    (6, |row, col| row % 3 == 0 && col % 2 == 0),
];

fn patterns(rules: DealRules) -> Vec<Tiling> {
    // With a period of three, every square holds just what the tile does.
    let in_tile = if rules.spaced { 1 } else { rules.cluster_limit() };
    let tiles = (0..1 << 9).filter(|tile: &u64| tile.count_ones() == in_tile);
    let mut patterns: Vec<_> = tiles.map(|tile| Tiling { period: 3, tile }).collect();
    for (period, shape) in SPACED_SHAPES.into_iter().filter(|_| rules.spaced) {
        let cells = || (0..period).flat_map(move |row| (0..period).map(move |col| (row, col)));
        for ((down, across), turned) in cells().flat_map(|shift| [(shift, false), (shift, true)]) {
            let holds = |(row, col)| {
                let (row, col) = if turned { (col, row) } else { (row, col) };
                u64::from(shape(row + down, col + across))
            };
            let tile = cells().enumerate().map(|(bit, cell)| holds(cell) << bit).sum();
            patterns.push(Tiling { period, tile });
        }
    }
    patterns
}

impl Tiling {
    pub fn holds(self, Cell { row, col }: Cell) -> bool {
        self.tile >> (row % self.period * self.period + col % self.period) & 1 == 1
    }

    fn count(self, grid: Grid) -> usize {
        let repeats = |side: u16, first: u16| usize::from((side - first).div_ceil(self.period));
        let firsts = corner(grid, self.period).filter(|&cell| self.holds(cell));
        firsts.map(|cell| repeats(grid.height(), cell.row) * repeats(grid.width(), cell.col)).sum()
    }

    fn count_around(self, grid: Grid, centre: Cell) -> usize {
        let square = grid.neighbours(centre).into_iter().chain([centre]);
        square.filter(|&cell| self.holds(cell)).count()
    }

    /// A few cells, whose 3x3 squares show every arrangement that the pattern has on the board.
    fn sample(self, grid: Grid) -> impl Iterator<Item = Cell> {
        corner(grid, self.period + 1)
    }

    fn obeys(self, grid: Grid, rules: DealRules) -> bool {
        self.sample(grid).all(|cell| {
            let count = self.count_around(grid, cell) as u32;
            count <= rules.cluster_limit() && !(rules.spaced && self.holds(cell) && count > 1)
        })
    }
}

/// The cells of the square with this `side` at the top left.
fn corner(grid: Grid, side: u16) -> impl Iterator<Item = Cell> {
    let row = move |row| (0..grid.width().min(side)).map(move |col| Cell::new(row, col));
    (0..grid.height().min(side)).flat_map(row)
}
