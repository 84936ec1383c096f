use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::*;
use crate::game::{Field, FirstClick, Layout, Spec};

fn field(rows: &[&str]) -> Field {
    Field::with_layout(Layout::from_rows(rows).unwrap(), FirstClick::Safe)
}

fn at(row: u16, col: u16) -> Cell {
    Cell::new(row, col)
}

#[test]
fn the_largest_board_with_one_mine_opens_whole() {
    let layout = Layout::from_mines(Grid::new(1000, 1000).unwrap(), [at(500, 500)]).unwrap();
    let mut field = Field::with_layout(layout, FirstClick::Safe);
    field.play(Move::Open(at(0, 0)));
    assert_eq!((field.opened().len(), field.outcome()), (999_999, Some(Outcome::Won)));
}

#[test]
fn eleven_flags_on_ten_mines_leave_minus_one() {
    let mut field = Field::new(Spec::BEGINNER, FirstClick::Opening);
    for cell in field.grid().cells().take(11) {
        field.play(Move::Flag(cell));
    }
    assert_eq!(field.mines_left(), -1);
}

#[test]
fn a_flag_before_the_first_open_starts_nothing_and_stays() {
    let mut field = Field::new("4x1/1".parse().unwrap(), FirstClick::Safe);
    assert_eq!(first_open(&field, Move::Flag(at(0, 1))), None);
    field.play(Move::Flag(at(0, 1)));
    assert_eq!(first_open(&field, Move::Open(at(0, 1))), None);
    assert_eq!(first_open(&field, Move::Open(at(0, 0))), Some(at(0, 0)));
    field.lay(Layout::from_rows(&["...*"]).unwrap());
    field.play(Move::Open(at(0, 0)));
    assert_eq!(field.view().rows(), ["0F.."]);
}

#[test]
fn flagging_every_mine_does_not_win() {
    let mut field = field(&[".*."]);
    field.play(Move::Open(at(0, 0)));
    field.play(Move::Flag(at(0, 1)));
    assert_eq!(field.outcome(), None);
    field.play(Move::Open(at(0, 2)));
    assert_eq!(field.outcome(), Some(Outcome::Won));
}

#[test]
fn a_flag_protects_a_mine_and_a_question_mark_does_not() {
    let mut field = field(&[".*."]);
    field.play(Move::CycleMark(at(0, 1)));
    assert_eq!(field.play(Move::OpenOrChord(at(0, 1))), Played::Nothing);
    assert_eq!(field.play(Move::CycleMark(at(0, 1))), Played::Marked(Tile::Question));
    field.play(Move::Open(at(0, 1)));
    assert_eq!(field.outcome(), Some(Outcome::Lost));
    assert_eq!(field.play(Move::Open(at(0, 0))), Played::Nothing);
}

#[test]
fn a_flag_holds_back_the_flood_until_it_is_opened_or_chorded() {
    for release in [Move::Open(at(0, 1)), Move::Chord(at(0, 0))] {
        let mut field = field(&["....*"]);
        field.play(Move::Flag(at(0, 1)));
        field.play(Move::Open(at(0, 0)));
        assert_eq!(field.view().rows(), ["0F..."]);
        field.play(Move::Flag(at(0, 1)));
        field.play(release);
        assert_eq!(field.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn a_chord_needs_exactly_as_many_flags_as_the_number() {
    for (flags, expected) in [(1, Played::Nothing), (2, Played::Chorded), (3, Played::Nothing)] {
        let mut field = field(&["**.", "...", "..."]);
        field.play(Move::Open(at(1, 1)));
        for col in 0..flags {
            field.play(Move::Flag(at(0, col)));
        }
        assert_eq!(field.play(Move::Chord(at(1, 1))), expected, "{flags} flags");
    }
}

#[test]
fn a_chord_on_wrong_flags_sets_off_every_mine_and_opens_the_rest() {
    let mut field = field(&["*.*", "...", "..."]);
    for mv in
        [Move::Open(at(1, 1)), Move::Flag(at(2, 0)), Move::Flag(at(2, 2)), Move::Chord(at(1, 1))]
    {
        field.play(mv);
    }
    assert_eq!(field.view().rows(), ["*2*", "121", "F0F"]);
    assert_eq!(field.outcome(), Some(Outcome::Lost));
}

/// The slow twin of the flood: sweep the whole board until nothing changes.
fn open_by_sweeping(layout: &Layout, flagged: Cell, start: Cell) -> Vec<Cell> {
    let grid = layout.grid();
    let is_zero = |cell: Cell| !layout.mines().any(|mine| mine.touches(cell));
    let mut open = vec![start];
    loop {
        let reached = |&cell: &Cell| {
            cell == start
                || cell != flagged
                    && open.iter().any(|&other| other.touches(cell) && is_zero(other))
        };
        let grown: Vec<_> = grid.cells().filter(reached).collect();
        if grown == open {
            return open;
        }
        open = grown;
    }
}

#[test]
fn the_flood_opens_what_sweeping_opens() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let grid = Grid::new(9, 7).unwrap();
    for _ in 0..100 {
        let layout =
            Layout::new(grid, grid.cells().map(|_| random.next_u64() % 10 == 0).collect()).unwrap();
        let (start, flagged) = (
            grid.cell(random.next_u64() as usize % 30),
            grid.cell(30 + random.next_u64() as usize % 30),
        );
        let mut field = Field::with_layout(layout.clone(), FirstClick::Safe);
        field.play(Move::Flag(flagged));
        field.play(Move::Open(start));
        let open: Vec<_> = grid.cells().filter(|&cell| !field.tile(cell).is_covered()).collect();
        assert_eq!(open, open_by_sweeping(&layout, flagged, start));
        assert!(field.opened().is_sorted_by_key(|opened| opened.distance));
    }
}
