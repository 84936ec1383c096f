//! Reads a screenshot with no options, as when it is pasted.

use super::picture::{Picture, check_size, decode};
use super::vision::{Hints, Reader, TaughtTiles};
use crate::game::Position;
use crate::store::Home;
use crate::text::Problem;

/// A reader that knows the tiles which the user has taught.
pub(crate) fn reader() -> Result<Reader, Problem> {
    let taught = Home::locate().ok().map(|home| TaughtTiles::load(home.data_folder()));
    Ok(Reader::new(taught.transpose()?.unwrap_or_default()))
}

pub(crate) fn read_picture(picture: &Picture) -> Result<Position, Problem> {
    check_size(picture.dimensions())?;
    let reading = reader()?.find(picture, Hints::default())?.sure()?;
    reading.position_of_level(reading.open_edges(false))
}

pub(crate) fn read_position(file: &[u8]) -> Result<Position, Problem> {
    read_picture(&decode(file)?)
}
