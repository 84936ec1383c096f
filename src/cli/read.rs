//! `minesweeper read`.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::{Context, Failure};
use crate::bot::vision::{Hints, TileLabel, annotate};
use crate::bot::{self, Rect};
use crate::game::{Grid, Spec};
use crate::notation::{in_file, narrow, read_file};
use crate::store::Home;
use crate::text::{Problem, problem};

/// Where the board is, for when it is not found unaided.
#[derive(clap::Args)]
pub(super) struct HintArgs {
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT")]
    area: Option<String>,
    #[arg(long, value_name = "WIDTHxHEIGHT")]
    size: Option<String>,
}

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(value_name = "IMAGE")]
    image: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
    #[command(flatten)]
    hints: HintArgs,
    #[arg(long, value_name = "ROW,COL=TILE")]
    teach: Vec<String>,
    #[arg(long, value_name = "OUT.png")]
    annotate: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

fn parse_size(text: &str) -> Result<Grid, Problem> {
    let sides: Result<Vec<_>, _> = text.split(['x', 'X', '×']).map(|n| n.trim().parse()).collect();
    match sides.as_deref() {
        Ok(&[width, height]) => Grid::new(width, height),
        _ => Err(problem!("read-bad-size", text = text)),
    }
}

impl HintArgs {
    pub fn parse(&self) -> Result<Hints, Failure> {
        let area = self.area.as_deref().map(|text| narrow(text).parse::<Rect>()).transpose();
        let size = self.size.as_deref().map(|text| parse_size(&narrow(text))).transpose();
        Ok(Hints { area: area.map_err(Failure::Usage)?, size: size.map_err(Failure::Usage)? })
    }
}

pub(super) fn run(args: Args, context: &Context) -> Result<(), Failure> {
    let hints = args.hints.parse()?;
    let labels: Result<Vec<TileLabel>, _> =
        args.teach.iter().map(|text| narrow(text).parse()).collect();
    let labels = labels.map_err(Failure::Usage)?;
    let path = args.image.as_deref();
    let named = |problem| in_file(path, problem);
    let picture = bot::decode(&read_file(path)?).map_err(named)?;
    let mut reader = bot::reader()?;
    let mut reading = reader.find(&picture, hints).map_err(named)?;
    if !labels.is_empty() {
        for label in labels {
            reader.teach(&picture, reading.lattice, label)?;
        }
        reader.taught.save(Home::locate()?.data_folder())?;
        reading = reader.read(&picture, reading.lattice);
    }
    if let Some(out) = &args.annotate {
        bot::save(&annotate(&picture, &reading), out)?;
    }
    let reading = reading.sure().map_err(named)?;
    let (grid, rows) = (reading.grid(), reading.rows());
    let spec = args.mines.map(|mines| Spec::new(grid, mines)).transpose()?;
    if args.json {
        let Rect { x, y, width, height } = reading.lattice.area();
        let area = json!([x, y, width, height]);
        context.print_json(
            &json!({"width": grid.width(), "height": grid.height(), "rows": rows, "area": area}),
        )?;
    } else {
        let header = spec.map(|spec| format!("{spec}\n")).unwrap_or_default();
        writeln!(context.out(), "{header}{}", rows.join("\n"))?;
    }
    Ok(())
}
