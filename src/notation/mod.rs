//! Positions and layouts as people type, paste and save them.
//!
//! Files, pastes and requests all go the same way: `encoding` makes text of the bytes, `dialects`
//! rewrites other programs' notations in ours, `board_text` finds the rows, and `ambiguity` refuses
//! what could mean two things.

mod ambiguity;
mod board_text;
mod code;
mod dialects;
mod encoding;
mod file;
mod layout;
mod line;
pub(crate) mod mbf;
mod pasted;
mod position;
mod tatham;
#[cfg(test)]
mod tests;

pub(crate) use code::BoardCode;
pub(crate) use encoding::{decode, is_binary, lines, narrow};
pub(crate) use file::{at_byte, at_line, in_file, read_file};
pub(crate) use pasted::Pasted;
pub(crate) use position::{Diagram, position_text};
#[cfg(test)]
pub(crate) use {layout::layout, position::position};
