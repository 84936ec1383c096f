use rustc_hash::FxHashSet;

use super::FewestClicks;
use crate::game::{Cells, Field, FirstClick, Grid, Layout, Move, Outcome, Played};
use crate::replay::regions::{Kind, Regions};
use crate::replay::{Figures, samples};

fn layout(index: u64, [width, height]: [usize; 2], percent: usize) -> Layout {
    let (mut random, grid) = (samples::random(index), Grid::new(width, height).unwrap());
    let safe = random.below(grid.area());
    let mined = (0..grid.area()).map(|index| index != safe && random.below(100) < percent);
    Layout::new(grid, mined.collect()).unwrap()
}

/// The clicks of the solution, once it is seen to clear the board with that many.
fn fewest(layout: &Layout) -> usize {
    let solution = FewestClicks::of(layout).unwrap();
    let figures = Figures::of(&solution.recording(layout));
    assert!(figures.won(), "{:?}", layout.rows());
    assert_eq!([figures.clicks.total(), figures.effective.total()], [solution.clicks(); 2]);
    assert!(solution.clicks() <= figures.zini);
    solution.clicks()
}

/// A breadth-first search through the game itself, which knows nothing of chains.
fn fewest_by_playing(layout: &Layout) -> usize {
    let mut fields = vec![Field::with_layout(layout.clone(), FirstClick::default())];
    let (mut seen, mut clicks) = (FxHashSet::default(), 0);
    while fields.iter().all(|field| field.outcome() != Some(Outcome::Won)) {
        clicks += 1;
        for field in std::mem::take(&mut fields) {
            for cell in layout.grid().cells() {
                let mv = if layout.is_mine(cell) { Move::Flag } else { Move::OpenOrChord };
                let mut next = field.clone();
                if next.play(mv(cell)) != Played::Nothing && seen.insert(next.view().rows()) {
                    fields.push(next);
                }
            }
        }
    }
    clicks
}

/// Tries every set of chords, on a board of at most 64 cells. `None` if there are too many sets.
fn fewest_by_trying_all_chords(layout: &Layout) -> Option<usize> {
    let (grid, regions) = (layout.grid(), Regions::of(layout));
    let all = |wanted: &dyn Fn(Kind) -> bool| -> u64 {
        grid.cells()
            .filter(|&cell| wanted(regions.at(cell)))
            .map(|cell| 1 << grid.index(cell))
            .sum()
    };
    let (mines, lone) = (all(&|kind| kind == Kind::Mine), all(&|kind| kind == Kind::Lone));
    let numbers = lone | all(&|kind| kind == Kind::Border);
    let zeros = all(&|kind| matches!(kind, Kind::Opening(_)));
    let squares: Vec<u64> = grid
        .cells()
        .map(|cell| grid.neighbours(cell).into_iter().chain([cell]))
        .map(|square| square.map(|cell| 1 << grid.index(cell)).sum())
        .collect();
    let grown = |cells| super::steps::bits(cells).fold(0, |all, index| all | squares[index]);
    let cost = |chords: u64| {
        let (mut left, mut chains) = (chords | zeros, 0);
        while left != 0 {
            let mut chain = 1 << left.trailing_zeros();
            while chain != 0 {
                left &= !chain;
                chain = grown(chain) & left;
            }
            chains += 1;
        }
        let reached = grown(chords);
        (chords | reached & mines | lone & !reached).count_ones() as usize + chains
    };
    let subsets = std::iter::successors(Some(numbers), |set| Some(set.checked_sub(1)? & numbers));
    (numbers.count_ones() <= 16).then(|| subsets.map(cost).min())?
}

#[test]
fn tiny_boards_agree_with_a_search_through_the_game() {
    for index in 0..40 {
        let layout = layout(index, [[4, 3], [2, 6], [1, 9], [3, 3]][index as usize % 4], 20);
        assert_eq!(fewest(&layout), fewest_by_playing(&layout), "{:?}", layout.rows());
    }
}

#[test]
fn small_boards_agree_with_trying_every_set_of_chords() {
    let (mut compared, mut chorded) = (0, 0);
    for index in 0..150 {
        let size = [[5, 4], [3, 6], [9, 2], [4, 4], [7, 3]][index as usize % 5];
        let layout = layout(index, size, 12 + index as usize % 17);
        let Some(expected) = fewest_by_trying_all_chords(&layout) else { continue };
        assert_eq!(fewest(&layout), expected, "{:?}", layout.rows());
        compared += 1;
        chorded += usize::from(expected < Regions::of(&layout).bbbv);
    }
    assert!(compared > 100 && chorded > 50, "{compared}, {chorded}");
}

/// The mirror image is searched in another order, and so drops other chords and other states.
#[test]
fn a_larger_board_and_its_mirror_image_take_the_same_clicks() {
    for index in 0..40 {
        let layout = layout(index, [13, 10], 8 + index as usize / 2);
        let mirrored = layout.rows().into_iter().map(|row| row.chars().rev().collect::<String>());
        let mirrored = Layout::from_rows(&mirrored.collect::<Vec<_>>()).unwrap();
        assert_eq!(fewest(&layout), fewest(&mirrored), "{:?}", layout.rows());
    }
}

#[test]
fn past_a_bound_there_is_no_figure() {
    assert_eq!(FewestClicks::within(1000, &layout(1, [16, 16], 16)), None);
    assert_eq!(FewestClicks::of(&layout(1, [60, 60], 20)), None, "its front is too wide");
    assert_eq!(FewestClicks::of(&layout(1, [101, 100], 0)), None);
    assert_eq!(fewest(&layout(1, [100, 100], 0)), 1);
}

#[test]
#[ignore = "needs published answers"]
fn expert_boards_take_the_published_clicks() {
    let answers =
        std::fs::read_to_string(samples::outside_data("known-answers/fewest-clicks.jsonl"));
    let answers = answers.unwrap();
    assert!(!answers.is_empty());
    for line in answers.lines() {
        let answer: serde_json::Value = serde_json::from_str(line).unwrap();
        let rows: Vec<String> = serde_json::from_value(answer["rows"].clone()).unwrap();
        assert_eq!(fewest(&Layout::from_rows(&rows).unwrap()), answer["fewest_clicks"], "{line}");
    }
}
