//! `minesweeper solve`: what can be known about a position, and the best move in it.

mod answer;
mod args;
mod drawing;
mod stream;

use super::{Context, Failure};
use crate::solver::Solver;
use crate::{bot, notation};
use answer::Answer;
pub(super) use args::Args;

pub(super) fn run(args: Args, context: &Context) -> Result<(), Failure> {
    if args.stream {
        return stream::run(&args, context);
    }
    let path = args.file.as_deref();
    let bytes = notation::read_file(path)?;
    let in_file = |problem| notation::in_file(path, problem);
    let read = if bot::is_image(&bytes) { bot::read_position } else { notation::position };
    let mut view = read(&bytes, args.mines).map_err(in_file)?;
    view.first_click = args.first_click;
    let answer =
        Answer::of(&view, &mut Solver::new(args.strategy, args.effort)).map_err(in_file)?;
    if args.json {
        context.print_json(&answer)?;
    } else {
        drawing::print(&view, &answer, args.chances, context)?;
    }
    Ok(())
}
