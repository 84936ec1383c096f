//! `minesweeper read`.

use super::{Context, Failure};

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args, _: &Context) -> Result<(), Failure> {
    Err(crate::text::problem!("command-missing").into())
}
