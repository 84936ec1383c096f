//! Guesses that waiting cannot avoid, because no move elsewhere can ever tell anything about them.
//!
//! A set of uncertain cells is a *sealed pocket* when:
//! 1. it holds the same number of mines in every layout;
//! 2. every other covered cell that could be safe touches all of it or none;
//! 3. an open number that touches only part of it touches no other uncertain cell.
//!
//! Nothing touches all of a set that is larger than 3x3, so there are two kinds: small pockets, and
//! one or more whole *regions* of cells that are joined by touching or by sharing a number.
//!
//! A *coin flip* has just two arrangements, which look the same from every cell that could ever be
//! opened. It is sealed too, though a chain of pairs does not meet the conditions above.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::{Cell, View};
use crate::solver::{Layouts, PastBound, Status};

/// The difference below which two sums of chances count as equal.
const ROUNDING: f64 = 1e-9;
/// What it costs to add a cell to a region.
const CELL_WORK: usize = 64;
/// The bound on work of [`is_unavoidable`], which no player waits for: about 50 ms.
const REVIEW_WORK: usize = 12_000_000;

/// Whether `cell` is in a coin flip or a pocket that is sealed off from the unexplored board, so
/// that no order of moves would have spared the guess. False past the bound on work.
pub(crate) fn is_unavoidable(view: &View, cell: Cell) -> bool {
    let layouts = &mut Layouts::of(view);
    layouts.work_left = REVIEW_WORK;
    let mut decide = || {
        layouts.count()?;
        if layouts.status(cell) != Status::Uncertain {
            return Ok(false);
        }
        Ok(is_in_coin_flip(layouts, cell)? || is_in_small_pocket(layouts, cell)? || {
            let (own, exposed) = (Region::around(layouts, [cell])?, exposed_regions(layouts)?);
            !own.has_interior
                && joined_pocket(layouts, cell, &exposed)?.is_some_and(|all| !all.has_interior)
        })
    };
    decide() == Ok::<_, PastBound>(true)
}

/// Whether an uncertain cell is in a sealed pocket or a coin flip. `layouts` has been counted.
pub(super) fn is_sealed(layouts: &mut Layouts, cell: Cell) -> Result<bool, PastBound> {
    if is_in_coin_flip(layouts, cell)? || is_in_small_pocket(layouts, cell)? {
        return Ok(true);
    }
    let exposed = exposed_regions(layouts)?;
    // If the exposed regions have a fixed total, so have all the others together.
    Ok(!exposed.holds(layouts, cell)
        && (Region::around(layouts, [cell])?.has_fixed_total(layouts)?
            || exposed.has_fixed_total(layouts)?
            || joined_pocket(layouts, cell, &exposed)?.is_some()))
}

/// The pocket of one or more regions that holds `cell`, unless it would take in an `exposed` one.
///
/// Regions can trade mines among themselves alone, as when each holds one or three and together they
/// hold four. A set with a fixed total is independent of all other cells, so the smallest such set is
/// found by following the cells whose chances depend on each other.
fn joined_pocket(
    layouts: &mut Layouts,
    cell: Cell,
    exposed: &Region,
) -> Result<Option<Region>, PastBound> {
    let interior = layouts.grid().cells().find(|&cell| layouts.is_interior(cell));
    let chances = layouts.frontier().chain(interior).map(|cell| (cell, layouts.chance(cell)));
    let mut outside: Vec<_> = chances.collect();
    let (mut pocket, mut joining, mut waiting) = (Region::default(), vec![cell], Vec::new());
    loop {
        if joining.iter().any(|&cell| exposed.holds(layouts, cell)) {
            return Ok(None);
        }
        pocket.extend(layouts, std::mem::take(&mut joining))?;
        layouts.charge(outside.len())?;
        waiting.extend(outside.extract_if(.., |&mut (cell, _)| pocket.holds(layouts, cell)));
        let Some((mine, _)) = waiting.pop() else {
            return Ok(pocket.has_fixed_total(layouts)?.then_some(pocket));
        };
        if let Some(supposed) = layouts.suppose(&[(mine, true)])? {
            let depends =
                |(cell, chance): &&(_, f64)| (supposed.chance(*cell) - chance).abs() > ROUNDING;
            joining.extend(outside.iter().filter(depends).map(|&(cell, _)| cell));
        }
    }
}

fn is_in_coin_flip(layouts: &mut Layouts, cell: Cell) -> Result<bool, PastBound> {
    let is_even = |layouts: &Layouts, cell| (layouts.chance(cell) - 0.5).abs() < ROUNDING;
    if !is_even(layouts, cell) {
        return Ok(false);
    }
    // An even cell that this one decides one way, it also decides the other way.
    let mut members = layouts.suppose(&[(cell, true)])?.map_or(Vec::new(), |mine| mine.decided());
    members.retain(|&(member, _)| is_even(layouts, member));
    members.push((cell, true));
    // How many more mines the first arrangement has than the second: in all, and around each cell.
    let (mut total, mut around) = (0, FxHashMap::<Cell, i32>::default());
    for &(member, mine) in &members {
        let difference = if mine { 1 } else { -1 };
        total += difference;
        for neighbour in layouts.grid().neighbours(member) {
            *around.entry(neighbour).or_default() += difference;
        }
    }
    members.iter().for_each(|(member, _)| _ = around.remove(member));
    let sees_no_difference = |(&other, &difference): (&Cell, &i32)| {
        difference == 0 || layouts.status(other) == Status::Mine
    };
    Ok(total == 0 && around.iter().all(sees_no_difference))
}

/// Whether `cell` is in a pocket that fits within 3x3. It tries each such set that meets the second
/// and third conditions.
fn is_in_small_pocket(layouts: &mut Layouts, cell: Cell) -> Result<bool, PastBound> {
    let grid = layouts.grid();
    let span = |middle: u16, length: u16| middle.saturating_sub(2)..length.min(middle + 3);
    let near: Vec<_> = span(cell.row, grid.height())
        .flat_map(|row| span(cell.col, grid.width()).map(move |col| Cell::new(row, col)))
        .filter(|&other| layouts.status(other) == Status::Uncertain)
        .collect();
    let (mut waiting, mut seen) = (vec![vec![cell]], FxHashSet::default());
    while let Some(set) = waiting.pop() {
        if has_fixed_total(layouts, &set)? {
            return Ok(true);
        }
        for other in near.iter().filter(|other| !set.contains(other)) {
            let larger = close_within_square(layouts, [&set[..], &[*other]].concat());
            waiting.extend(larger.filter(|larger| seen.insert(larger.clone())));
        }
    }
    Ok(false)
}

/// Adds the cells that the second and third conditions call for. `None` if they cannot be met
/// within 3x3.
fn close_within_square(layouts: &Layouts, mut set: Vec<Cell>) -> Option<Vec<Cell>> {
    let grid = layouts.grid();
    let is_near = |a: &Cell, b: &Cell| a.row.abs_diff(b.row) <= 2 && a.col.abs_diff(b.col) <= 2;
    loop {
        if !set.iter().all(|a| set.iter().all(|b| is_near(a, b))) {
            return None;
        }
        let mut missing = Vec::new();
        let beside = set.iter().flat_map(|&member| grid.neighbours(member));
        for other in beside.filter(|&other| !set.iter().all(|member| member.touches(other))) {
            match layouts.status(other) {
                Status::Safe => return None,
                Status::Uncertain => missing.push(other),
                Status::Open => missing.extend(uncertain_around(layouts, other)),
                Status::Mine => {}
            }
        }
        let size = set.len();
        set.extend(missing);
        set.sort_unstable();
        set.dedup();
        if set.len() == size {
            return Some(set);
        }
    }
}

/// Whether these uncertain cells hold equally many mines in every layout.
///
/// The square of their total is the sum, over each mine among them, of the total. So the total has
/// no variance just when its mean stays the same whichever cell is supposed to be a mine.
fn has_fixed_total(layouts: &mut Layouts, cells: &[Cell]) -> Result<bool, PastBound> {
    let mean: f64 = cells.iter().map(|&cell| layouts.chance(cell)).sum();
    if (mean - mean.round()).abs() > ROUNDING {
        return Ok(false);
    }
    for &mine in cells {
        if let Some(supposed) = layouts.suppose(&[(mine, true)])?
            && (cells.iter().map(|&cell| supposed.chance(cell)).sum::<f64>() - mean).abs()
                > ROUNDING
        {
            return Ok(false);
        }
    }
    Ok(true)
}

fn uncertain_around(layouts: &Layouts, cell: Cell) -> impl Iterator<Item = Cell> {
    let around = layouts.grid().neighbours(cell).into_iter();
    around.filter(|&neighbour| layouts.status(neighbour) == Status::Uncertain)
}

/// The regions beside a safe cell, whose number will tell something about them.
fn exposed_regions(layouts: &mut Layouts) -> Result<Region, PastBound> {
    let safe = layouts.safe();
    layouts.charge(CELL_WORK * safe.len())?;
    let beside: Vec<_> = safe.iter().flat_map(|&cell| uncertain_around(layouts, cell)).collect();
    Region::around(layouts, beside)
}

/// One or more whole regions.
///
/// The cells that touch no number are interchangeable, so a set with a fixed total has all of them
/// or none. They count as one cell here, which keeps the work small on a huge board.
#[derive(Default)]
struct Region {
    frontier: FxHashSet<Cell>,
    has_interior: bool,
}

impl Region {
    fn around(layouts: &mut Layouts, cells: impl Into<Vec<Cell>>) -> Result<Self, PastBound> {
        let mut region = Self::default();
        region.extend(layouts, cells.into())?;
        Ok(region)
    }

    /// Adds the regions of the cells that are `waiting`.
    fn extend(&mut self, layouts: &mut Layouts, mut waiting: Vec<Cell>) -> Result<(), PastBound> {
        let grid = layouts.grid();
        while let Some(cell) = waiting.pop() {
            if layouts.is_interior(cell) {
                if !std::mem::replace(&mut self.has_interior, true) {
                    let borders_interior = |&cell: &Cell| {
                        grid.neighbours(cell).iter().any(|&other| layouts.is_interior(other))
                    };
                    waiting.extend(layouts.frontier().filter(borders_interior));
                }
            } else if self.frontier.insert(cell) {
                layouts.charge(CELL_WORK)?;
                for other in grid.neighbours(cell) {
                    match layouts.status(other) {
                        Status::Uncertain => waiting.push(other),
                        Status::Open => waiting.extend(uncertain_around(layouts, other)),
                        Status::Safe | Status::Mine => {}
                    }
                }
            }
        }
        Ok(())
    }

    fn holds(&self, layouts: &Layouts, cell: Cell) -> bool {
        if layouts.is_interior(cell) { self.has_interior } else { self.frontier.contains(&cell) }
    }

    /// Whether the regions hold equally many mines in every layout. That is so just when it is so
    /// of all other cells, so this asks about whichever side has no interior.
    fn has_fixed_total(&self, layouts: &mut Layouts) -> Result<bool, PastBound> {
        let is_asked = |cell: &Cell| self.frontier.contains(cell) != self.has_interior;
        let cells: Vec<_> = layouts.frontier().filter(is_asked).collect();
        has_fixed_total(layouts, &cells)
    }
}
