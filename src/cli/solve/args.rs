//! The options of `solve`.

use std::path::PathBuf;

use crate::game::FirstClick;
use crate::solver::{Effort, Strategy};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    pub mines: Option<usize>,
    #[arg(long, value_name = "RULE", ignore_case = true, default_value = "opening")]
    pub first_click: FirstClick,
    #[arg(long, value_name = "S", ignore_case = true, default_value = "best")]
    pub strategy: Strategy,
    #[arg(long, value_name = "E", ignore_case = true, default_value = "normal")]
    pub effort: Effort,
    #[arg(long, conflicts_with_all = ["json", "stream"])]
    pub chances: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long, conflicts_with = "file")]
    pub stream: bool,
}
