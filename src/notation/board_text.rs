//! Finds the board in a text: its size line and its rows, among titles, separators and the row
//! and column numbers of terminal play. What could be read in two ways is refused.

use super::dialects::{self, BoardKind};
use super::line::{Line, symbol};
use super::{ambiguity, at_line, lines, narrow};
use crate::game::Grid;
use crate::text::{Problem, problem};

/// The most lines that a text may have. It leaves room for a whole game's transcript, and bounds
/// the memory.
const MAX_LINES: usize = 200_000;

pub(super) struct BoardText {
    pub grid: Grid,
    /// The total that the text states.
    pub mines: Option<usize>,
    /// The plain [`symbol`] of every cell, in reading order.
    pub symbols: Vec<u8>,
    /// Whether any covered cell was written with a symbol other than `.`.
    pub has_stand_ins: bool,
}

impl BoardText {
    pub fn read(text: &str, wanted: BoardKind) -> Result<Self, Problem> {
        let mut text = narrow(text);
        if text.contains('\x1b') {
            text = anstream::adapter::strip_str(&text).to_string();
        }
        if lines(&text).filter(|(_, line)| !line.trim().is_empty()).nth(MAX_LINES).is_some() {
            return Err(problem!(OutOfRange, "notation-too-long", limit = Grid::MAX_SIDE));
        }
        let text = dialects::translate(&text, wanted)?;
        let all = lines(&text).map(|(number, text)| Line { number, text });
        let lines: Vec<_> = all.filter(|line| line.cells().next().is_some()).collect();
        let (above, rows) = match numbered_rows(&lines) {
            Some(found) => found,
            None => plain_rows(&lines)?,
        };
        let size_line = above.iter().rev().find_map(|line| Some((line.number, line.spec()?)));
        let board = Self::of_lines(&rows, wanted, |line, cause| at_line(line.number, cause));
        let is_size_confirmed = match (&board, &size_line) {
            (Ok(board), Some((_, Ok(spec)))) => spec.grid() == board.grid,
            _ => false,
        };
        if wanted == BoardKind::Position && !is_size_confirmed {
            ambiguity::check_spaces(&rows).map_err(|cause| at_line(rows[0].number, cause))?;
        }
        let board = board?;
        let Some((number, spec)) = size_line else { return Ok(board) };
        let spec = spec.map_err(|cause| at_line(number, cause))?;
        if !is_size_confirmed {
            let (stated, width, height) =
                (spec.to_string(), board.grid.width(), board.grid.height());
            let cause = problem!(
                Unreadable,
                "notation-size-differs",
                stated = stated,
                width = width,
                height = height
            );
            return Err(at_line(number, cause));
        }
        Ok(Self { mines: Some(spec.mines()), ..board })
    }

    /// Reads the rows of a position, with nothing around them.
    pub fn of_rows(rows: &[impl AsRef<str>]) -> Result<Self, Problem> {
        let translate = |row| dialects::x_as_flag(&dialects::chat_row(&narrow(row)));
        let rows: Vec<_> = rows.iter().map(|row| translate(row.as_ref())).collect();
        let rows: Vec<_> = (1..).zip(&rows).map(|(number, text)| Line { number, text }).collect();
        ambiguity::check_spaces(&rows)?;
        Self::of_lines(&rows, BoardKind::Position, |_, cause| cause)
    }

    /// Reads a board from the lines that are its rows. `locate` adds to an error where it was
    /// found.
    fn of_lines(
        rows: &[Line],
        wanted: BoardKind,
        locate: fn(&Line, Problem) -> Problem,
    ) -> Result<Self, Problem> {
        let width = rows.first().map_or(0, |row| row.cells().count());
        let grid = Grid::new(width, rows.len())?;
        let mut board = Self { grid, mines: None, symbols: Vec::new(), has_stand_ins: false };
        for (row, line) in rows.iter().enumerate() {
            board.add_row(row, line).map_err(|cause| locate(line, cause))?;
        }
        if wanted == BoardKind::Position {
            ambiguity::check_symbols(rows).map_err(|cause| locate(&rows[0], cause))?;
        }
        Ok(board)
    }

    fn add_row(&mut self, row: usize, line: &Line) -> Result<(), Problem> {
        if line.has_empty_field() {
            return Err(problem!(Unreadable, "notation-empty-cell"));
        }
        if let Some(field) = line.long_field() {
            return Err(problem!(Unreadable, "notation-long-cell", text = field));
        }
        for (col, written) in line.cells().enumerate() {
            let symbol = symbol(written).ok_or_else(|| {
                problem!(
                    Unreadable,
                    "board-symbol",
                    symbol = written.to_string(),
                    row = row,
                    col = col
                )
            })?;
            self.has_stand_ins |= symbol == b'.' && written != '.';
            self.symbols.push(symbol);
        }
        let width = usize::from(self.grid.width());
        match self.symbols.len() - row * width {
            length if length == width => Ok(()),
            length => {
                Err(problem!(Unreadable, "board-ragged", row = row, length = length, width = width))
            }
        }
    }
}

/// The lines above a board, and its rows.
type Found<'a, 'b> = (&'b [Line<'a>], Vec<Line<'a>>);

/// Finds the last board that has a line of column numbers, and a number before each row.
fn numbered_rows<'a, 'b>(lines: &'b [Line<'a>]) -> Option<Found<'a, 'b>> {
    (0..lines.len()).rev().find_map(|top| {
        let (first, width) = lines[top].column_numbers()?;
        let mut below = (first..).zip(&lines[top + 1..]).map_while(|(row, line)| line.after(row));
        let top_row = below.next().filter(|row| row.cells().count() == width)?;
        let mut rows: Vec<_> = std::iter::once(top_row).chain(below).collect();
        // A row out of sequence stays whole, and so is refused instead of dropped.
        let next = lines.get(top + 1 + rows.len());
        rows.extend(
            next.filter(|line| line.words().count() > width.max(2) && line.resembles_row(width)),
        );
        Some((&lines[..top], rows))
    })
}

/// Finds a board without numbers: everything from the first row to the last. Lines above a size
/// line are titles, whatever they hold.
fn plain_rows<'a, 'b>(lines: &'b [Line<'a>]) -> Result<Found<'a, 'b>, Problem> {
    let last = lines
        .iter()
        .rposition(Line::is_row)
        .or_else(|| lines.iter().rposition(|line| line.spec().is_none() && line.resembles_row(0)))
        .or_else(|| lines.iter().rposition(Line::has_unknown_stand_in));
    let last = last.ok_or_else(|| problem!(Unreadable, "notation-no-board"))?;
    let mut size_lines = (0..last).filter(|&index| lines[index].spec().is_some());
    let start = size_lines.next().map_or(0, |index| index + 1);
    if let Some(second) = size_lines.find(|&index| lines[start..index].iter().any(Line::is_row)) {
        return Err(at_line(lines[second].number, problem!(Unreadable, "notation-second-board")));
    }
    let width = lines[last].cells().count();
    let belongs =
        |line: &Line| line.is_row() || (line.resembles_row(width) && line.spec().is_none());
    let first = (start..last).find(|&index| belongs(&lines[index])).unwrap_or(last);
    let end = lines.iter().rposition(belongs).map_or(last, |end| end.max(last));
    Ok((&lines[..first], lines[first..=end].to_vec()))
}
