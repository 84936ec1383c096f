//! The choice of a guess, against a search with no short cuts.

use std::collections::BTreeMap;

use super::*;
use crate::game::{Grid, View};
use crate::solver::analyse;
use crate::solver::deduce::Knowledge;
use crate::solver::tests::{all_layouts, mines_around, scattered, view};

/// The layouts that best play wins, after opening `cell`.
fn wins_after(grid: Grid, layouts: &[u32], cell: Cell) -> usize {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &layout in layouts.iter().filter(|&layout| layout >> grid.index(cell) & 1 == 0) {
        parts.entry(mines_around(grid, layout, cell)).or_default().push(layout);
    }
    if parts.values().any(|part| part.len() == layouts.len()) {
        return 0;
    }
    parts.values().map(|part| most_wins(grid, part)).sum()
}

fn most_wins(grid: Grid, layouts: &[u32]) -> usize {
    if layouts.len() == 1 {
        return 1;
    }
    grid.cells().map(|cell| wins_after(grid, layouts, cell)).max().unwrap()
}

fn stuck(view: &View) -> (Board, Census) {
    let (mut knowledge, mut census) = (Knowledge::of(view), Census::default());
    while census.teach(&mut knowledge).unwrap() {}
    (knowledge.board, census)
}

fn needs_a_guess(view: &View) -> bool {
    analyse(view).unwrap().safe.is_empty() && all_layouts(view).len() > 1
}

#[test]
fn small_positions_are_played_perfectly() {
    let (mut solved, mut forced) = (0, 0);
    for view in (0..1500).map(scattered).filter(needs_a_guess) {
        let (grid, layouts) = (view.grid(), all_layouts(&view));
        if layouts.len() > 14 {
            continue;
        }
        let (mut board, census) = stuck(&view);
        let choice = Guesser::new(Effort::Normal.into()).choose(&mut board, &census);
        let most = most_wins(grid, &layouts);
        assert_eq!(wins_after(grid, &layouts, board.cell(choice.spot)), most, "{:?}", view.rows());
        if let Basis::Solved(chance) = choice.basis {
            assert_eq!(chance, most as f64 / layouts.len() as f64);
            solved += 1;
        }
        forced += usize::from(choice.basis == Basis::Forced);
    }
    assert!(solved > 50 && forced > 20, "{solved} {forced}");
}

#[test]
fn each_outcome_has_the_chance_that_brute_force_gives() {
    for view in (0..300).map(scattered).filter(needs_a_guess) {
        let (grid, layouts) = (view.grid(), all_layouts(&view));
        let (mut board, census) = stuck(&view);
        for spot in board.unknown_spots().collect::<Vec<_>>() {
            let (cell, known) = (board.cell(spot), board.would_show(spot).unwrap());
            let mut total = 0.0;
            lookahead::each_outcome(
                &mut Census::default(),
                &mut board,
                &census,
                spot,
                |board, after, chance| {
                    let shown = known + board.site(spot).need as u8;
                    let fits = |layout: &&u32| {
                        *layout >> grid.index(cell) & 1 == 0
                            && mines_around(grid, **layout, cell) == shown
                    };
                    let count = layouts.iter().filter(fits).count() as f64;
                    assert!((after.layouts.float() - count).abs() < 1e-6);
                    assert!((chance - count / layouts.len() as f64).abs() < 0.005);
                    total += chance;
                },
            );
            assert!((total + census.chance(spot) - 1.0).abs() < 1e-9);
        }
    }
}

#[test]
fn a_coin_flip_is_taken_before_safer_cells() {
    // Every cell that could be opened sees both cells of the second row, or neither.
    let position = view(&["11", "..", "..", "..", "..", "..", "..", "..", "..", ".."], 4);
    let (mut board, census) = stuck(&position);
    let choice = Guesser::new(Effort::Normal.into()).choose(&mut board, &census);
    assert_eq!((board.cell(choice.spot).row, choice.basis), (1, Basis::Forced));
}

#[test]
fn the_twins_of_every_chain_both_fit_and_look_alike() {
    let mut long_chains = 0;
    for view in (0..3000).map(scattered).filter(needs_a_guess) {
        let (grid, layouts) = (view.grid(), all_layouts(&view));
        let (board, census) = stuck(&view);
        let bit = |spot| 1 << grid.index(board.cell(spot));
        for flip in chains::chains(&board, &census, 0.0..1.0) {
            let members: u32 = flip.members.iter().map(|&(spot, _)| bit(spot)).sum();
            let seals: u32 = flip.seals.iter().map(|&spot| bit(spot)).sum();
            let mines: u32 =
                flip.members.iter().map(|&(spot, mine)| bit(spot) * u32::from(mine)).sum();
            for &layout in
                layouts.iter().filter(|&layout| layout & (members | seals) == mines | seals)
            {
                let twin = layout ^ members;
                let mut others =
                    grid.cells().filter(|&cell| (layout | twin) >> grid.index(cell) & 1 == 0);
                assert!(layouts.contains(&twin), "{:?}", view.rows());
                assert!(
                    others
                        .all(|cell| mines_around(grid, layout, cell)
                            == mines_around(grid, twin, cell))
                );
                long_chains += usize::from(flip.members.len() > 2);
            }
        }
    }
    assert!(long_chains > 20, "{long_chains}");
}

#[test]
fn a_search_leaves_the_board_as_it_was_and_stays_near_best_play() {
    let none = effort::Reach { layouts: 0, work: 0 };
    let mut guesser = Guesser::new(Tuning { endgame: none, region: none, ..Effort::Normal.into() });
    let (mut won, mut winnable) = (0, 0);
    for view in (0..1500).map(scattered).filter(needs_a_guess) {
        let (grid, layouts) = (view.grid(), all_layouts(&view));
        let (mut board, census) = stuck(&view);
        let contents = |board: &Board| {
            let sites: Vec<_> = grid.cells().map(|cell| board.site(board.spot(cell))).collect();
            (sites, board.numbers.clone(), board.unknown, board.opened, board.mines_left)
        };
        let before = contents(&board);
        let choice = guesser.choose(&mut board, &census);
        assert_eq!(contents(&board), before);
        if layouts.len() <= 14 {
            won += wins_after(grid, &layouts, board.cell(choice.spot));
            winnable += most_wins(grid, &layouts);
        }
    }
    assert!(winnable > 200 && won * 100 >= winnable * 97, "{won} of {winnable}");
}
