//! `minesweeper deal`.

use std::io::Write;

use serde::Serialize;

use super::options::BoardArgs;
use super::{Context, Failure};
use crate::deal::{self, Seed};
use crate::game::{Cell, Grid, Spec};
use crate::notation::{self, BoardCode};
use crate::text::{Problem, problem};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true)]
    start: Option<String>,
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Dealt {
    start: Cell,
    rows: Vec<String>,
    code: String,
}

pub(super) fn run(args: Args, context: &Context) -> Result<(), Failure> {
    let spec = args.board.spec()?.unwrap_or(Spec::BEGINNER);
    let rules = args.board.rules().unwrap_or_default();
    let start = match &args.start {
        Some(text) => parse_start(text, spec.grid()).map_err(Failure::Usage)?,
        None => spec.grid().centre(),
    };
    let first = Seed::first(args.board.seed);
    for index in 0..args.count {
        let layout = deal::deal(spec, rules, Seed { index, ..first }, start)?;
        let rows = layout.rows();
        if args.json {
            let code = BoardCode { layout, start: Some(start) }.to_string();
            context.print_json(&Dealt { start, rows, code })?;
        } else {
            let gap = if index == 0 { "" } else { "\n" };
            context.out().write_all(format!("{gap}{spec}\n{}\n", rows.join("\n")).as_bytes())?;
        }
    }
    Ok(())
}

fn parse_start(text: &str, grid: Grid) -> Result<Cell, Problem> {
    let cell = notation::narrow(text)
        .split_once(',')
        .and_then(|(row, col)| Some(Cell::new(row.trim().parse().ok()?, col.trim().parse().ok()?)));
    cell.filter(|&cell| grid.contains(cell)).ok_or_else(|| {
        problem!("deal-bad-start", text = text, row = grid.height() - 1, col = grid.width() - 1)
    })
}
