//! Finds the board in a text: its size line and its rows, among titles, separators and the row
//! and column numbers of terminal play. What could be read in two ways is refused.

use super::{at_line, lines, narrow};
use crate::game::{Grid, Spec};
use crate::text::{Problem, problem};

/// Room for a whole game's transcript, and a bound on memory.
const MAX_LINES: usize = 200_000;
const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub(super) struct Sheet {
    pub grid: Grid,
    /// The total that the text states.
    pub mines: Option<usize>,
    /// `.`, `F`, `*` or a digit for every cell, in reading order.
    pub symbols: Vec<u8>,
    /// Whether any `.` was spelt another way.
    pub has_stand_ins: bool,
}

#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Sheet {
    pub fn read(text: &str) -> Result<Self, Problem> {
        let mut text = narrow(text);
        if text.contains('\x1b') {
            text = anstream::adapter::strip_str(&text).to_string();
        }
        let all = lines(&text).map(|(number, text)| Line { number, text });
        let lines: Vec<_> =
            all.filter(|line| line.cells().next().is_some()).take(MAX_LINES).collect();
        if lines.len() == MAX_LINES {
            return Err(problem!("notation-too-long", limit = Grid::MAX_SIDE));
        }
        let (above, rows) = match numbered_rows(&lines) {
            Some(found) => found,
            None => plain_rows(&lines)?,
        };
        let mut sheet = Self::of_rows(&rows)?;
        if let Some((line, spec)) = above.iter().rev().find_map(|line| Some((line, line.spec()?))) {
            let spec = spec.map_err(|cause| at_line(line.number, cause))?;
            if spec.grid() != sheet.grid {
                let (stated, width, height) =
                    (spec.to_string(), sheet.grid.width(), sheet.grid.height());
                let cause = problem!(
                    "notation-size-differs",
                    stated = stated,
                    width = width,
                    height = height
                );
                return Err(at_line(line.number, cause));
            }
            sheet.mines = Some(spec.mines());
        }
        Ok(sheet)
    }

    fn of_rows(rows: &[Line]) -> Result<Self, Problem> {
        let width = rows[0].cells().count();
        let grid = Grid::new(width, rows.len())?;
        let mut sheet = Self { grid, mines: None, symbols: Vec::new(), has_stand_ins: false };
        for (row, line) in rows.iter().enumerate() {
            let here = |cause| at_line(line.number, cause);
            if line.has_empty_field() {
                return Err(here(problem!("notation-empty-cell")));
            }
            if let Some(field) = line.long_field() {
                return Err(here(problem!("notation-long-cell", text = field)));
            }
            for (col, written) in line.cells().enumerate() {
                let symbol = symbol(written).ok_or_else(|| {
                    here(problem!(
                        "board-symbol",
                        symbol = written.to_string(),
                        row = row,
                        col = col
                    ))
                })?;
                sheet.has_stand_ins |= symbol == b'.' && written != '.';
                sheet.symbols.push(symbol);
            }
            let length = sheet.symbols.len() - row * width;
            if length != width {
                return Err(here(problem!(
                    "board-ragged",
                    row = row,
                    length = length,
                    width = width
                )));
            }
        }
        Ok(sheet)
    }
}

/// The lines above a board, and its rows.
type Found<'a, 'b> = (&'b [Line<'a>], Vec<Line<'a>>);

/// The last board that has a line of column numbers and a number before each row.
fn numbered_rows<'a, 'b>(lines: &'b [Line<'a>]) -> Option<Found<'a, 'b>> {
    (0..lines.len()).rev().find_map(|top| {
        let (first, width) = lines[top].ruler()?;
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

/// Everything from the first row to the last. Lines above a size line are titles whatever they hold.
fn plain_rows<'a, 'b>(lines: &'b [Line<'a>]) -> Result<Found<'a, 'b>, Problem> {
    let last = lines
        .iter()
        .rposition(Line::is_row)
        .or_else(|| lines.iter().rposition(|line| line.spec().is_none() && line.resembles_row(0)));
    let last = last.ok_or_else(|| problem!("notation-no-board"))?;
    let mut size_lines = (0..last).filter(|&index| lines[index].spec().is_some());
    let start = size_lines.next().map_or(0, |index| index + 1);
    if let Some(second) = size_lines.find(|&index| lines[start..index].iter().any(Line::is_row)) {
        return Err(at_line(lines[second].number, problem!("notation-second-board")));
    }
    let width = lines[last].cells().count();
    let belongs =
        |line: &Line| line.is_row() || (line.resembles_row(width) && line.spec().is_none());
    let first = (start..last).find(|&index| belongs(&lines[index])).unwrap_or(last);
    let end = lines.iter().rposition(belongs).map_or(last, |end| end.max(last));
    Ok((&lines[..first], lines[first..=end].to_vec()))
}

fn symbol(written: char) -> Option<u8> {
    match written.to_ascii_uppercase() {
        '.' | '-' | '?' | '#' | 'H' => Some(b'.'),
        symbol @ ('0'..='8' | 'F' | '*') => Some(symbol as u8),
        _ => None,
    }
}

fn is_separator(written: char) -> bool {
    written.is_whitespace() || DELIMITERS.contains(&written) || written == '"'
}

impl<'a> Line<'a> {
    fn cells(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&written| !is_separator(written))
    }

    fn words(&self) -> impl Iterator<Item = &'a str> {
        self.text.split(is_separator).filter(|word| !word.is_empty())
    }

    fn is_row(&self) -> bool {
        self.cells().all(|written| symbol(written).is_some())
    }

    /// A row with a slip in it must not pass for a title, or the board would lose a row unnoticed.
    fn resembles_row(&self, width: usize) -> bool {
        let length = self.cells().count();
        let valid = self.cells().filter_map(symbol).count();
        let has_word = self.text.as_bytes().windows(3).any(|three| {
            three.iter().all(|&byte| byte.is_ascii_alphabetic() && symbol(byte.into()).is_none())
        });
        let lone_symbols =
            self.words().filter(|word| word.len() == 1).flat_map(str::chars).filter_map(symbol);
        let words = self.words().count();
        if words >= width && lone_symbols.count() * 2 > words {
            return true;
        }
        if length == width { valid * 2 >= length } else { valid * 4 >= length * 3 && !has_word }
    }

    /// An empty spreadsheet cell could mean covered as well as 0.
    fn has_empty_field(&self) -> bool {
        let inner = self.text.trim_matches(is_separator);
        DELIMITERS
            .iter()
            .any(|&delimiter| inner.split(delimiter).any(|field| field.trim().is_empty()))
    }

    /// Between delimiters, `1.0` is a spreadsheet's number and not three cells.
    fn long_field(&self) -> Option<String> {
        let is_table = self.text.trim_matches(is_separator).contains(DELIMITERS);
        let field = self.words().find(|word| is_table && word.chars().count() > 1)?;
        Some(field.chars().take(20).collect())
    }

    /// The first number and the length of a line that counts up from 0 or 1. In a narrow
    /// terminal it holds only the last digits.
    fn ruler(&self) -> Option<(usize, usize)> {
        let first = self.words().next()?.parse().ok().filter(|&first| first <= 1)?;
        let is_label = |(col, word): (usize, &str)| [Ok(col), Ok(col % 10)].contains(&word.parse());
        let counts_up = (first..).zip(self.words()).all(is_label);
        counts_up.then(|| (first, self.words().count()))
    }

    /// The rest of a line that starts with this row number.
    fn after(&self, row: usize) -> Option<Self> {
        let (label, text) = self.text.trim_start_matches(is_separator).split_once(is_separator)?;
        (label.parse() == Ok(row)).then_some(Self { text, ..*self })
    }

    /// `30x16/99` or `30x16x99`, alone or in a title or a status line.
    fn spec(&self) -> Option<Result<Spec, Problem>> {
        let times = ['x', 'X', '×'];
        if !self.text.contains(times) {
            return None;
        }
        let parse = |word: &str| {
            let word = word.trim_matches(|written: char| !written.is_ascii_digit());
            let (width, rest) = word.split_once(times)?;
            let (height, mines) = rest.split_once(['x', 'X', '×', '/'])?;
            let is_number = |part: &str| part.parse::<usize>().is_ok();
            [width, height, mines].into_iter().all(is_number).then(|| word.parse())
        };
        self.words().find_map(parse).or_else(|| parse(&self.cells().collect::<String>()))
    }
}
