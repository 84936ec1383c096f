//! The board of a date.
//!
//! It must never change, so it rests on nothing that a release may improve. The date is the seed of
//! a run of uniform boards, which are fixed for ever. The day's board is the first of them that
//! logic can clear from the centre, which is a fact about the board and not about a solver.

use jiff::civil::{Date, Weekday};

use crate::cancel;
use crate::deal::{DealRules, Seed, deal};
use crate::game::{Cell, Cells, Field, FirstClick, Grid, Layout, Move, Spec};
use crate::notation::{self, BoardCode};
use crate::solver::{Layouts, PastBound, Status};
use crate::text::{Problem, problem};

/// A count that would take more work than this is split in two. It affects only the speed.
const COUNT_WORK: usize = 12_000_000;

/// By the system's clock and time zone.
pub(crate) fn today() -> Date {
    jiff::Zoned::now().date()
}

pub(crate) fn parse_date(text: &str) -> Result<Date, Problem> {
    let date = Date::strptime("%Y-%m-%d", notation::narrow(text).trim());
    // A year of fewer digits is far likelier to be a slip than a wish.
    date.ok().filter(|date| date.year() >= 1000).ok_or_else(|| problem!("daily-bad-date"))
}

/// The board grows larger and denser from Monday to Sunday.
pub(crate) fn spec(date: Date) -> Spec {
    let (width, height, mines) = match date.weekday() {
        Weekday::Monday => (12, 10, 18),
        Weekday::Tuesday => (14, 12, 28),
        Weekday::Wednesday => (16, 14, 40),
        Weekday::Thursday => (20, 16, 60),
        Weekday::Friday => (24, 16, 76),
        Weekday::Saturday => (30, 16, 99),
        Weekday::Sunday => (30, 20, 130),
    };
    Grid::new(width, height).and_then(|grid| Spec::new(grid, mines)).expect("the mines fit")
}

pub(crate) fn board(date: Date) -> BoardCode {
    let start = spec(date).grid().centre();
    let layout = candidates(date).find(|layout| is_cleared_by_logic(layout, start, COUNT_WORK));
    BoardCode { layout: layout.expect("the candidates never end"), start: Some(start) }
}

/// The boards of `deal --seed YYYYMMDD`.
fn candidates(date: Date) -> impl Iterator<Item = Layout> {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()].map(i64::from);
    let (spec, run) = (spec(date), (year * 10_000 + month * 100 + day).cast_unsigned());
    let rules = DealRules { first_click: FirstClick::Opening, ..DealRules::default() };
    (0..).map(move |index| {
        cancel::checkpoint();
        deal(spec, rules, Seed { run, index }, spec.grid().centre()).expect("the rules are plain")
    })
}

/// Whether some cell is safe in every layout that fits, the mine total included, until none is left.
fn is_cleared_by_logic(layout: &Layout, start: Cell, count_work: usize) -> bool {
    let mut field = Field::with_layout(layout.clone(), FirstClick::Opening);
    let (layouts, mut safe) = (&mut Layouts::new(layout.spec()), vec![start]);
    while !safe.is_empty() {
        for cell in safe {
            field.play(Move::Open(cell));
            field.opened().iter().for_each(|opened| layouts.observe(opened.cell, opened.tile));
        }
        safe = safe_cells(layouts, count_work);
    }
    field.safe_covered() == 0
}

/// Some of the safe cells: at least one, if there are any.
fn safe_cells(layouts: &mut Layouts, count_work: usize) -> Vec<Cell> {
    layouts.deduce();
    layouts.work_left = count_work;
    if layouts.has_safe_cell() || layouts.count().is_ok() {
        return layouts.safe();
    }
    let cells = layouts.grid().cells().filter(|&cell| layouts.status(cell) == Status::Uncertain);
    let uncertain: Vec<_> = cells.collect();
    let is_safe = |&cell: &Cell| !is_possible(layouts, &[(cell, true)], &uncertain, count_work);
    uncertain.iter().copied().find(is_safe).into_iter().collect()
}

/// Whether some layout has the `given` cells. It has no bound on work: where a count would be too
/// large, one more of the `uncertain` cells is tried both ways.
fn is_possible(
    layouts: &mut Layouts,
    given: &[(Cell, bool)],
    uncertain: &[Cell],
    count_work: usize,
) -> bool {
    let is_free = |cell: &&Cell| given.iter().all(|(other, _)| other != *cell);
    let next = uncertain.iter().find(is_free);
    layouts.work_left = if next.is_some() { count_work } else { usize::MAX };
    let counted = layouts.suppose(given).map(|layouts| layouts.is_some());
    counted.unwrap_or_else(|PastBound| {
        let mut cases = next.into_iter().flat_map(|&next| [(next, false), (next, true)]);
        cases.any(|case| is_possible(layouts, &[given, &[case]].concat(), uncertain, count_work))
    })
}

#[cfg(test)]
mod tests {
    use jiff::{ToSpan, civil::date};

    use super::*;
    use crate::solver::analyse;

    /// These must never change: players compare their results across releases.
    #[test]
    fn a_year_of_boards_is_pinned() {
        let pinned: Vec<_> = include_str!("pinned_year.txt").lines().collect();
        assert_eq!(pinned.len(), 365);
        for (line, day) in pinned.into_iter().zip(date(2027, 1, 1).series(1.day())) {
            assert_eq!(format!("{day} {}", board(day)), line);
        }
    }

    #[test]
    fn the_board_is_the_first_that_the_solver_clears_without_a_guess() {
        let is_cleared = |layout: &Layout| {
            let mut field = Field::with_layout(layout.clone(), FirstClick::Opening);
            let mut safe = vec![layout.grid().centre()];
            while !safe.is_empty() {
                safe.into_iter().for_each(|cell| _ = field.play(Move::Open(cell)));
                safe = analyse(field.view()).unwrap().safe;
            }
            field.safe_covered() == 0
        };
        for day in date(2026, 12, 21).series(1.day()).take(7) {
            assert_eq!(candidates(day).find(is_cleared), Some(board(day).layout));
        }
    }

    #[test]
    fn the_bound_on_one_count_changes_no_answer() {
        let (spec, start): (Spec, _) = ("5x3/4".parse().unwrap(), Cell::new(0, 0));
        let cleared = (0..40).filter(|&index| {
            let layout = deal(spec, DealRules::default(), Seed { run: 1, index }, start).unwrap();
            let answer = is_cleared_by_logic(&layout, start, COUNT_WORK);
            assert_eq!(is_cleared_by_logic(&layout, start, 0), answer);
            answer
        });
        let cleared = cleared.count();
        assert!((5..35).contains(&cleared), "{cleared}");
    }

    #[test]
    fn the_board_grows_through_the_week() {
        let week: Vec<_> = date(2026, 12, 21).series(1.day()).take(7).map(spec).collect();
        let density = |spec: &Spec| spec.mines() as f64 / spec.grid().area() as f64;
        assert!(week.is_sorted_by(|a, b| a.mines() < b.mines() && density(a) < density(b)));
    }

    #[test]
    fn only_a_real_date_is_read() {
        for text in ["2028-02-29", " 2028-2-29 ", "２０２８－０２－２９"] {
            assert_eq!(parse_date(text), Ok(date(2028, 2, 29)));
        }
        for text in ["2027-02-29", "28-02-29", "29/02/2028", "2028-02-29T10:00", ""] {
            assert!(parse_date(text).is_err(), "{text}");
        }
    }
}
