//! `minesweeper solve`: what can be known about a position, and the best move in it.

mod drawing;
mod stream;

use std::path::PathBuf;

use serde::Serialize;

use super::{Context, Failure};
use crate::bot;
use crate::game::{Cell, FirstClick, View};
use crate::notation;
use crate::solver::{Effort, Solver, Strategy, analyse};
use crate::text::Problem;

#[derive(clap::Args)]
pub(super) struct Args {
    file: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
    #[arg(long, value_name = "RULE", ignore_case = true, default_value = "opening")]
    first_click: FirstClick,
    #[arg(long, value_name = "S", ignore_case = true, default_value = "best")]
    strategy: Strategy,
    #[arg(long, value_name = "E", ignore_case = true, default_value = "normal")]
    effort: Effort,
    #[arg(long, conflicts_with_all = ["json", "stream"])]
    chances: bool,
    #[arg(long)]
    json: bool,
    #[arg(long, conflicts_with = "file")]
    stream: bool,
}

#[derive(Serialize)]
struct Answer {
    width: u16,
    height: u16,
    mines: usize,
    safe: Vec<Cell>,
    mined: Vec<Cell>,
    probability: Vec<Vec<Option<f64>>>,
    best: Option<Cell>,
    exact: bool,
}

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

impl Answer {
    fn of(view: &View, solver: &mut Solver) -> Result<Self, Problem> {
        let analysis = analyse(view)?;
        let best = match analysis.safe.first() {
            Some(&cell) if solver.opens_every_safe_cell() => Some(cell),
            _ => solver.advise(view)?.cells().into_iter().min(),
        };
        let grid = view.grid();
        let chances = view.tiles().iter().zip(analysis.chances);
        let chances: Vec<_> =
            chances.map(|(tile, chance)| tile.is_covered().then_some(chance)).collect();
        Ok(Self {
            width: grid.width(),
            height: grid.height(),
            mines: view.spec().mines(),
            safe: analysis.safe,
            mined: analysis.mined,
            probability: chances.chunks(grid.width().into()).map(<[_]>::to_vec).collect(),
            best,
            exact: analysis.exact,
        })
    }

    fn chance(&self, cell: Cell) -> Option<f64> {
        self.probability[usize::from(cell.row)][usize::from(cell.col)]
    }
}
