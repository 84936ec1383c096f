//! `minesweeper race`.

use std::path::PathBuf;

use super::{Context, Failure, replay};
use crate::window::{self, Start};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "FILE|ID")]
    game: PathBuf,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<(), Failure> {
    let ghost = replay::load(Some(&args.game), false, context)?;
    Ok(window::open(Start::Race(ghost), context.language)?)
}
