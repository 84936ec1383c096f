//! A bot of one's own, measured against the built-in solver on the same boards.
//!
//! ```sh
//! cargo run --release --no-default-features --example bot
//! ```

use minesweeper::{Boards, Cell, FirstClick, Outcome, Player, Position, Problem, Solver};

const GAMES: u64 = 500;

/// Opens every safe cell, and otherwise the first of the cells with the lowest chance of a mine.
/// On an untouched board that is the top left corner, where the built-in solver starts too.
struct Cautious;

impl Player for Cautious {
    fn choose(&mut self, position: &Position) -> Vec<Cell> {
        let analysis = position.analyse().expect("a position of a real game is possible");
        if !analysis.safe().is_empty() {
            return analysis.safe().to_vec();
        }
        let risk = |&cell: &Cell| analysis.chance(cell).unwrap_or(1.0);
        let covered = position.grid().cells().filter(|&cell| position.is_covered(cell));
        covered.min_by(|one, other| risk(one).total_cmp(&risk(other))).into_iter().collect()
    }
}

fn main() -> Result<(), Problem> {
    let boards = Boards::new("intermediate".parse()?, FirstClick::Safe, 1);
    let ours = boards.benchmark(GAMES, || Cautious)?;
    let builtin = boards.benchmark(GAMES, Solver::default)?;
    for (name, benchmark) in [("Cautious", &ours), ("Built-in", &builtin)] {
        let [low, high] = benchmark.ci95().map(|rate| rate * 100.0);
        println!("{name}: {:.1} % ({low:.1} to {high:.1})", benchmark.win_rate() * 100.0);
    }
    let mut pairs = ours.outcomes().iter().zip(builtin.outcomes());
    if let Some(number) = pairs.position(|pair| pair == (&Outcome::Lost, &Outcome::Won)) {
        println!("The first board that only the built-in solver won is number {number}.");
    }
    Ok(())
}
