use std::collections::BTreeSet;

use super::clicks::Clicks;
use super::*;
use crate::game::Outcome;
use crate::game::{Cell, Layout};
use crate::replay::regions::Regions;
use crate::replay::samples::{random, random_layout, recording};

/// One opening on the left, and an island of four lone cells on the right.
const BOARD: [&str; 3] = ["...*.", ".....", "...*."];

fn figures(script: &str) -> Figures {
    Figures::of(&recording(&BOARD, script))
}

fn clicks(script: &str) -> [usize; 3] {
    let Clicks { left, right, double } = figures(script).clicks;
    [left, right, double]
}

#[test]
fn a_won_game_has_all_its_figures() {
    let won = figures("00 L l 03 R r 23 R 12 L l r 13 L R r l 04 L l");
    assert_eq!((won.outcome, won.started_ms, won.time_ms), (Some(Outcome::Won), 200, 1300));
    assert_eq!((won.bbbv, won.bbbv_solved, won.openings, won.islands, won.zini), (5, 5, 1, 1, 5));
    assert_eq!(won.clicks, Clicks { left: 1, right: 2, double: 2 });
    assert_eq!(won.effective, won.clicks);
    assert!((won.path - 16.0 * (6.0 + 2_f64.sqrt())).abs() < 1e-9);
}

#[test]
fn a_lost_game_shows_what_was_solved_and_an_estimated_time() {
    let lost = figures("o00 o13 o13 f14 o03");
    let values: Vec<_> = lost.lines().into_iter().map(|figure| figure.value).collect();
    assert_eq!(
        values[..8],
        ["0.400", "1.000", "2/5", "5.000", "5 (3+1+1)", "0.400", "0.400", "1.000"]
    );
}

#[test]
fn a_win_in_one_click_has_no_speed() {
    assert_eq!(Figures::of(&recording(&["..*"], "o00")).bbbv_per_second(), None);
}

#[test]
fn a_right_press_that_only_starts_a_chord_is_not_counted() {
    assert_eq!(clicks("o00 -- R 12 L l r"), [1, 0, 1]);
    assert_eq!(clicks("o00 12 R L l L l r"), [1, 0, 2]);
    assert_eq!(clicks("o00 12 R r L R l r"), [1, 1, 1]);
    assert_eq!(clicks("o00 03 R 12 L l r"), [1, 1, 1]);
}

#[test]
fn off_the_board_a_left_click_counts_and_a_chord_does_not() {
    assert_eq!(clicks("o00 04 L -- l L R l r M m"), [2, 0, 0]);
}

#[test]
fn before_the_first_open_only_flags_that_stay_start_the_count() {
    assert_eq!(clicks("-- L l f03 f03 o00"), [1, 0, 0]);
    assert_eq!(clicks("f03 f23 f23 o00"), [1, 3, 0]);
    let right_clicks_with_marks = |cycle: usize| {
        let mut game = recording(&BOARD, &format!("03 {}o00", "R r ".repeat(cycle)));
        game.controls.question_marks = true;
        Figures::of(&game).clicks.right
    };
    assert_eq!([2, 4].map(right_clicks_with_marks), [0, 4]);
}

#[test]
fn a_mine_is_an_effective_flag_only_once() {
    assert_eq!(figures("o00 f03 f03 f03 f04").effective.right, 1);
}

#[test]
fn an_opening_that_a_flag_holds_back_is_not_solved() {
    assert_eq!(figures("f20 o00").bbbv_solved, 0);
    assert_eq!(figures("f20 o00 f20 o20").bbbv_solved, 1);
}

/// 3BV and ZiNi by their definitions, with a scan of the whole board at every step.
fn slowly(layout: &Layout) -> (usize, usize) {
    let (grid, counts) = (layout.grid(), layout.counts());
    let block = |cell: Cell| grid.neighbours(cell).into_iter().chain([cell]);
    let is_zero = |cell: Cell| counts[grid.index(cell)] == 0 && !layout.is_mine(cell);
    let flood = |open: &mut BTreeSet<Cell>, cell| {
        let mut stack = vec![cell];
        while let Some(cell) = stack.pop() {
            if open.insert(cell) && is_zero(cell) {
                stack.extend(grid.neighbours(cell));
            }
        }
    };
    let mut safe: Vec<_> = grid.cells().filter(|&cell| !layout.is_mine(cell)).collect();
    safe.sort_by_key(|cell| (cell.col, cell.row));
    let is_target =
        |cell: Cell| !layout.is_mine(cell) && (is_zero(cell) || !block(cell).any(is_zero));
    let solves = |open: &BTreeSet<Cell>, cells: Vec<Cell>| {
        let mut open = open.clone();
        let mut click = |cell| !open.contains(&cell) && (flood(&mut open, cell), true).1;
        cells.into_iter().filter(|&cell| is_target(cell) && click(cell)).count()
    };
    let (mut open, mut flags, mut zini) = (BTreeSet::new(), BTreeSet::new(), 0);
    while open.len() < safe.len() {
        let cost = |cell| {
            let unflagged =
                block(cell).filter(|&near| layout.is_mine(near) && !flags.contains(&near));
            unflagged.count() + 1 + usize::from(!open.contains(&cell))
        };
        let gain = |cell| solves(&open, block(cell).collect()) as i64 - cost(cell) as i64;
        let best = *safe.iter().min_by_key(|&&cell| -gain(cell)).unwrap();
        if gain(best) >= 0 {
            zini += cost(best);
            flags.extend(block(best).filter(|&near| layout.is_mine(near)));
            block(best)
                .filter(|&near| !layout.is_mine(near))
                .for_each(|near| flood(&mut open, near));
        } else {
            zini += 1;
            let first =
                *safe.iter().find(|&&cell| is_target(cell) && !open.contains(&cell)).unwrap();
            flood(&mut open, first);
        }
    }
    (solves(&BTreeSet::new(), safe), zini)
}

#[test]
fn bbbv_and_zini_match_their_definitions() {
    for index in 0..200 {
        let layout = random_layout(&mut random(index));
        let regions = Regions::of(&layout);
        assert_eq!((regions.bbbv, zini::zini(&layout, &regions)), slowly(&layout), "{index}");
    }
}
