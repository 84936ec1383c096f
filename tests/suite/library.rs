//! The public API, where its examples do not reach.

use minesweeper::{
    Boards, Cell, FirstClick, Layout, Outcome, Player, Position, ProblemKind, Solver,
};
use serde_json::Value;

use crate::program::Program;

fn boards() -> Boards {
    Boards::new("9x9/18".parse().unwrap(), FirstClick::Safe, 4)
}

#[test]
fn the_library_deals_and_wins_the_boards_that_the_commands_do() {
    let lines = |command: &str| -> Vec<Value> {
        let line = format!("{command} 9x9/18 --first-click safe --seed 4 --json");
        let run = Program::new().run(&line.split(' ').collect::<Vec<_>>(), "");
        run.out.lines().map(|line| line.parse().unwrap()).collect()
    };
    let dealt = lines("deal --count 3 --start 0,0");
    let rows: Vec<String> = serde_json::from_value(dealt[2]["rows"].clone()).unwrap();
    assert_eq!(boards().deal(2, Cell::new(0, 0)), Layout::from_rows(&rows));

    let games = lines("bench --each --games 30");
    let outcome = |game: &Value| if game["won"] == true { Outcome::Won } else { Outcome::Lost };
    let outcomes: Vec<_> = games[..30].iter().map(outcome).collect();
    assert!(outcomes.contains(&Outcome::Won) && outcomes.contains(&Outcome::Lost));
    assert_eq!(boards().benchmark(30, Solver::default).unwrap().outcomes(), outcomes);
}

#[test]
fn a_move_that_can_open_nothing_is_an_error_that_names_the_game() {
    struct Stubborn(Option<Cell>);
    impl Player for Stubborn {
        fn choose(&mut self, _: &Position) -> Vec<Cell> {
            self.0.into_iter().collect()
        }
    }
    for cell in [None, Some(Cell::new(0, 0)), Some(Cell::new(9, 0))] {
        let problem = boards().benchmark(1, || Stubborn(cell)).unwrap_err();
        assert_eq!(problem.kind(), ProblemKind::IllegalMove);
        assert!(problem.to_string().starts_with("Game 0 of seed 4"), "{problem}");
    }
}

#[test]
fn a_cell_off_the_board_is_never_a_panic() {
    let (position, far): (Position, _) = ("1.\n..".parse().unwrap(), Cell::new(u16::MAX, 1));
    assert_eq!((position.number(far), position.is_covered(far)), (None, false));
    assert_eq!(
        (position.neighbours(far).count(), position.analyse().unwrap().chance(far)),
        (0, None)
    );
    assert_eq!(boards().deal(0, far).unwrap_err().kind(), ProblemKind::OutOfRange);
}

#[test]
fn every_way_to_misspell_a_position_has_a_kind() {
    for text in
        ["", "hello", "1..\n..", "1.\n.9", "\0\0\0", "*.\n..", "3x3/1\n1.\n..", "2x2/9\n1.\n.."]
    {
        let kind = text.parse::<Position>().unwrap_err().kind();
        assert!(matches!(kind, ProblemKind::Unreadable | ProblemKind::OutOfRange), "{text:?}");
    }
}
