//! `minesweeper solve`: what can be known about a position, and the best move in it.

mod answer;
mod args;
mod drawing;
mod explanation;
mod input;
mod stream;

use super::search_bar::SearchBar;
use super::{Context, Failure};
use crate::notation;
use crate::solver::Solver;
use answer::Answer;
pub(super) use args::Args;

pub(super) fn run(args: Args, context: &Context) -> Result<(), Failure> {
    if args.stream {
        return stream::run(&args, context);
    }
    let path = args.file.as_deref();
    let bytes = notation::read_file(path)?;
    let in_file = |problem| notation::in_file(path, problem);
    let position = input::read(&bytes, &args, context).map_err(in_file)?;
    let bar = SearchBar::new(context.language);
    let mut solver = Solver::new(args.strategy, args.effort).reporting_to(bar.reporter());
    let answer = Answer::of(&position, &mut solver, args.explain).map_err(in_file)?;
    drop(bar);
    if args.json {
        context.print_json(&answer)?;
    } else {
        drawing::print(&position, answer, args.chances, context)?;
    }
    Ok(())
}
