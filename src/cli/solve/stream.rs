//! `solve --stream`: one JSON request a line in, one JSON answer a line out.

use std::collections::HashMap;
use std::io::{self, BufRead, Read};

use serde::{Deserialize, Deserializer};

use super::args::MineTotal;
use super::{Answer, Args, input};
use crate::cli::{Context, Failure};
use crate::game::{Edges, FirstClick, Position};
use crate::notation::Diagram;
use crate::solver::{Effort, Solver, Strategy};
use crate::text::{Problem, problem};

const LONGEST_LINE_MB: usize = 32;

/// What a request leaves out comes from the command line.
#[derive(Deserialize)]
struct Request {
    rows: Vec<String>,
    #[serde(default, deserialize_with = "null_as_unknown")]
    mines: Option<MineTotal>,
    open_edges: Option<Edges>,
    first_click: Option<FirstClick>,
    strategy: Option<Strategy>,
    effort: Option<Effort>,
    explain: Option<bool>,
}

fn null_as_unknown<'de, D: Deserializer<'de>>(value: D) -> Result<Option<MineTotal>, D::Error> {
    Ok(Some(Option::deserialize(value)?.map_or(MineTotal::Unknown, MineTotal::Known)))
}

impl Request {
    fn position(&self, args: &Args) -> Result<Position, Problem> {
        let open_edges = self.open_edges.or(args.open_edges).unwrap_or_default();
        let diagram = Diagram::of_rows(&self.rows)?;
        let mut position = input::of_diagram(diagram, self.mines.or(args.mines), open_edges)?;
        position.first_click = self.first_click.unwrap_or(args.first_click);
        Ok(position)
    }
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
    let strategy = request.strategy.unwrap_or(args.strategy);
    let effort = request.effort.unwrap_or(args.effort);
    let solver = solvers.entry((strategy, effort)).or_insert_with(|| Solver::new(strategy, effort));
    Answer::of(&request.position(args)?, solver, request.explain.unwrap_or(args.explain))
}
