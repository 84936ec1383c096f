//! `minesweeper man-pages`, for those who make packages.

use std::fs;
use std::path::{Path, PathBuf};

use clap_mangen::Man;

use super::Failure;
use crate::text::problem;

#[derive(clap::Args)]
pub(super) struct Args {
    folder: PathBuf,
}

pub(super) fn run(args: Args, mut command: clap::Command) -> Result<(), Failure> {
    command.build();
    let mut commands = command.get_subcommands().filter(|it| !it.is_hide_set()).chain([&command]);
    commands.try_for_each(|command| write(command, &args.folder))
}

fn write(command: &clap::Command, folder: &Path) -> Result<(), Failure> {
    // Section 6 is for games.
    let page = Man::new(command.clone()).section("6");
    let written = fs::create_dir_all(folder).and_then(|()| page.generate_to(folder));
    written.map(drop).map_err(|error| {
        problem!("desktop-unwritable", file = folder, cause = error.to_string()).into()
    })
}
