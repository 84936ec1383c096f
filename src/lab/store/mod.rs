//! `minesweeper lab store`.

use crate::cli::{Context, Failure};

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(super) fn run(_: Args, _: &Context) -> Result<(), Failure> {
    Err(crate::text::problem!("command-missing").into())
}
