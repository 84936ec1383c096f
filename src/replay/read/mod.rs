//! Other programs' files, told apart by their content.
//!
//! Few of the formats have a signature, so each says whether a file could be one of its own. The
//! first that then reads it wins, and if none does, the first one's complaint is the error.

mod avf;
mod bytes;
mod evf;
mod mvf;
mod rawvf;
mod rmv;
mod track;

use super::Replay;
use crate::game::{Controls, Grid};
use crate::notation::{at_byte, is_binary, mbf};
use crate::text::{Problem, problem};
use track::Track;

struct Format {
    name: &'static str,
    could_be: fn(&[u8]) -> bool,
    read: fn(&[u8]) -> Result<Replay, Problem>,
}

const FORMATS: [Format; 9] = [
    Format { name: "MBF", could_be: |file| mbf::read(file).is_ok(), read: read_board },
    Format { name: "RMV", could_be: rmv::could_be, read: rmv::read },
    Format { name: "MVF", could_be: mvf::has_header, read: mvf::read },
    Format { name: "RAWVF", could_be: rawvf::could_be, read: rawvf::read },
    Format { name: "AVF", could_be: avf::could_be, read: avf::read },
    Format { name: "EVF", could_be: evf::could_be, read: evf::read },
    Format { name: "MVF", could_be: mvf::could_be_stripped, read: mvf::read_stripped },
    Format { name: "MVF", could_be: mvf::could_be_early, read: mvf::read_early },
    Format { name: "MBF", could_be: could_be_board, read: read_board },
];

/// Reads an EVF, AVF, RMV, MVF or RAWVF replay, or an MBF board as a game without moves.
pub(crate) fn read(file: &[u8]) -> Result<Replay, Problem> {
    let mut complaint = None;
    for format in FORMATS.iter().filter(|format| (format.could_be)(file)) {
        match (format.read)(file) {
            Ok(replay) => return Ok(replay),
            Err(cause) => complaint.get_or_insert_with(|| {
                problem!("replay-in-format", format = format.name, cause = cause)
            }),
        };
    }
    Err(complaint.unwrap_or_else(|| at_byte(0, problem!("replay-unknown"))))
}

/// Whether the first few mines would lie on the board.
fn could_be_board(file: &[u8]) -> bool {
    let &[width, height, high, low, ref mines @ ..] = file else { return false };
    let total = usize::from(u16::from_be_bytes([high, low]));
    is_binary(file)
        && Grid::new(width.into(), height.into()).is_ok_and(|grid| total < grid.area())
        && mines.len() < 2 * total + 16
        && mines.chunks_exact(2).take(16).all(|mine| mine[0] < width && mine[1] < height)
}

fn read_board(file: &[u8]) -> Result<Replay, Problem> {
    Ok(Track::new(mbf::read(file)?, Controls::default(), 1).finish(""))
}

#[cfg(test)]
mod samples;
#[cfg(test)]
mod tests;
