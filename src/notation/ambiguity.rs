//! Refuses a position whose zeros may be written as something else.
//!
//! Many programs print an open cell with no number as a space or a dot. A zero never touches a
//! covered cell, so that reading is possible exactly when the text has no `0`, and the suspect
//! symbol keeps clear of every covered cell.

use super::line::{Line, symbol};
use crate::game::Grid;
use crate::text::{Problem, problem};

/// The symbols that we read as a covered cell, and that some program uses for a zero.
const SUSPECTS: [char; 8] = ['.', '-', '_', '⬜', '⬛', '🟦', '□', '■'];

fn has_zero(rows: &[Line]) -> bool {
    rows.iter().any(|row| row.text.contains('0'))
}

/// Whether `zero` occurs, and only next to itself and to numbers.
fn could_be_zero(rows: &[Vec<char>], zero: char) -> bool {
    let around = |at: usize| at.saturating_sub(1)..=at + 1;
    let is_clear = |row: usize, col: usize| {
        let near =
            around(row).flat_map(|row| around(col).filter_map(move |col| rows.get(row)?.get(col)));
        near.into_iter().all(|&other| other == zero || other.is_ascii_digit())
    };
    let mut zeros = rows.iter().enumerate().flat_map(|(row, cells)| {
        (0..cells.len()).filter(move |&col| cells[col] == zero).map(move |col| (row, col))
    });
    rows.iter().flatten().any(|&cell| cell == zero) && zeros.all(|(row, col)| is_clear(row, col))
}

/// Refuses rows in which a symbol for covered could mean zero, because another symbol could be the
/// one for covered.
pub(super) fn check_symbols(rows: &[Line]) -> Result<(), Problem> {
    let written = || rows.iter().flat_map(Line::cells);
    // `x` arrives as `⚑`, and is a covered cell to some.
    let could_be_covered = |cell| cell == '⚑' || symbol(cell) == Some(b'.');
    if has_zero(rows) || !written().any(|cell| cell != '.' && could_be_covered(cell)) {
        return Ok(());
    }
    let cells: Vec<Vec<_>> = rows.iter().map(|row| row.cells().collect()).collect();
    let is_in_doubt = |&suspect: &char| {
        written().any(|other| other != suspect && could_be_covered(other))
            && could_be_zero(&cells, suspect)
    };
    match SUSPECTS.into_iter().find(is_in_doubt) {
        Some(suspect) => {
            Err(problem!(Unreadable, "notation-maybe-zero", symbol = suspect.to_string()))
        }
        None => Ok(()),
    }
}

/// Refuses rows in which a space could mean zero, because it stands in a column in which other
/// cells could stand.
pub(super) fn check_spaces(rows: &[Line]) -> Result<(), Problem> {
    let is_too_large = |length: usize| length > 8 * usize::from(Grid::MAX_SIDE);
    if has_zero(rows)
        || !rows.iter().any(|row| row.text.contains(' '))
        || rows.iter().any(|row| row.is_table_row() || is_too_large(row.text.len()))
        || rows.len() > Grid::MAX_SIDE.into()
        || !rows.iter().flat_map(Line::cells).any(|cell| symbol(cell) == Some(b'.'))
    {
        return Ok(());
    }
    let rows: Vec<Vec<_>> = rows.iter().map(|row| row.text.trim_end().chars().collect()).collect();
    let end = rows.iter().map(Vec::len).max().unwrap_or(0);
    let at = |row: &[char], col: usize| row.get(col).copied().unwrap_or(' ');
    let used: Vec<_> = (0..end).filter(|&col| rows.iter().any(|row| at(row, col) != ' ')).collect();
    let pitch = used.windows(2).map(|pair| pair[1] - pair[0]).min().unwrap_or(1);
    let columns = (used[0]..end).step_by(pitch);
    let cells: Vec<Vec<_>> =
        rows.iter().map(|row| columns.clone().map(|col| at(row, col)).collect()).collect();
    match could_be_zero(&cells, ' ') {
        true => Err(problem!(Unreadable, "notation-space-maybe-zero")),
        false => Ok(()),
    }
}
