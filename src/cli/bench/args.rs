//! The options of `bench`.

use crate::cli::options::{BoardArgs, count, count_up_to};
use crate::solver::{Effort, ExternalPlayer, Strategy};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    #[command(flatten)]
    pub board: BoardArgs,
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = count)]
    pub games: u64,
    #[arg(long, value_name = "N", default_value_t = 0, requires = "seed")]
    pub from: u64,
    #[arg(long, value_name = "S", ignore_case = true, default_value = "best")]
    pub strategy: Strategy,
    #[arg(long, value_name = "E", ignore_case = true, default_value = "normal")]
    pub effort: Effort,
    #[arg(long, value_name = "COMMAND")]
    pub player: Option<String>,
    #[arg(
        long,
        value_name = "SECONDS",
        requires = "player",
        default_value_t = ExternalPlayer::DEFAULT_TIMEOUT.as_secs(),
        value_parser = count,
    )]
    pub timeout: u64,
    #[arg(long, value_name = "N", value_parser = count_up_to::<u16, 1024>)]
    pub threads: Option<u16>,
    #[arg(long)]
    pub each: bool,
    #[arg(long)]
    pub json: bool,
}
