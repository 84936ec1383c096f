//! Minesweeper for the desktop and the terminal, with a solver, replays and a screen bot.
//!
//! The product is the `minesweeper` program. As a library it offers the rules, the dealer, the solver
//! and a test bench for other solvers, which need no Bevy and no C compiler:
//!
//! ```toml
//! minesweeper = { version = "0.2", default-features = false }
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | `cli` | The program without its window, and `run`, which starts it |
//! | `ecs` | That, and the module `ecs`, which plays the game inside your own Bevy app |
//! | `window`, the default | Those, and the program's window |
//!
//! # Ask about a position
//!
//! A [`Position`] is what a player sees. It has an [`Analysis`], with the certain cells and exact
//! chances, and a [`Proof`] that a person can follow.
//!
//! ```
//! use minesweeper::{Cell, Position};
//!
//! let position: Position = "5x3/3
//!     01...
//!     01...
//!     012..".parse()?;
//!
//! let analysis = position.analyse()?;
//! assert_eq!(analysis.safe(), [Cell::new(0, 2)]);
//! assert_eq!(analysis.chance(Cell::new(1, 4)), Some(0.25));
//!
//! for step in position.proof().expect("a cell is safe").steps {
//!     println!("{}: {}", step.pattern, step.text);
//! }
//! # Ok::<(), minesweeper::Problem>(())
//! ```
//!
//! # Deal and play
//!
//! [`Boards`] deals a [`Layout`] from a seed, a [`Game`] applies the rules to it, and the [`Solver`]
//! gives [`Advice`].
//!
//! ```
//! use minesweeper::{Boards, Cell, FirstClick, Game, Move, Solver};
//!
//! let start = Cell::new(3, 3);
//! let layout = Boards::new("expert".parse()?, FirstClick::Opening, 1).deal(0, start)?;
//! let (mut game, mut solver) = (Game::new(layout), Solver::default());
//! game.play(Move::Open(start));
//! while game.outcome().is_none() {
//!     for cell in solver.advise(&game.position())?.cells() {
//!         game.play(Move::Open(cell));
//!     }
//! }
//! println!("{:?}\n{}", game.outcome(), game.position());
//! # Ok::<(), minesweeper::Problem>(())
//! ```
//!
//! # Measure your own solver
//!
//! Implement [`Player`], and [`Boards::benchmark`] plays it on all cores. `examples/bot.rs` compares
//! one with the built-in solver. A solver in another language can use `minesweeper bench --player`.
//!
//! ```
//! use minesweeper::{Boards, Cell, FirstClick, Player, Position};
//!
//! /// Opens the safe cells, and otherwise the first that may be safe.
//! struct Hasty;
//!
//! impl Player for Hasty {
//!     fn choose(&mut self, position: &Position) -> Vec<Cell> {
//!         let analysis = position.analyse().expect("a real game is possible");
//!         let may_be_safe = |cell: &Cell| position.is_covered(*cell) && !analysis.mined().contains(cell);
//!         match analysis.safe() {
//!             [] => position.grid().cells().filter(may_be_safe).take(1).collect(),
//!             safe => safe.to_vec(),
//!         }
//!     }
//! }
//!
//! let boards = Boards::new("beginner".parse()?, FirstClick::Safe, 1);
//! assert!(boards.benchmark(100, || Hasty)?.win_rate() > 0.6);
//! # Ok::<(), minesweeper::Problem>(())
//! ```
//!
//! # Errors
//!
//! Every error is a [`Problem`]. It displays as a sentence that names the cause, and has a
//! [`ProblemKind`] to match on.

// Smaller builds leave out the callers of some code; the default build judges what is unused.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod art;
#[cfg(feature = "cli")]
mod atomic_file;
#[cfg(feature = "cli")]
mod bot;
mod cancel;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod daily;
mod deal;
#[cfg(feature = "ecs")]
pub mod ecs;
mod game;
#[cfg(feature = "lab")]
mod lab;
#[cfg(feature = "cli")]
mod learn;
mod library;
mod luck;
mod notation;
#[cfg(feature = "cli")]
mod replay;
#[cfg(feature = "cli")]
mod session;
mod sim;
mod solver;
#[cfg(feature = "ecs")]
mod sound;
#[cfg(feature = "cli")]
mod store;
#[cfg(feature = "cli")]
mod terminal;
mod text;
#[cfg(feature = "cli")]
mod transfer;
#[cfg(feature = "window")]
mod window;

#[cfg(feature = "cli")]
pub use cli::run;
pub use game::{Cell, FirstClick, Grid, Layout, Move, Opened, Outcome, Spec};
pub use library::{Analysis, Benchmark, Boards, Game, Player, Position, Proof, ProofStep, Solver};
pub use solver::{Advice, Effort, Strategy};
pub use text::{Problem, ProblemKind};
