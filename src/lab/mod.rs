//! The developers' tools: benchmarks, tuning and training. They are not part of the product.

mod archive;
mod learn;
mod luck;
mod proof;
mod solver;
mod store;
mod vision;
#[cfg(feature = "window")]
mod window;

use crate::cli::{Context, Failure};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Measure the puzzles and the coach
    #[command(subcommand)]
    Learn(learn::Command),
    /// Measure the proofs of hints, or print some to read
    Proof(proof::Args),
    /// Measure and tune the solver
    Solver(solver::Args),
    /// Time judging and redrawing under fair and strict luck, and finding the daily boards
    Luck,
    /// Measure the records file and the dealer
    Store(store::Args),
    /// Train and measure the screen reader
    Vision(vision::Args),
    /// Measure the window: start-up, sleep, frame costs and memory
    #[cfg(feature = "window")]
    Window,
}

pub(crate) fn run(command: Command, context: &Context) -> Result<(), Failure> {
    match command {
        Command::Learn(command) => learn::run(&command, context),
        Command::Proof(args) => proof::run(&args, context),
        Command::Solver(args) => solver::run(args, context),
        Command::Luck => luck::run(context),
        Command::Store(args) => store::run(args, context),
        Command::Vision(args) => vision::run(args, context),
        #[cfg(feature = "window")]
        Command::Window => window::run(),
    }
}
