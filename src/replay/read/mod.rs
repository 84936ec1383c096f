//! Other programs' files, told apart by their content.
//!
//! Few of the formats have a signature, so each says whether a file could be one of its own. The
//! first that then reads it wins, and if none does, the error comes from the first that recognises it.

mod avf;
mod bytes;
mod evf;
mod mvf;
mod rawvf;
mod rmv;
mod track;

use super::Replay;
use crate::game::{Controls, Grid};
use crate::notation::{at_byte, decode, is_binary, mbf};
use crate::text::{Problem, problem};
use track::Track;

struct Format {
    name: &'static str,
    could_be: fn(&[u8]) -> bool,
    /// Whether a file that could be of this format, but does not read, is a damaged one.
    is_recognisable: fn(&[u8]) -> bool,
    read: fn(&[u8]) -> Result<Replay, Problem>,
}

const fn format(
    name: &'static str,
    could_be: fn(&[u8]) -> bool,
    is_recognisable: fn(&[u8]) -> bool,
    read: fn(&[u8]) -> Result<Replay, Problem>,
) -> Format {
    Format { name, could_be, is_recognisable, read }
}

const FORMATS: [Format; 10] = [
    format("MBF", |file| mbf::read(file).is_ok(), |_| true, read_board),
    format("RMV", rmv::could_be, |_| true, rmv::read),
    format("MVF", mvf::has_header, |_| true, mvf::read),
    format("RAWVF", rawvf::could_be, |_| true, rawvf::read),
    format("AVF", avf::could_be, avf::has_summary, avf::read),
    format("EVF", evf::could_be, evf::has_sound_header, evf::read),
    format("MVF", mvf::could_be_stripped, |_| false, mvf::read_stripped),
    format("MVF", mvf::could_be_early, |_| false, mvf::read_early),
    format("MBF", could_be_board, |_| true, read_board),
    format("MBF", |file| hex_bytes(file).is_some(), |_| true, read_hex_board),
];

/// Reads an EVF, AVF, RMV, MVF or RAWVF replay, or an MBF board as a game without moves.
pub(crate) fn read(file: &[u8]) -> Result<Replay, Problem> {
    let mut complaint = None;
    for format in FORMATS.iter().filter(|format| (format.could_be)(file)) {
        match (format.read)(file) {
            Ok(replay) => return Ok(replay),
            Err(cause) if complaint.is_none() && (format.is_recognisable)(file) => {
                complaint = Some(problem!("replay-in-format", format = format.name, cause = cause));
            }
            Err(_) => {}
        }
    }
    if evf::is_set(file) {
        return Err(problem!("replay-evfs"));
    }
    Err(complaint.unwrap_or_else(|| at_byte(0, problem!("replay-unknown"))))
}

fn hex_bytes(file: &[u8]) -> Option<Vec<u8>> {
    (!is_binary(file)).then(|| mbf::from_hex(&decode(file))).flatten()
}

fn read_hex_board(file: &[u8]) -> Result<Replay, Problem> {
    read_board(&hex_bytes(file).unwrap_or_default())
}

/// Whether the file may be an MBF board, in that its first few mines would lie on the board.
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
