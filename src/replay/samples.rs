//! Games for the tests.

use super::recorded::Replay;
use super::rerun::Rerun;
use crate::deal::{DealRules, Random, Seed};
use crate::game::{
    Button, Cell, Cells, Controls, Grid, Input, Layout, Move, Point, Recording, Tile, Timed,
};

/// One word a step, 100 ms apart. `12` points at row 1, column 2, and `--` off the board. `L`,
/// `R` and `M` press, and their small letters release. `o12`, `f12` and `c12` are keys.
pub(crate) fn recording(rows: &[&str], script: &str) -> Recording {
    let cell = |row: u8, col: u8| Cell::new((row - b'0').into(), (col - b'0').into());
    let input = |word: &str| match *word.as_bytes() {
        [b'-', b'-'] => Input::Pointer(Point::AWAY),
        [row, col] => Input::Pointer(Point::centre_of(cell(row, col))),
        [b'o', row, col] => Input::Direct(Move::OpenOrChord(cell(row, col))),
        [b'f', row, col] => Input::Direct(Move::Flag(cell(row, col))),
        [b'c', row, col] => Input::Direct(Move::Chord(cell(row, col))),
        [b'L'] => Input::Press(Button::Left),
        [b'R'] => Input::Press(Button::Right),
        [b'M'] => Input::Press(Button::Middle),
        [b'l'] => Input::Release(Button::Left),
        [b'r'] => Input::Release(Button::Right),
        [b'm'] => Input::Release(Button::Middle),
        _ => panic!("{word} is no step"),
    };
    let steps = (0..).step_by(100).zip(script.split_whitespace());
    Recording {
        layout: Layout::from_rows(rows).unwrap(),
        controls: Controls::default(),
        inputs: steps.map(|(ms, word)| Timed { ms, input: input(word) }).collect(),
    }
}

pub(crate) fn replay(recording: Recording) -> Replay {
    Replay::new(
        recording,
        DealRules::default(),
        "2025-01-02T03:04:05Z".parse().unwrap(),
        "王 Ann".into(),
    )
}

pub(crate) fn random(index: u64) -> Random {
    Seed { run: 6, index }.random()
}

pub(crate) fn random_layout(random: &mut Random) -> Layout {
    let grid = Grid::new(2 + random.below(12), 2 + random.below(12)).unwrap();
    let percent = 5 + random.below(25);
    let mined = (0..grid.area()).map(|index| index > 0 && random.below(100) < percent);
    Layout::new(grid, mined.collect()).unwrap()
}

/// A fumbling player who uses every kind of input, and seldom opens a mine.
pub(crate) fn random_game(index: u64) -> Recording {
    let random = &mut random(index);
    let controls = |random: &mut Random| Controls {
        question_marks: random.below(2) == 0,
        click_chords: random.below(2) == 0,
    };
    let mut recording =
        Recording { layout: random_layout(random), controls: controls(random), inputs: Vec::new() };
    let (grid, mut rerun, mut ms) = (recording.layout.grid(), Rerun::new(&recording), 0);
    let mut is_open = false;
    for _ in 0..2000 {
        let cell = grid.cell(random.below(grid.area()));
        let button = [Button::Left, Button::Right, Button::Left, Button::Middle][random.below(4)];
        let input = match random.below(40) {
            0..10 => {
                let [x, y] =
                    [cell.col, cell.row].map(|at| f32::from(at) + random.below(32) as f32 / 32.0);
                Input::Pointer(Point { x, y })
            }
            10..18 => Input::Press(button),
            18..32 => Input::Release(button),
            32 => Input::Pointer(Point::AWAY),
            33 => Input::PressLeftWithShift,
            34 => Input::Cancel,
            35 => Input::Controls(controls(random)),
            _ => {
                let moves =
                    [Move::Open, Move::OpenOrChord, Move::Chord, Move::Flag, Move::CycleMark];
                Input::Direct(moves[random.below(moves.len())](cell))
            }
        };
        let mut next = rerun.clone();
        let opened = next.step(input).is_some_and(|action| action.opened_cells());
        let wrong_flag = grid.cells().any(|cell| {
            next.field.tile(cell) == Tile::Flagged
                && rerun.field.tile(cell) != Tile::Flagged
                && !recording.layout.is_mine(cell)
        });
        if (next.field.exploded() > 0 && random.below(40) > 0)
            || (wrong_flag && random.below(4) > 0)
        {
            continue;
        }
        (rerun, is_open) = (next, is_open || opened);
        ms += if random.below(200) == 0 { random.below(200_000) } else { random.below(300) } as u32;
        recording.inputs.push(Timed { ms, input });
        if rerun.is_over() {
            break;
        }
    }
    assert!(is_open);
    recording
}

/// Outside test data, which only `#[ignore]`d tests may need.
pub(crate) fn outside_data(path: &str) -> std::path::PathBuf {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared");
    std::path::PathBuf::from(std::env::var_os("MINESWEEPER_TEST_DATA").unwrap_or(beside.into()))
        .join(path)
}
