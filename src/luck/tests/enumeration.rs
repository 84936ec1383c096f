//! The referee against a listing of every layout.

use std::collections::BTreeMap;

use super::game::RefereedGame;
use super::oracle::{self, Bits, Oracle, bits};
use crate::deal::{Luck, Random, Seed};
use crate::game::{Cell, Cells, Grid, Layout, Move, Tile};
use crate::luck::{GuessKind, Outlook};

/// A small board with at most 14 cells covered, and which of its cells are open.
fn position(random: &mut Random) -> (Layout, Bits) {
    let (width, height) = [(5, 4), (6, 4), (7, 3), (10, 2), (5, 5), (14, 1)][random.below(6)];
    let grid = Grid::new(width, height).unwrap();
    let mut cells: Vec<_> = grid.cells().collect();
    let mines = 3 + random.below(6);
    let covered = (mines + 2 + random.below(6)).min(14).min(grid.area() - 1);
    random.choose_first(cells.len(), &mut cells);
    if random.below(2) == 0 {
        // Covered cells that lie together make pockets and an interior.
        let centre = cells[0];
        cells[mines / 2..].sort_by_key(|cell| cell.distance(centre) as u32);
        random.choose_first(mines, &mut cells[..covered]);
    }
    let layout = Layout::from_mines(grid, cells[..mines].iter().copied()).unwrap();
    (layout, bits(grid, cells[covered..].iter().copied()))
}

fn game(layout: &Layout, open: Bits, luck: Luck, seed: u64) -> RefereedGame {
    RefereedGame::with_open(layout, |cell| open >> layout.grid().index(cell) & 1 == 1, luck, seed)
}

#[test]
fn every_guess_is_judged_and_ends_as_the_rule_says() {
    let (random, mut seen) = (&mut Seed::first(Some(1)).random(), BTreeMap::new());
    for seed in 0..1500 {
        let (layout, open) = position(random);
        let (grid, luck) =
            (layout.grid(), [Luck::Classic, Luck::Fair, Luck::Strict][random.below(3)]);
        let mut untouched = game(&layout, open, luck, seed);
        let oracle = Oracle::of(untouched.field.view());
        let outlook = if oracle.safe == 0 { Outlook::NoSafeCell } else { Outlook::SafeCell };
        assert_eq!(untouched.referee.outlook(), Some(outlook));
        let sealed = oracle.sealed();
        for cell in grid.cells().filter(|&cell| untouched.field.can_open(cell)) {
            let case = || format!("{cell:?} in {:#?}", (untouched.field.view().rows(), &layout));
            let (mut game, bit) = (game(&layout, open, luck, seed), bits(grid, [cell]));
            let kind = (oracle.uncertain & bit != 0).then_some(match oracle.safe {
                0 => GuessKind::NoSafeCell,
                _ if sealed & bit != 0 => GuessKind::Sealed,
                _ => GuessKind::Needless,
            });
            let guess = game.play(Move::Open(cell)).guess;
            assert_eq!(guess.as_ref().map(|guess| guess.kind), kind, "{}", case());
            assert!(
                guess.is_none_or(|guess| (guess.risk.unwrap() - oracle.risk(bit)).abs() < 1e-9)
            );
            let loses = match (luck, kind) {
                (Luck::Strict, Some(GuessKind::Needless)) => true,
                (Luck::Classic, _) | (_, None | Some(GuessKind::Needless)) => layout.is_mine(cell),
                _ => false,
            };
            assert_eq!(game.is_lost(), loses, "{}", case());
            *seen.entry(format!("{kind:?}")).or_insert(0) += 1;
        }
    }
    assert!(seen.len() == 4 && seen.values().all(|&count| count > 200), "{seen:?}");
}

#[test]
fn past_the_bound_only_a_certain_mine_loses() {
    let (random, mut moved, mut lost) = (&mut Seed::first(Some(2)).random(), 0, 0);
    for seed in 0..1500 {
        let (layout, open) = position(random);
        let oracle = Oracle::of(game(&layout, open, Luck::Strict, seed).field.view());
        for cell in layout.grid().cells().filter(|&cell| open & bits(layout.grid(), [cell]) == 0) {
            let mut game = game(&layout, open, Luck::Strict, seed);
            game.referee.move_work = 0;
            let ruling = game.play(Move::Open(cell));
            let is_certain = oracle.mined & bits(layout.grid(), [cell]) != 0;
            assert!(ruling.is_refused || game.is_lost() == is_certain);
            assert!(!ruling.is_refused || (layout.is_mine(cell) && game.field.can_open(cell)));
            moved += usize::from(!ruling.moved.is_empty());
            lost += usize::from(game.is_lost());
        }
    }
    assert!(moved > 500 && lost > 500, "{moved} {lost}");
}

/// Plays `mv` from each layout that fits `rows`, equally often, and checks that each layout with the
/// rule's result comes out equally often. With `redrawn_only`, that is asked of the redraws alone.
fn assert_uniform(rows: &[&str], luck: Luck, mv: Move, redrawn_only: bool) {
    let start = RefereedGame::drawn(rows, luck, 0).field;
    let (grid, oracle) = (start.grid(), Oracle::of(start.view()));
    let targets = bits(grid, crate::game::targets(&start, mv));
    let has_result = |&mines: &Bits| (mines & targets != 0) == (luck == Luck::Strict);
    let mut counts: BTreeMap<_, _> =
        oracle.layouts.iter().copied().filter(has_result).map(|mines| (mines, 0.0)).collect();
    let sources: Vec<_> = match redrawn_only {
        true => oracle.layouts.iter().copied().filter(|mines| !has_result(mines)).take(1).collect(),
        false => oracle.layouts.clone(),
    };
    let (random, draws) = (&mut Seed::first(Some(3)).random(), 40 * counts.len());
    for seed in 0..draws {
        let layout = oracle::layout(grid, sources[random.below(sources.len())]);
        let mut game =
            RefereedGame::with_open(&layout, |at| !start.tile(at).is_covered(), luck, seed as u64);
        for flag in grid.cells().filter(|&cell| start.tile(cell) == Tile::Flagged) {
            game.play(Move::Flag(flag));
        }
        game.referee.max_area_drawn_whole = if redrawn_only { usize::MAX } else { 0 };
        game.play(mv);
        *counts.get_mut(&bits(grid, game.layout().mines())).expect("a layout with the result") +=
            1.0;
    }
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 40.0).powi(2) / 40.0).sum();
    let freedom = counts.len() as f64 - 1.0;
    assert!(freedom > 7.0, "{freedom}");
    // The cube root is close to normal (Wilson and Hilferty). A uniform draw is four standard
    // deviations too high once in 30,000 times.
    let variance = 2.0 / (9.0 * freedom);
    let deviations = ((chi_squared / freedom).cbrt() - (1.0 - variance)) / variance.sqrt();
    assert!(deviations < 4.0, "{chi_squared} for {freedom}");
}

#[test]
fn a_redraw_is_uniform_among_the_layouts_that_give_the_result() {
    let stuck = ["o*.....*o", "o..*.*..o"];
    let stuck_widely = [".o.o*..", "*..*..*"];
    let two_components = [".o*o....*o.o*..*."];
    let with_safe_cell = ["o..*o..*", ".....*o."];
    let chord = ["o.F...", "...o.*", "...F.*"];
    let at = |row, col| Move::Open(Cell::new(row, col));
    for redrawn_only in [true, false] {
        assert_uniform(&stuck, Luck::Fair, at(0, 4), redrawn_only);
        assert_uniform(&stuck_widely, Luck::Fair, at(1, 2), redrawn_only);
        assert_uniform(&two_components, Luck::Fair, at(0, 0), redrawn_only);
        assert_uniform(&two_components, Luck::Fair, at(0, 6), redrawn_only);
        assert_uniform(&with_safe_cell, Luck::Strict, at(0, 5), redrawn_only);
        assert_uniform(&chord, Luck::Strict, Move::Chord(Cell::new(1, 3)), redrawn_only);
    }
}
