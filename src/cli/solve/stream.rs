//! `solve --stream`: one JSON request a line in, one JSON answer a line out.

use std::collections::HashMap;
use std::io::{self, BufRead, Read};

use serde::Deserialize;

use super::{Answer, Args};
use crate::cli::{Context, Failure};
use crate::game::{FirstClick, View};
use crate::solver::{Effort, Solver, Strategy};
use crate::text::{Problem, problem};

const LONGEST_LINE_MB: usize = 32;

/// What a request leaves out comes from the command line.
#[derive(Deserialize)]
struct Request {
    rows: Vec<String>,
    mines: Option<usize>,
    first_click: Option<FirstClick>,
    strategy: Option<Strategy>,
    effort: Option<Effort>,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<(), Failure> {
    let unreadable = |error: io::Error| problem!("stream-unreadable", cause = error.to_string());
    let limit = LONGEST_LINE_MB << 20;
    let mut input = io::stdin().lock();
    let mut solvers = HashMap::new();
    let mut line = Vec::new();
    loop {
        line.clear();
        let length = input.by_ref().take(limit as u64 + 1).read_until(b'\n', &mut line);
        let request = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
        let answer = match length.map_err(unreadable)? {
            0 => return Ok(()),
            length if length > limit && !line.ends_with(b"\n") => {
                input.skip_until(b'\n').map_err(unreadable)?;
                Err(problem!("stream-too-long", limit = LONGEST_LINE_MB))
            }
            _ if request.is_empty() => continue,
            _ => answer(request, args, &mut solvers),
        };
        match answer {
            Ok(answer) => context.print_json(&answer)?,
            Err(problem) => {
                context.print_json(&serde_json::json!({ "error": problem.to_string() }))?
            }
        }
    }
}

fn answer(
    line: &[u8],
    args: &Args,
    solvers: &mut HashMap<(Strategy, Effort), Solver>,
) -> Result<Answer, Problem> {
    let request: Request = serde_json::from_slice(line)
        .map_err(|error| problem!("stream-request", cause = error.to_string()))?;
    let mut view = View::from_rows(&request.rows, request.mines.or(args.mines))?;
    view.first_click = request.first_click.unwrap_or(args.first_click);
    let strategy = request.strategy.unwrap_or(args.strategy);
    let effort = request.effort.unwrap_or(args.effort);
    let solver = solvers.entry((strategy, effort)).or_insert_with(|| Solver::new(strategy, effort));
    Answer::of(&view, solver)
}
