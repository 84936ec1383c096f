//! Reads and plays other Minesweeper programs from the screen.

pub(crate) mod desktop;
pub(crate) mod driver;
mod picture;
mod screenshot;
#[cfg(test)]
mod test_pictures;
pub(crate) mod vision;

pub(crate) use desktop::{Key, KeyCombo};
pub(crate) use picture::{Picture, Rect, decode, is_image, save};
#[cfg(feature = "ecs")]
pub(crate) use screenshot::Screenshot;
pub(crate) use screenshot::reader;
