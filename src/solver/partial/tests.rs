use super::*;
use crate::deal::{DealRules, Random, Seed};
use crate::game::{Edges, Grid, Layout, Side, Spec, Tile, View};
use crate::sim;
use crate::solver::analyse;
use crate::solver::tests::{mines_around, scattered, view};

/// A random rectangle of `view` with a few cells hidden, open wherever it was cut; and its corner.
fn crop(view: &View, longest: usize, random: &mut Random) -> (Position, Cell) {
    let whole = view.grid();
    let mut span = |side: u16| {
        let length = 1 + random.below(longest.min(side.into())) as u16;
        (random.below(usize::from(side - length) + 1) as u16, length)
    };
    let ((top, height), (left, width)) = (span(whole.height()), span(whole.width()));
    let grid = Grid::new(width.into(), height.into()).unwrap();
    let tiles = grid.cells().map(|cell| view.tile(Cell::new(cell.row + top, cell.col + left)));
    let position = Position::new(grid, tiles.collect(), None).unwrap();
    let mut position = position.with_hidden(grid.cells().filter(|_| random.below(12) == 0));
    let is_cut = [top > 0, left + width < whole.width(), top + height < whole.height(), left > 0];
    for (side, is_cut) in Side::ALL.into_iter().zip(is_cut) {
        // A wall that is taken for a cut must do no harm either.
        position.open_edges.set(side, is_cut || random.below(4) == 0);
    }
    (position, Cell::new(top, left))
}

/// Every fifth position of a few Expert games.
fn real_positions() -> Vec<(View, Layout)> {
    let mut solver = Solver::new(Strategy::Safest, Effort::Normal);
    let mut positions = Vec::new();
    for index in 0..6 {
        let (rules, seed) = (DealRules::default(), Seed { run: 17, index });
        sim::play_steered(&mut solver, Spec::EXPERT, rules, seed, |_, field, advice| {
            positions.push((field.view().clone(), field.layout().unwrap().clone()));
            advice.cells()
        })
        .unwrap();
    }
    positions.into_iter().step_by(5).collect()
}

#[test]
fn what_is_certain_in_a_crop_is_certain_on_the_whole_board() {
    let mut random = Seed { run: 18, index: 0 }.random();
    let (mut certain, mut guessed) = (0, 0);
    for (view, layout) in real_positions() {
        let whole = analyse(&view).unwrap();
        for _ in 0..25 {
            let (position, corner) = crop(&view, 12, &mut random);
            let placed = |cell: &Cell| Cell::new(cell.row + corner.row, cell.col + corner.col);
            let part = analyse_position(&position).unwrap();
            for cell in part.safe.iter().map(placed) {
                assert!(whole.safe.contains(&cell) && !layout.is_mine(cell), "{position:?}");
            }
            for cell in part.mined.iter().map(placed) {
                assert!(whole.mined.contains(&cell) && layout.is_mine(cell), "{position:?}");
            }
            certain += part.safe.len() + part.mined.len();
            let best = Solver::new(Strategy::Best, Effort::Normal).best_move(&position, &part);
            let mut playable = position.grid().cells().filter(|&cell| position.is_covered(cell));
            match best.unwrap() {
                Some(best) => {
                    assert!(position.is_covered(best) && !part.mined.contains(&best));
                    guessed += usize::from(part.safe.is_empty());
                }
                None => assert!(playable.all(|cell| part.mined.contains(&cell))),
            }
        }
    }
    assert!(certain > 2000 && guessed > 100, "{certain} {guessed}");
}

#[test]
fn without_a_total_the_chances_match_brute_force() {
    let mut random = Seed { run: 19, index: 0 }.random();
    let mut checked = 0;
    for index in 0..500 {
        let (position, _) = crop(&scattered(index), 4, &mut random);
        let extended = position.extended();
        let (view, grid) = (&extended.view, extended.view.grid());
        let covered: Vec<_> =
            (0..grid.area()).filter(|&at| view.tiles()[at].is_covered()).collect();
        if covered.len() > 11 || grid.area() > 32 {
            continue;
        }
        let mut layouts = vec![0u32];
        for place in covered {
            layouts.extend(layouts.iter().map(|set| set | 1 << place).collect::<Vec<_>>());
        }
        layouts.retain(|&set| {
            let fits = |cell| view.number(cell).is_none_or(|n| n == mines_around(grid, set, cell));
            grid.cells().all(fits)
        });
        let odds = ASSUMED_DENSITY / (1.0 - ASSUMED_DENSITY);
        let weight = |set: &u32| odds.powi(set.count_ones() as i32);
        let analysis = analyse_position(&position).unwrap();
        for cell in position.grid().cells().filter(|&cell| position.is_covered(cell)) {
            let bit = 1 << grid.index(extended.outer(cell));
            let mined: Vec<_> = layouts.iter().copied().filter(|set| set & bit != 0).collect();
            let chance =
                mined.iter().map(weight).sum::<f64>() / layouts.iter().map(weight).sum::<f64>();
            assert!((analysis.chances[position.grid().index(cell)] - chance).abs() < 1e-12);
            assert_eq!(analysis.safe.contains(&cell), mined.is_empty());
            assert_eq!(analysis.mined.contains(&cell), mined.len() == layouts.len());
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}

#[test]
fn a_hidden_cell_counts_towards_the_total_and_is_never_named() {
    let position = Position::from(view(&["1...", "...."], 1)).with_hidden([Cell::new(0, 3)]);
    let safe = analyse_position(&position).unwrap().safe;
    assert_eq!(safe, [Cell::new(0, 2), Cell::new(1, 2), Cell::new(1, 3)]);
    assert_eq!(position.rows(), ["1..~", "...."]);
}

#[test]
fn an_impossible_crop_is_named_by_its_own_rows_and_columns() {
    let mut position = Position::from(view(&["...", ".08", "..."], 1));
    position.open_edges = Edges::ALL;
    let said = analyse_position(&position).unwrap_err().to_string();
    assert!(said.contains("8 at row 1, column 2"), "{said}");
}

#[test]
fn the_widest_position_can_have_open_edges() {
    let grid = Grid::new(1000, 1).unwrap();
    let mut position = Position::new(grid, vec![Tile::Open(0); 1000], None).unwrap();
    position.open_edges = Edges::ALL;
    assert_eq!(analyse_position(&position).unwrap().chances, [0.0; 1000]);
}
