//! The public API for authors of solvers.
//!
//! What is exported can never be taken back, so these types wrap the program's own and show little
//! of them. The insides stay free to change.

mod analysis;
mod boards;
mod game;
mod player;
mod position;
mod proof;

pub use analysis::Analysis;
pub use boards::{Benchmark, Boards};
pub use game::Game;
pub use player::{Player, Solver};
pub use position::Position;
pub use proof::{Proof, ProofStep};
