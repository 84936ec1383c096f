//! `minesweeper daily`.

use jiff::civil::Date;
use serde_json::json;

use super::{Context, Failure, play, term};
use crate::daily;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = daily::parse_date)]
    date: Option<Date>,
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args, context: &Context) -> Result<(), Failure> {
    let date = args.date.unwrap_or_else(daily::today);
    if !args.json {
        return play::run(term::Args::daily(date), false, context);
    }
    let board = daily::board(date);
    Ok(context.print_json(&json!({
        "date": date.to_string(),
        "start": board.start,
        "code": board.to_string(),
        "board": board.layout.spec(),
    }))?)
}
