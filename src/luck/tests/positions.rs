//! Positions in which other games with such a rule have gone wrong.

use super::game::RefereedGame;
use crate::deal::{DealRules, Luck, Seed, deal};
use crate::game::{Cell, Cells, Move, Outcome, Spec, Tile};
use crate::luck::{GuessKind, Outlook, Ruling, is_unavoidable};
use crate::sim;
use crate::solver::{Effort, Solver, Strategy};

/// A 50/50 at the left, and a safe cell at the far right.
const FIFTY_FIFTY: [&str; 2] = ["*oooo.", ".ooooo"];

fn kind(ruling: Ruling) -> Option<GuessKind> {
    ruling.guess.map(|guess| guess.kind)
}

#[test]
fn a_true_fifty_fifty_is_forced_while_a_safe_cell_waits_far_away() {
    for luck in [Luck::Fair, Luck::Strict] {
        for row in 0..2 {
            let mut game = RefereedGame::drawn(&FIFTY_FIFTY, luck, 0);
            assert_eq!(kind(game.open(row, 0)), Some(GuessKind::Sealed));
            game.open(0, 5);
            assert_eq!(game.field.outcome(), Some(Outcome::Won));
            assert_eq!((game.referee.spent().guesses, game.referee.spent().chance), (1, 0.5));
        }
    }
}

#[test]
fn a_chain_of_coin_flips_is_forced() {
    // The two pairs in the third row pass one choice along, through the numbers between them.
    let mut game = RefereedGame::drawn(&["*.o.*", "o**o*", ".*..*", "o.ooo"], Luck::Strict, 0);
    assert!(is_unavoidable(game.field.view(), Cell::new(2, 1)));
    assert_eq!(kind(game.open(2, 1)), Some(GuessKind::Sealed));
    assert!(!game.is_lost());
}

#[test]
fn a_fifty_fifty_is_needless_if_a_safe_cell_sees_only_half_of_it() {
    let mut game = RefereedGame::drawn(&["oo", "*.", "..", "oo"], Luck::Strict, 0);
    assert_eq!(kind(game.open(1, 1)), Some(GuessKind::Sealed), "both safe cells see both");
    let mut game = RefereedGame::drawn(&["oo*..", "oo...", "**..."], Luck::Strict, 0);
    assert!(!is_unavoidable(game.field.view(), Cell::new(1, 2)));
    assert_eq!(kind(game.open(1, 2)), Some(GuessKind::Needless));
}

#[test]
fn a_pocket_may_span_regions_that_trade_mines_only_with_each_other() {
    // Each of the upper regions holds one mine or three, and each of the lower ones one or two. Of
    // the seven, the upper two must hold four. A safe cell will settle the lower two.
    let rows = [
        "ooooooooooooooooooo",
        "ooo***ooooooo***ooo",
        "ooo*.*ooooooo***ooo",
        "ooooooooooooooooooo",
        "o**o*o**ooo**o.o**o",
        "o*.o*o.*ooo**o*o**o",
        "o***o***ooo***o***o",
        "ooooooooooooooooooo",
        "ooooooooooooooooooo",
        "o**o*o**ooo**o*o**o",
        "o*.o*o.*ooo**o.o*.o",
        "o**o*o**ooo**o*o**o",
        "ooooooooooooooooooo",
    ];
    let upper = Cell::new(4, 4);
    let mut game = RefereedGame::drawn(&rows, Luck::Fair, 0);
    assert!(is_unavoidable(game.field.view(), upper));
    assert_eq!(kind(game.open(upper.row, upper.col)), Some(GuessKind::Sealed));
    assert!(!game.is_lost());
    let mut game = RefereedGame::drawn(&rows, Luck::Fair, 0);
    assert_eq!(kind(game.open(10, 4)), Some(GuessKind::Needless));
}

#[test]
fn a_guess_in_the_open_is_forced_but_not_unavoidable() {
    let mut game = RefereedGame::drawn(&["o*...", ".....", "..*.*"], Luck::Fair, 0);
    assert!(!is_unavoidable(game.field.view(), Cell::new(0, 1)));
    assert_eq!(kind(game.open(0, 1)), Some(GuessKind::NoSafeCell));
}

#[test]
fn a_guess_is_needless_while_the_counter_proves_cells_off_the_frontier_safe() {
    let rows = ["o*..", "....", "...."];
    let mut fair = RefereedGame::drawn(&rows, Luck::Fair, 0);
    assert_eq!(kind(fair.open(0, 1)), Some(GuessKind::Needless));
    assert!(fair.is_lost());
    let mut strict = RefereedGame::drawn(&rows, Luck::Strict, 0);
    assert_eq!(kind(strict.open(2, 3)), None);
    assert!(!strict.is_lost());
}

#[test]
fn flags_are_no_evidence_and_a_safe_cell_under_one_still_counts() {
    let mut game = RefereedGame::drawn(&["o*f", "..f", "fff"], Luck::Fair, 0);
    assert_eq!(kind(game.open(0, 1)), Some(GuessKind::Needless));
    let mut game = RefereedGame::drawn(&["Foo", ".oo"], Luck::Fair, 0);
    assert_eq!(game.open(1, 0).guess.unwrap().risk, Some(0.5));
}

#[test]
fn the_hint_says_whether_a_guess_is_allowed() {
    let outlook = |rows: &[&str]| RefereedGame::drawn(rows, Luck::Fair, 0).referee.outlook();
    assert_eq!(outlook(&FIFTY_FIFTY), Some(Outlook::SafeCell));
    assert_eq!(outlook(&["*oo", ".oo"]), Some(Outlook::NoSafeCell));
    assert_eq!(outlook(&["*..", "..."]), None);
}

#[test]
fn the_cells_of_a_chord_are_judged_together() {
    for seed in 0..20 {
        // The flag is wrong, but may be right for all that the player can see.
        let mut game = RefereedGame::drawn(&["of..", "*...", "...*"], Luck::Fair, seed);
        let guess = game.play(Move::Chord(Cell::new(0, 0))).guess.unwrap();
        assert_eq!((guess.cells.len(), guess.kind), (2, GuessKind::NoSafeCell));
        assert!((guess.risk.unwrap() - 2.0 / 3.0).abs() < 1e-9);
        assert!(!game.is_lost() && game.layout().is_mine(Cell::new(0, 1)));
    }
}

#[test]
fn a_chord_that_no_layout_survives_loses_though_each_of_its_cells_could_be_safe() {
    let mut game = RefereedGame::drawn(&["*ofo", ".ooo"], Luck::Fair, 0);
    assert_eq!(game.play(Move::Chord(Cell::new(0, 1))), Ruling::default());
    assert!(game.is_lost());
}

#[test]
fn a_strict_loss_keeps_the_total_and_shows_mines_that_fit_every_number() {
    for seed in 0..20 {
        // `play` checks both.
        let mut game = RefereedGame::drawn(&["o..*o..*", ".....*o."], Luck::Strict, seed);
        assert!(!game.open(0, 5).moved.is_empty());
        assert_eq!(game.field.tile(Cell::new(0, 5)), Tile::Exploded);
    }
}

#[test]
fn a_position_past_the_bound_on_work_never_punishes_a_guess() {
    // Numbers on a lattice make one wide component, with far too many states to sweep.
    let (spec, start): (Spec, _) = ("60x60/900".parse().unwrap(), Cell::new(0, 0));
    let layout = deal(spec, DealRules::default(), Seed::first(Some(4)), start).unwrap();
    let is_open = |cell: Cell| {
        cell.row.is_multiple_of(2) && cell.col.is_multiple_of(2) && !layout.is_mine(cell)
    };
    let mut forgiven = 0;
    for cell in layout.mines().step_by(30) {
        let mut game = RefereedGame::with_open(&layout, is_open, Luck::Strict, 0);
        assert_eq!(game.referee.outlook(), Some(Outlook::PastBound));
        if let Some(guess) = game.play(Move::Open(cell)).guess {
            assert!(guess.kind == GuessKind::PastBound && !game.is_lost());
            assert!(game.referee.spent().is_partial);
            forgiven += 1;
        }
    }
    assert!(forgiven >= 25, "{forgiven}");
}

#[test]
fn a_redraw_on_a_huge_board_changes_few_cells() {
    let (spec, start): (Spec, _) = ("300x300/18000".parse().unwrap(), Cell::new(0, 0));
    let layout = deal(spec, DealRules::default(), Seed::first(Some(5)), start).unwrap();
    let mut game = RefereedGame::with_open(&layout, |cell| cell == start, Luck::Strict, 0);
    let far = spec.grid().cells().filter(|&cell| !layout.is_mine(cell)).last().unwrap();
    assert_eq!(game.play(Move::Open(far)).moved.len(), 2);
    assert!(game.is_lost());
}

#[test]
fn the_first_open_of_a_given_layout_goes_as_the_mines_lie() {
    let mut game = RefereedGame::drawn(&["*..", "..."], Luck::Fair, 0);
    assert_eq!(game.open(0, 0), Ruling::default());
    assert!(game.is_lost());
}

#[test]
fn the_same_seed_and_moves_give_the_same_redraw() {
    let after = |seed| {
        let mut game = RefereedGame::drawn(&["o*......", "....*...", "..*...**"], Luck::Fair, seed);
        game.open(0, 1);
        game.layout().clone()
    };
    assert_eq!(after(1), after(1));
    assert_ne!(after(1), after(2));
}

#[test]
fn a_solver_that_guesses_only_when_it_must_wins_every_game() {
    let solver = &mut Solver::new(Strategy::Safest, Effort::default());
    for (board, luck) in [("30x16/99", Luck::Fair), ("9x9/35", Luck::Strict)] {
        let (spec, rules) = (board.parse().unwrap(), DealRules { luck, ..DealRules::default() });
        for index in 0..40 {
            let outcome =
                sim::play(solver, spec, rules, Seed { run: 1, index }, |_, _, at| Some(at));
            assert_eq!(outcome, Ok(Some(Outcome::Won)));
        }
    }
}
