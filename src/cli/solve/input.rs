//! Turns a text into the position to solve.

use super::args::{Args, MineTotal};
use crate::cli::Context;
use crate::game::{Edges, Position};
use crate::notation::Diagram;
use crate::text::{Problem, phrase};

pub(super) fn read(bytes: &[u8], args: &Args, context: &Context) -> Result<Position, Problem> {
    let diagram = Diagram::read(bytes)?;
    if let (Some(stated), Some(MineTotal::Known(given))) = (diagram.mines, args.mines)
        && stated != given
    {
        context.warn(phrase!("notation-total-ignored", stated = stated));
    }
    let mut position = of_diagram(diagram, args.mines, args.open_edges.unwrap_or_default())?;
    position.first_click = args.first_click;
    Ok(position)
}

pub(super) fn of_diagram(
    diagram: Diagram,
    mines: Option<MineTotal>,
    open_edges: Edges,
) -> Result<Position, Problem> {
    let total = match mines {
        Some(MineTotal::Known(mines)) if open_edges.is_empty() => Some(diagram.total(Some(mines))?),
        None if open_edges.is_empty() => Some(diagram.total(None)?),
        _ => None,
    };
    let mut position = diagram.into_position(total)?;
    position.open_edges = open_edges;
    Ok(position)
}
