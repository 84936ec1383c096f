//! Reads a screenshot with no options, as when it is pasted.

use super::vision::{Reader, TaughtTiles};
use crate::store::Home;
use crate::text::Problem;
#[cfg(feature = "ecs")]
use {
    super::picture::{Picture, check_size, decode},
    super::vision::Hints,
    crate::game::Position,
};

/// A reader that knows the tiles which the user has taught.
pub(crate) fn reader() -> Result<Reader, Problem> {
    let taught = Home::locate().ok().map(|home| TaughtTiles::load(home.data_folder()));
    Ok(Reader::new(taught.transpose()?.unwrap_or_default()))
}

#[cfg(feature = "ecs")]
pub(crate) fn read_picture(picture: &Picture) -> Result<Position, Problem> {
    check_size(picture.dimensions())?;
    let reading = reader()?.find(picture, Hints::default())?.sure()?;
    reading.position_of_level(reading.open_edges(false))
}

#[cfg(feature = "ecs")]
pub(crate) fn read_position(file: &[u8]) -> Result<Position, Problem> {
    read_picture(&decode(file)?)
}
