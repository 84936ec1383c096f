//! Reads and plays other Minesweeper programs from the screen.

pub(crate) mod desktop;
pub(crate) mod driver;
mod picture;
#[cfg(test)]
mod test_pictures;
pub(crate) mod vision;

use crate::game::{FirstClick, Grid, Spec, Tile, View};
use crate::store::Home;
use crate::text::{Problem, problem};
pub(crate) use picture::{Picture, Rect, decode, is_image, save};
use vision::{Hints, Reader, Seen, TaughtTiles};

/// A reader that knows the tiles which the user has taught.
pub(crate) fn reader() -> Result<Reader, Problem> {
    let taught = Home::locate().ok().map(|home| TaughtTiles::load(home.data_folder()));
    Ok(Reader::new(taught.transpose()?.unwrap_or_default()))
}

/// The board in a screenshot. The mines that a lost game shows come as flags, as they do in text.
pub(crate) fn read_tiles(bytes: &[u8]) -> Result<(Grid, Vec<Tile>), Problem> {
    let reading = reader()?.find(&decode(bytes)?, Hints::default())?.sure()?;
    let tile = |seen: &Seen| if seen.is_mine() { Tile::Flagged } else { seen.tile() };
    Ok((reading.grid(), reading.seen.iter().map(tile).collect()))
}

pub(crate) fn read_position(bytes: &[u8], mines: Option<usize>) -> Result<View, Problem> {
    let (grid, tiles) = read_tiles(bytes)?;
    Ok(View::new(spec(grid, mines)?, FirstClick::default(), tiles))
}

/// Without `mines`, the size must be a standard level's.
fn spec(grid: Grid, mines: Option<usize>) -> Result<Spec, Problem> {
    let unknown = || problem!("read-no-total", width = grid.width(), height = grid.height());
    mines.map_or_else(|| Spec::standard(grid).ok_or_else(unknown), |mines| Spec::new(grid, mines))
}
