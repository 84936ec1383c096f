mod oracle;

use super::*;
use crate::game::{Cell, FirstClick, Grid, Layout, Spec};

const PLAIN: DealRules = DealRules {
    first_click: FirstClick::Opening,
    no_guess: None,
    max_cluster: None,
    spaced: false,
    luck: Luck::Classic,
    auto_flags: false,
    auto_chords: false,
};
const SAFE: DealRules = DealRules { first_click: FirstClick::Safe, ..PLAIN };
const SPACED: DealRules = DealRules { spaced: true, ..PLAIN };

fn no_guess(logic: Logic) -> DealRules {
    DealRules { no_guess: Some(logic), ..PLAIN }
}

fn seed(index: u64) -> Seed {
    Seed { run: 7, index }
}

/// Deals from random first clicks, and checks all that the rules promise.
fn boards(board: &str, rules: DealRules, count: u64) -> Vec<Layout> {
    let spec: Spec = board.parse().unwrap();
    let dealt = |index: u64| {
        let start = spec.grid().cell(seed(!index).random().below(spec.grid().area()));
        let layout = deal(spec, rules, seed(index), start)
            .unwrap_or_else(|problem| panic!("{board} from {start:?}: {problem}"));
        assert_promises(&layout, spec, rules, start);
        layout
    };
    (0..count).map(dealt).collect()
}

fn assert_promises(layout: &Layout, spec: Spec, rules: DealRules, start: Cell) {
    let case = || format!("{rules:?} from {start:?}\n{}", layout.rows().join("\n"));
    let (grid, counts) = (spec.grid(), layout.counts());
    assert_eq!(layout.spec(), spec);
    assert!(!layout.is_mine(start), "{}", case());
    if rules.first_click == FirstClick::Opening && spec.safe_cells() > grid.neighbours(start).len()
    {
        assert_eq!(counts[grid.index(start)], 0, "{}", case());
    }
    for (cell, &count) in grid.cells().zip(&counts) {
        let mine = layout.is_mine(cell);
        assert!(count + u8::from(mine) <= rules.max_cluster.unwrap_or(9), "{}", case());
        assert!(!(rules.spaced && mine && count > 0), "{}", case());
    }
    let clears = |numbers, counting| oracle::clears(layout, start, numbers, counting);
    let as_asked = match rules.no_guess {
        None => true,
        Some(Logic::Easy) => clears(1, false),
        Some(Logic::Medium) => clears(2, false) && !clears(1, false),
        Some(Logic::Hard) => clears(3, true) && !clears(2, false),
        Some(Logic::Any) => clears(3, true),
    };
    assert!(as_asked, "{}", case());
}

#[test]
fn every_layout_of_a_small_board_is_equally_likely() {
    let (spec, mut seen) = ("3x2/2".parse().unwrap(), std::collections::BTreeMap::new());
    for index in 0..10_000 {
        let layout = deal(spec, SAFE, seed(index), Cell::new(0, 0)).unwrap();
        *seen.entry(layout.rows()).or_insert(0.0) += 1.0;
    }
    let chi_squared: f64 = seen.values().map(|&n: &f64| (n - 1000.0).powi(2) / 1000.0).sum();
    // With nine degrees of freedom, a fair dealer passes 28 once in a thousand times.
    assert!(seen.len() == 10 && chi_squared < 28.0, "{seen:?}");
}

#[test]
fn a_board_too_full_for_an_opening_keeps_only_the_first_cell_clear() {
    for board in ["8x8/62", "8x8/63", "8x8/55", "1x1/0", "2x1/1"] {
        boards(board, PLAIN, 20);
        boards(board, SAFE, 20);
    }
}

#[test]
fn a_no_guess_board_needs_its_level_of_logic_and_no_more() {
    for logic in [Logic::Any, Logic::Easy, Logic::Medium, Logic::Hard] {
        for (board, count) in
            [("9x9/10", 40), ("6x7/12", 60), ("16x16/40", 10), ("30x16/99", 6), ("30x16/170", 4)]
        {
            boards(board, no_guess(logic), count);
        }
    }
}

#[test]
fn no_guess_boards_exist_at_every_density_and_in_every_shape() {
    for mines in (0..=72).chain([80]) {
        boards(&format!("9x9/{mines}"), no_guess(Logic::Any), 5);
        boards(&format!("9x9/{mines}"), no_guess(Logic::Easy), 5);
    }
    for board in ["30x16/240", "30x16/350", "30x16/471", "1x1/0", "20x1/3", "3x30/10", "4x4/3"] {
        boards(board, no_guess(Logic::Any), 3);
    }
}

#[test]
fn the_limits_on_crowding_combine_with_no_guessing() {
    for logic in [Logic::Any, Logic::Easy, Logic::Medium] {
        boards("16x16/40", DealRules { spaced: true, ..no_guess(logic) }, 5);
        boards("16x16/40", DealRules { max_cluster: Some(2), ..no_guess(logic) }, 5);
        boards("16x16/30", DealRules { max_cluster: Some(2), spaced: true, ..no_guess(logic) }, 5);
    }
    boards("30x16/170", DealRules { max_cluster: Some(4), ..no_guess(Logic::Any) }, 3);
    boards("30x16/99", DealRules { max_cluster: Some(3), ..no_guess(Logic::Hard) }, 3);
    boards("30x16/99", DealRules { spaced: true, ..no_guess(Logic::Any) }, 3);
}

#[test]
fn no_guess_boards_look_like_random_ones() {
    for (board, most_buried) in [(Spec::EXPERT, 0.1), ("30x16/170".parse().unwrap(), 1.5)] {
        let mean = |rules, measure: fn(&Layout) -> usize| {
            let dealt = |index| deal(board, rules, seed(index), board.grid().centre()).unwrap();
            (0..200).map(|index| measure(&dealt(index))).sum::<usize>() as f64 / 200.0
        };
        let rules = no_guess(Logic::Any);
        assert!(mean(rules, measures::buried_mines) <= most_buried);
        assert!(mean(rules, measures::empty_cells) <= 1.5 * mean(PLAIN, measures::empty_cells));
    }
}

#[test]
fn all_that_the_check_accepts_is_dealt_from_any_first_click() {
    let limits = [(None, true), (Some(1), false), (Some(2), true), (Some(3), true)];
    let limits = limits.into_iter().chain([2, 4, 8].map(|most| (Some(most), false)));
    for (max_cluster, spaced) in limits {
        for (width, height) in [(1, 1), (7, 1), (2, 5), (3, 3), (4, 4), (9, 5), (6, 8)] {
            for base in [PLAIN, SAFE] {
                let (grid, rules) =
                    (Grid::new(width, height).unwrap(), DealRules { max_cluster, spaced, ..base });
                let specs = (0..grid.area()).rev().map(|mines| Spec::new(grid, mines).unwrap());
                let spec = specs.into_iter().find(|&spec| check(spec, rules).is_ok()).unwrap();
                for start in grid.cells() {
                    assert_promises(
                        &deal(spec, rules, seed(0), start).unwrap(),
                        spec,
                        rules,
                        start,
                    );
                }
            }
        }
    }
}

#[test]
fn too_many_mines_are_refused_with_a_number_that_fits() {
    for (board, rules, limit) in [
        ("9x9/40", SPACED, 21),
        ("9x9/40", DealRules { spaced: true, ..SAFE }, 24),
        ("30x16/200", DealRules { max_cluster: Some(2), ..PLAIN }, 118),
        ("8x8/62", no_guess(Logic::Any), 55),
        ("1000x1000/900000", SPACED, 249_997),
    ] {
        let refusal = check(board.parse().unwrap(), rules).unwrap_err().to_string();
        assert!(refusal.contains(&format!("Up to {limit} ")), "{refusal}");
    }
}

#[test]
fn a_sparse_board_can_be_hard_too() {
    boards("30x16/12", no_guess(Logic::Hard), 2);
}

#[test]
fn luck_is_refused_where_moving_mines_would_break_another_rule() {
    for luck in [Luck::Fair, Luck::Strict] {
        for limited in [SPACED, DealRules { max_cluster: Some(4), ..PLAIN }] {
            let refusal = check(Spec::EXPERT, DealRules { luck, ..limited }).unwrap_err();
            assert_eq!(refusal.key(), "deal-luck-crowding");
        }
        assert_eq!(check(Spec::EXPERT, DealRules { luck, ..no_guess(Logic::Any) }), Ok(()));
    }
}

#[test]
fn classic_rules_are_stored_as_they_were_released() {
    let released = r#"{"first_click":"opening","no_guess":null,"max_cluster":null,"spaced":false}"#;
    assert_eq!(serde_json::to_string(&PLAIN).unwrap(), released);
    let fair = DealRules { luck: Luck::Fair, ..PLAIN };
    assert_eq!(serde_json::from_str(&serde_json::to_string(&fair).unwrap()).ok(), Some(fair));
}
