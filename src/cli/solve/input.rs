//! Turns a file into the position to solve.

use super::args::{Args, MineTotal};
use crate::game::Position;
use crate::text::Problem;
use crate::{bot, notation};

pub(super) fn read(bytes: &[u8], args: &Args) -> Result<Position, Problem> {
    let open_edges = args.open_edges.unwrap_or_default();
    let read = if bot::is_image(bytes) { bot::read_position } else { notation::position };
    let mut position = match args.mines {
        Some(MineTotal::Known(mines)) if open_edges.is_empty() => read(bytes, Some(mines))?.into(),
        None if open_edges.is_empty() => read(bytes, None)?.into(),
        _ => {
            let view = read(bytes, Some(0))?;
            Position::new(view.grid(), view.tiles().to_vec(), None)?
        }
    };
    (position.open_edges, position.first_click) = (open_edges, args.first_click);
    Ok(position)
}
