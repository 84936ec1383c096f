//! `minesweeper completions`.

use std::io::Write;

use super::{Context, Failure};

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

pub(super) fn run(
    args: Args,
    mut command: clap::Command,
    context: &Context,
) -> Result<(), Failure> {
    // The generator panics if it cannot write, as into a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "minesweeper", &mut script);
    Ok(context.out().write_all(&script)?)
}
