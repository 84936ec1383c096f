//! MBF, the board file of Minesweeper X: width, height, a 16-bit mine total, then each mine's
//! column and row.

use super::{at_byte, narrow};
use crate::game::{Cell, Grid, Layout};
use crate::text::{Problem, problem};

const HEADER: usize = 4;

pub(crate) fn read(bytes: &[u8]) -> Result<Layout, Problem> {
    let wrong_length = |byte| at_byte(byte, problem!(Unreadable, "notation-not-mbf"));
    let (&[width, height, high, low], pairs) =
        bytes.split_first_chunk().ok_or_else(|| wrong_length(bytes.len()))?;
    let length = HEADER + 2 * usize::from(u16::from_be_bytes([high, low]));
    if length != bytes.len() {
        return Err(wrong_length(length.min(bytes.len())));
    }
    let grid = Grid::new(width.into(), height.into()).map_err(|cause| at_byte(0, cause))?;
    let mut offset = 0;
    let mines = pairs.chunks(2).enumerate().map(|(index, pair)| {
        offset = HEADER + 2 * index;
        Cell::new(pair[1].into(), pair[0].into())
    });
    Layout::from_mines(grid, mines).map_err(|cause| at_byte(offset, cause))
}

/// The bytes of a text of hex pairs between spaces, the form in which web programs pass MBF round.
pub(crate) fn from_hex(text: &str) -> Option<Vec<u8>> {
    let byte = |pair: &str| u8::from_str_radix(pair, 16).ok().filter(|_| pair.len() == 2);
    let bytes: Vec<_> = narrow(text).split_whitespace().map(byte).collect::<Option<_>>()?;
    (bytes.len() >= HEADER).then_some(bytes)
}

pub(crate) fn write(layout: &Layout) -> Result<Vec<u8>, Problem> {
    let [width, height] = sides(layout.grid(), "MBF")?;
    let mut bytes = vec![width, height];
    bytes.extend((layout.spec().mines() as u16).to_be_bytes());
    bytes.extend(layout.mines().flat_map(|mine| [mine.col as u8, mine.row as u8]));
    Ok(bytes)
}

/// The width and the height as a byte each, or an error that names the `format` if they do not fit.
pub(crate) fn sides(grid: Grid, format: &str) -> Result<[u8; 2], Problem> {
    match (grid.width().try_into(), grid.height().try_into()) {
        (Ok(width), Ok(height)) => Ok([width, height]),
        _ => Err(problem!(
            OutOfRange,
            "notation-too-large",
            format = format,
            limit = u8::MAX,
            width = grid.width(),
            height = grid.height()
        )),
    }
}
