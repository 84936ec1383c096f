use std::collections::BTreeSet;

use super::Puzzle;
use crate::deal::Seed;
use crate::game::{Cell, Tile, Total};
use crate::solver::proof::tests::brute_force::{Known, all_numbers, certain, follows};
use crate::solver::proof::{Pattern, patterns};

fn puzzles(pattern: Pattern) -> impl Iterator<Item = Puzzle> {
    (0..).map(move |index| Puzzle::generate(Some(pattern), Seed { run: 15, index }))
}

#[test]
fn the_pattern_alone_gives_all_of_the_answer() {
    for puzzle in Pattern::ALL.iter().flat_map(|&pattern| puzzles(pattern).take(2)) {
        let (view, total) = (&puzzle.view, puzzle.total == Total::Known);
        let flags = view.grid().cells().filter(|&cell| view.tile(cell) == Tile::Flagged);
        let flags: Known = flags.map(|cell| (cell, true)).collect();
        let cells = puzzle.safe.iter().chain(&puzzle.mined);
        let answer: Known = cells.map(|&cell| (cell, puzzle.mined.contains(&cell))).collect();
        let both: Known = flags.clone().into_iter().chain(answer.clone()).collect();
        assert!(!flags.is_empty() && !answer.is_empty(), "{puzzle:?}");
        assert_eq!(certain(view, &Known::new(), total), both, "{puzzle:?}");

        let decides = |numbers: &[Cell], total| {
            let claims = answer.iter().map(|(&cell, &mine)| (cell, mine));
            claims.filter(|&claim| follows(view, &flags, numbers, total, claim)).count()
        };
        let found = patterns(view, puzzle.total);
        let mut own = found.iter().filter(|found| found.pattern == puzzle.pattern);
        assert!(own.any(|own| decides(&own.numbers, total) == answer.len()), "{puzzle:?}");
        let is_plain = all_numbers(view).iter().any(|&number| decides(&[number], false) > 0);
        assert_eq!(is_plain, puzzle.pattern.is_basic(), "{puzzle:?}");
        assert_eq!(puzzle.proof().key_step().pattern, puzzle.pattern, "{puzzle:?}");
    }
}

#[test]
fn a_pattern_comes_in_all_eight_orientations() {
    // The safe cell of a 1-1 is a knight's move from the first 1.
    let knights_move = |puzzle: Puzzle| {
        let (numbers, safe) =
            (patterns(&puzzle.view, puzzle.total).remove(0).numbers, puzzle.safe[0]);
        let first = numbers
            .into_iter()
            .find(|at| at.row.abs_diff(safe.row) * at.col.abs_diff(safe.col) == 2)?;
        Some((safe.row.wrapping_sub(first.row), safe.col.wrapping_sub(first.col)))
    };
    let seen: BTreeSet<_> = puzzles(Pattern::OneOne).take(60).filter_map(knights_move).collect();
    assert_eq!(seen.len(), 8, "{seen:?}");
}

#[test]
fn harder_patterns_are_rated_higher() {
    let ladder = [Pattern::AllMines, Pattern::OneOne, Pattern::Triangle3, Pattern::TShape];
    let ratings = ladder.map(|pattern| puzzles(pattern).next().unwrap().rating());
    assert!(ratings.is_sorted_by(|easier, harder| easier < harder), "{ratings:?}");
}
