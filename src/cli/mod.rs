//! The command line: one file a command.

mod bench;
mod bot;
mod context;
mod deal;
mod help;
mod options;
mod read;
mod records;
mod replay;
mod solve;
mod term;

use std::process::ExitCode;

use clap::{FromArgMatches, Parser, Subcommand};

use crate::text::Language;
pub(crate) use context::{Context, Failure};

#[derive(Parser)]
#[command(name = "minesweeper", version)]
struct Cli {
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Language>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Term(term::Args),
    Solve(solve::Args),
    Bench(bench::Args),
    Deal(deal::Args),
    Read(read::Args),
    Bot(bot::Args),
    Replay(replay::Args),
    Records(records::Args),
    #[cfg(feature = "lab")]
    #[command(subcommand)]
    Lab(crate::lab::Command),
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let matches = help::command(Language::English).get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let context = Context { language: cli.lang.unwrap_or_else(Language::of_system) };
    let result = match cli.command {
        Command::Term(args) => term::run(args, &context),
        Command::Solve(args) => solve::run(args, &context),
        Command::Bench(args) => bench::run(args, &context),
        Command::Deal(args) => deal::run(args, &context),
        Command::Read(args) => read::run(args, &context),
        Command::Bot(args) => bot::run(args, &context),
        Command::Replay(args) => replay::run(args, &context),
        Command::Records(args) => records::run(args, &context),
        #[cfg(feature = "lab")]
        Command::Lab(command) => crate::lab::run(command, &context),
    };
    context.finish(result)
}
