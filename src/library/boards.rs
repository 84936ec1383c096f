//! Numbered boards, and a player's results on them.

use std::sync::atomic::AtomicBool;

use super::{Player, Position};
use crate::deal::{DealRules, Seed, deal};
use crate::game::{Cell, FirstClick, Layout, Outcome, Spec, View};
use crate::sim::{self, Tally};
use crate::solver::{self, Advice, covered_cell};
use crate::text::{Problem, problem};

/// The endless run of boards that a seed stands for: those of `minesweeper deal` and `bench`.
///
/// A board depends on its number and on the first click, and is the same on every platform and in
/// every release. So players that start in the same cell get the same boards.
///
/// ```
/// use minesweeper::{Boards, Cell, FirstClick, Game, Move};
///
/// let boards = Boards::new("expert".parse()?, FirstClick::Opening, 7);
/// let start = Cell::new(3, 3);
/// let mut game = Game::new(boards.deal(0, start)?);
/// game.play(Move::Open(start));
/// assert_eq!(game.position().number(start), Some(0));
/// # Ok::<(), minesweeper::Problem>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Boards {
    spec: Spec,
    first_click: FirstClick,
    seed: u64,
}

/// How a player did on the first boards of a run.
///
/// ```
/// use minesweeper::{Boards, FirstClick, Outcome, Solver};
///
/// let boards = Boards::new("beginner".parse()?, FirstClick::Safe, 1);
/// let benchmark = boards.benchmark(200, Solver::default)?;
/// let [low, high] = benchmark.ci95();
/// assert!(0.8 < low && (low..high).contains(&benchmark.win_rate()));
///
/// let first_loss = benchmark.outcomes().iter().position(|&outcome| outcome == Outcome::Lost);
/// assert!(first_loss.is_some());
/// # Ok::<(), minesweeper::Problem>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Benchmark(Vec<Outcome>);

/// Lets the game loop drive an author's player, and checks each of its moves.
struct Checked<P>(P);

impl Boards {
    /// The run of `seed`, for this size and rule.
    pub fn new(spec: Spec, first_click: FirstClick, seed: u64) -> Self {
        Self { spec, first_click, seed }
    }

    /// The mines of the board with this number, counted from 0, for a first click at `start`.
    ///
    /// # Errors
    ///
    /// [`OutOfRange`](crate::ProblemKind::OutOfRange) if `start` is off the board.
    pub fn deal(self, number: u64, start: Cell) -> Result<Layout, Problem> {
        if !self.spec.grid().contains(start) {
            return Err(problem!(
                OutOfRange,
                "board-start-outside",
                row = start.row,
                col = start.col
            ));
        }
        deal(self.spec, self.rules(), Seed { run: self.seed, index: number }, start)
    }

    /// Plays the first `games` boards on all cores, with one new player for each.
    ///
    /// # Errors
    ///
    /// [`IllegalMove`](crate::ProblemKind::IllegalMove), naming the game, if the player chooses no
    /// cell or one that is not covered.
    pub fn benchmark<P: Player + Send>(
        self,
        games: u64,
        new_player: impl Fn() -> P + Sync,
    ) -> Result<Benchmark, Problem> {
        let states = sim::in_parallel(
            0..games,
            0,
            &AtomicBool::new(false),
            || (Checked(new_player()), Vec::new()),
            |(player, outcomes), index| {
                let seed = Seed { run: self.seed, index };
                let outcome =
                    sim::play(player, self.spec, self.rules(), seed, |_, _, cell| Some(cell));
                let outcome = outcome.map_err(|problem| sim::in_game(seed, problem))?;
                outcomes.push((index, outcome.unwrap_or(Outcome::Lost)));
                Ok(())
            },
        )?;
        let mut outcomes: Vec<_> = states.into_iter().flat_map(|(_, outcomes)| outcomes).collect();
        outcomes.sort_unstable_by_key(|&(index, _)| index);
        Ok(Benchmark(outcomes.into_iter().map(|(_, outcome)| outcome).collect()))
    }

    fn rules(self) -> DealRules {
        DealRules { first_click: self.first_click, ..DealRules::default() }
    }
}

impl Benchmark {
    /// By the number of the board.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.0
    }

    /// The share of the games that was won.
    pub fn win_rate(&self) -> f64 {
        self.tally().win_rate()
    }

    /// Wilson's 95 % interval for the win rate.
    pub fn ci95(&self) -> [f64; 2] {
        self.tally().ci95()
    }

    fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.0.iter().for_each(|&outcome| tally.count(outcome == Outcome::Won));
        tally
    }
}

impl<P: Player> solver::Player for Checked<P> {
    fn advise_on(&mut self, view: &View, opened: Option<&[Cell]>) -> Result<Advice, Problem> {
        let cells = self.0.choose(&Position(view.clone().into()));
        cells.iter().try_for_each(|&cell| covered_cell(view, cell).map(drop))?;
        match (cells.first(), opened) {
            (None, _) => Err(problem!(IllegalMove, "player-no-move")),
            (Some(&cell), None) => Ok(Advice::Guess { cell, risk: 0.0 }),
            (Some(_), Some(_)) => Ok(Advice::Safe(cells)),
        }
    }
}
