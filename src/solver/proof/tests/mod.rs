pub(crate) mod brute_force;
mod examples;
mod known_answers;

use std::collections::BTreeSet;

use super::walk::{walk, without_flags};
use super::*;
use crate::deal::{DealRules, Logic, Seed};
use crate::game::{Cell, FirstClick, Grid, Spec, Tile, Total, View};
use crate::solver::analyse;
use brute_force::{Known, certain, check, follows, small_steps_suffice};

/// A small board with cells opened anywhere and flags on some others, right or wrong.
fn scattered(index: u64) -> View {
    let random = &mut Seed { run: 12, index }.random();
    let grid = Grid::new(3 + random.below(5), 2 + random.below(4)).unwrap();
    let mined: Vec<_> = grid.cells().map(|at| grid.index(at) > 0 && random.below(4) == 0).collect();
    let is_mine = |cell: &Cell| mined[grid.index(*cell)];
    let tile = |cell| match (is_mine(&cell), random.below(20)) {
        (true, ..8) | (false, 0) => Tile::Flagged,
        (false, ..10) => {
            Tile::Open(grid.neighbours(cell).into_iter().filter(is_mine).count() as u8)
        }
        _ => Tile::Covered,
    };
    let spec = Spec::new(grid, grid.cells().filter(is_mine).count()).unwrap();
    View::new(spec, FirstClick::Safe, grid.cells().map(tile).collect())
}

fn right_flags(view: &View, certain: &Known) -> Known {
    let flags = certain.iter().filter(|&(&cell, &mine)| mine && view.tile(cell) == Tile::Flagged);
    flags.map(|(&cell, _)| (cell, true)).collect()
}

fn assert_easiest(view: &View, given: &Known, proof: &Proof) {
    let size = |step: &Step| if step.total { usize::MAX } else { step.numbers.len() };
    let largest = proof.steps.iter().map(size).max().unwrap();
    let smaller = (largest - 1).min(2);
    assert!(smaller == 0 || !small_steps_suffice(view, given.clone(), smaller), "{proof:?}");
}

#[test]
fn every_certain_cell_and_no_other_has_a_sound_proof() {
    let mut seen = BTreeSet::new();
    for (view, total) in (0..400).map(scattered).zip([Total::Known, Total::Unknown].iter().cycle())
    {
        let certain = certain(&view, &Known::new(), *total == Total::Known);
        let given = right_flags(&view, &certain);
        for cell in view.grid().cells() {
            let proof = prove_cell(&view, *total, cell);
            assert_eq!(proof.as_ref().map(|proof| proof.is_mine), certain.get(&cell).copied());
            let Some(proof) = proof else { continue };
            assert!(!proof.is_abridged && proof.given.iter().all(|at| given.contains_key(at)));
            assert!(*total == Total::Known || proof.steps.iter().all(|step| !step.total));
            check(&view, &proof);
            seen.extend(proof.slides().iter().map(|(_, slide)| slide.sentence.key()));
        }
        let hint = prove_safe(&view, *total, None);
        assert_eq!(hint.is_some(), certain.values().any(|mine| !mine));
        hint.inspect(|hint| check(&view, hint)).inspect(|hint| assert_easiest(&view, &given, hint));
    }
    for kind in ["proof-and-safe", "proof-too-many", "proof-too-few", "proof-recap"] {
        assert!(seen.contains(kind), "no position led to {kind}");
    }
}

#[test]
fn the_listed_patterns_are_true_and_leave_out_no_certain_cell() {
    for view in (0..400).map(scattered) {
        let certain = certain(&view, &Known::new(), true);
        let given = right_flags(&view, &certain);
        let by_numbers = self::certain(&view, &given, false);
        let mut listed = given.clone();
        for found in patterns(&view, Total::Known) {
            let total = found.pattern == Pattern::MineCount;
            for claim in found.cells().map(|cell| (cell, found.mined.contains(&cell))) {
                assert!(follows(&view, &given, &found.numbers, total, claim), "{found:?}");
                assert_eq!(by_numbers.contains_key(&claim.0), !total, "{found:?}");
                listed.insert(claim.0, claim.1);
            }
        }
        assert_eq!(listed, certain, "{:#?}", view.rows());
    }
}

#[test]
fn hints_in_real_games_are_sound_and_no_harder_than_needed() {
    let hard = DealRules { no_guess: Some(Logic::Hard), ..DealRules::default() };
    let mut patterns = BTreeSet::new();
    for (index, spec) in (3..).zip([Spec::EXPERT, Spec::INTERMEDIATE, Spec::INTERMEDIATE].repeat(2))
    {
        let visit = |view: &View, last, proof: &Proof| {
            check(view, proof);
            if !proof.key_step().pattern.is_basic() {
                let mines = analyse(view).unwrap().mined.into_iter().map(|cell| (cell, true));
                assert_easiest(view, &right_flags(view, &mines.collect()), proof);
                let bare = without_flags(view);
                check(&bare, &prove_safe(&bare, Total::Known, Some(last)).unwrap());
            }
            patterns.insert(proof.key_step().pattern);
        };
        walk(spec, hard, Seed { run: index, index: 0 }, visit).unwrap();
    }
    assert!(patterns.len() > 10 && patterns.contains(&Pattern::Chain), "{patterns:?}");
}

#[test]
fn an_easy_board_that_is_flagged_as_you_go_gets_one_number_and_its_flags() {
    let easy = DealRules { no_guess: Some(Logic::Easy), ..DealRules::default() };
    let mut hints = 0;
    let visit = |_: &View, _, proof: &Proof| {
        let [(step, slide)] = proof.slides()[..] else { panic!("{proof:?}") };
        assert_eq!((step.pattern, step.numbers.len()), (Pattern::AllSafe, 1));
        assert!(!proof.given.is_empty() && slide.known_mines == proof.given);
        hints += 1;
    };
    walk(Spec::INTERMEDIATE, easy, Seed::first(Some(1)), visit).unwrap();
    assert!(hints > 20);
}
