//! `minesweeper lab solver`.

mod compare;
mod duel;
mod experience;
mod fit;
mod learner;
mod settings;
mod speed;

use std::fs;
use std::io;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::cli::{Context, Failure};
use crate::solver::study::{Leaf, Network, logistic};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Score one setting of the solver, game by game, with much less noise than wins have
    Score(Box<compare::ScoreArgs>),
    /// Compare files of scores with the first one, game by game
    Compare(compare::CompareArgs),
    /// Compare settings quickly, by a deeper search of the guesses on which they differ
    Duel(duel::Args),
    /// Fit the networks of assets/solver/networks.json by self-play
    Fit(fit::Args),
    /// Time the exact chances and the hint for a file of positions
    Speed(speed::Args),
}

pub(super) fn run(args: Args, context: &Context) -> Result<(), Failure> {
    match args.command {
        Command::Score(args) => compare::score(&args, context),
        Command::Compare(args) => compare::compare(&args, context),
        Command::Duel(args) => duel::run(&args, context),
        Command::Fit(args) => fit::run(&args, context),
        Command::Speed(args) => speed::run(&args, context),
    }
}

fn leaf_value(network: &Network, leaf: &Leaf) -> f64 {
    leaf.features.map_or(1.0, |features| logistic(network.apply(&features)))
}

/// The chance of surviving a guess, and then winning.
fn expected_value(network: &Network, leaves: &[Leaf]) -> f64 {
    leaves.iter().map(|leaf| leaf.chance * leaf_value(network, leaf)).sum()
}

fn load<T: DeserializeOwned>(path: &Path) -> io::Result<T> {
    Ok(serde_json::from_slice(&fs::read(path)?)?)
}

fn save(path: &Path, value: &impl Serialize) -> io::Result<()> {
    fs::write(path, serde_json::to_string(value)? + "\n")
}
