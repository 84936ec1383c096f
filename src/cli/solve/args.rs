//! The options of `solve`.

use std::path::PathBuf;
use std::str::FromStr;

use crate::cli::options::ForceArg;
use crate::cli::read::HintArgs;
use crate::game::{Edges, FirstClick};
use crate::solver::{Effort, Strategy};
use crate::text::{Problem, problem};

#[derive(clap::Args)]
pub(in crate::cli) struct Args {
    pub file: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    pub mines: Option<MineTotal>,
    #[arg(long, value_name = "SIDES")]
    pub open_edges: Option<Edges>,
    #[command(flatten)]
    pub hints: HintArgs,
    #[arg(long, value_name = "OUT.png", conflicts_with = "stream")]
    pub annotate: Option<PathBuf>,
    #[command(flatten)]
    pub force: ForceArg,
    #[arg(long, value_name = "RULE", ignore_case = true, default_value = "opening")]
    pub first_click: FirstClick,
    #[arg(long, value_name = "S", ignore_case = true, default_value = "best")]
    pub strategy: Strategy,
    #[arg(long, value_name = "E", ignore_case = true, default_value = "normal")]
    pub effort: Effort,
    #[arg(long, conflicts_with_all = ["json", "stream"])]
    pub chances: bool,
    #[arg(long)]
    pub explain: bool,
    #[arg(long)]
    pub json: bool,
    #[arg(long, conflicts_with = "file")]
    pub stream: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::cli) enum MineTotal {
    Known(usize),
    Unknown,
}

impl FromStr for MineTotal {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        if text.eq_ignore_ascii_case("unknown") {
            return Ok(Self::Unknown);
        }
        text.parse().map(Self::Known).map_err(|_| problem!("solve-bad-mines"))
    }
}
