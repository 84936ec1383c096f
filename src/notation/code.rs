//! Board codes: the PTTACG strings that ZiNi calculators and LlamaSweeper exchange, alone or at the
//! end of a link, with a start cell of our own. `docs/luck.md` describes the format.

use std::{fmt, str::FromStr};

use super::layout::layout_and_start;
use super::{decode, is_binary, narrow, tatham};
use crate::game::{Cell, Cells, Field, FirstClick, Grid, Layout, Recording, Spec};
use crate::text::{Problem, problem};

/// The sizes that have a name of one digit.
const NAMED_SIZES: [(&str, Spec); 3] =
    [("1", Spec::BEGINNER), ("2", Spec::INTERMEDIATE), ("3", Spec::EXPERT)];
const CELLS_PER_DIGIT: usize = 5;
const RADIX: u32 = 1 << CELLS_PER_DIGIT;
/// The escapes that mail programs and web pages make of the punctuation in a link, each with what
/// it stands for.
const ESCAPES: [(&str, &str); 5] =
    [("&amp;", "&"), ("%26", "&"), ("%3d", "="), ("%2c", ","), ("%3f", "?")];

/// A board to play again or to pass on. It displays as its code, and parses from a code or a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardCode {
    pub layout: Layout,
    /// A safe cell to open first.
    pub start: Option<Cell>,
}

impl BoardCode {
    /// The board of a game, which starts at the first cell that was opened, unless that was a mine.
    pub fn of_game(recording: &Recording) -> Self {
        let layout = recording.layout.clone();
        let mut field = Field::with_layout(layout.clone(), FirstClick::default());
        let first = recording.moves().find_map(|(_, mv)| {
            field.play(mv);
            field.opened().first().map(|opened| opened.cell)
        });
        Self { layout, start: first.filter(|_| field.exploded() == 0) }
    }

    /// Reads a file or a paste that holds a code, a link, or a layout in any form.
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        let text = if is_binary(bytes) { String::new() } else { decode(bytes) };
        if Self::is_in(&text) {
            return text.parse();
        }
        layout_and_start(bytes).map(|(layout, start)| Self { layout, start })
    }

    /// Whether `text` is meant as a code, though perhaps a damaged one.
    pub fn is_in(text: &str) -> bool {
        let text = clean(text);
        ["b", "m"].iter().all(|name| parameter(&text, name).is_some())
            || tatham::read(&text).is_some()
    }
}

impl fmt::Display for BoardCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let grid = self.layout.grid();
        let mut digits = vec![0; grid.area().div_ceil(CELLS_PER_DIGIT)];
        for index in self.layout.mines().map(|mine| grid.index(mine)) {
            digits[index / CELLS_PER_DIGIT] |= bit(index);
        }
        let mines: String =
            digits.into_iter().filter_map(|digit| char::from_digit(digit, RADIX)).collect();
        write!(formatter, "b={}&m={mines}", write_size(grid))?;
        self.start.map_or(Ok(()), |Cell { row, col }| write!(formatter, "&s={row},{col}"))
    }
}

impl FromStr for BoardCode {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        if let Some(game) = tatham::read(&narrow(text)) {
            return game.map(|(layout, start)| Self { layout, start });
        }
        let text = clean(text);
        let required =
            |name| parameter(&text, name).ok_or_else(|| problem!("code-missing", name = name));
        let grid = read_size(first_word(required("b")?))?;
        let layout = read_mines(required("m")?, grid)?;
        let start = parameter(&text, "s").map(|start| read_start(start, &layout)).transpose()?;
        Ok(Self { layout, start })
    }
}

/// The bit of the cell at `index` within its digit. The first cell has the highest.
fn bit(index: usize) -> u32 {
    1 << (CELLS_PER_DIGIT - 1 - index % CELLS_PER_DIGIT)
}

fn clean(text: &str) -> String {
    let text = narrow(text).to_ascii_lowercase();
    ESCAPES.iter().fold(text, |text, (escaped, plain)| text.replace(escaped, plain))
}

/// What follows `name=`, up to the next parameter.
fn parameter<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let key = format!("{name}=");
    let starts_a_word = |&(at, _): &(usize, _)| !text[..at].ends_with(is_word_character);
    let (at, _) = text.match_indices(&key).find(starts_a_word)?;
    text[at + key.len()..].split(['&', '#']).next()
}

fn is_word_character(symbol: char) -> bool {
    symbol.is_ascii_alphanumeric() || symbol == '_'
}

/// The first word of `text`, without the punctuation or the sentence that may follow it.
fn first_word(text: &str) -> &str {
    text.trim_start().split(|symbol| !is_word_character(symbol)).next().unwrap_or_default()
}

/// A size as a code writes it: the width, and then the height padded with zeros to as many digits.
fn joined_size(width: usize, height: usize) -> String {
    format!("{width}{height:0digits$}", digits = width.to_string().len())
}

fn write_size(grid: Grid) -> String {
    if let Some((name, _)) = NAMED_SIZES.iter().find(|(_, level)| level.grid() == grid) {
        return name.to_string();
    }
    // `2115` is 21x15, so 2x115 needs a form of its own.
    let joined = joined_size(grid.width().into(), grid.height().into());
    match read_size(&joined) == Ok(grid) {
        true => joined,
        false => format!("{}x{}", grid.width(), grid.height()),
    }
}

fn read_size(text: &str) -> Result<Grid, Problem> {
    if let Some((_, level)) = NAMED_SIZES.iter().find(|(name, _)| *name == text) {
        return Ok(level.grid());
    }
    let numbers = |(width, height): (&str, &str)| Some((width.parse().ok()?, height.parse().ok()?));
    let widest_first = (1..=text.len().min(16) / 2).rev().map(|digits| text.split_at(digits));
    let mut joined = widest_first
        .filter_map(numbers)
        .filter(|&(width, height)| height > 0 && joined_size(width, height) == text);
    let size = text.split_once('x').and_then(numbers).or_else(|| joined.next());
    let (width, height) = size.ok_or_else(|| problem!("code-size", text = excerpt(text)))?;
    Grid::new(width, height)
}

fn read_mines(text: &str, grid: Grid) -> Result<Layout, Problem> {
    let needed = grid.area().div_ceil(CELLS_PER_DIGIT);
    let mut digits = Vec::with_capacity(needed);
    for symbol in text.chars() {
        // A long code may be broken across lines, and anything may follow a whole one.
        if digits.len() >= needed && !symbol.is_ascii_alphanumeric() {
            break;
        } else if !symbol.is_whitespace() {
            digits.push(symbol.to_digit(RADIX).ok_or_else(|| {
                problem!("code-symbol", symbol = symbol.to_string(), place = digits.len() + 1)
            })?);
        }
    }
    let (width, height, found) = (grid.width(), grid.height(), digits.len());
    if found != needed {
        return Err(problem!(
            "code-length",
            width = width,
            height = height,
            needed = needed,
            found = found
        ));
    }
    let is_mine = |index: usize| digits[index / CELLS_PER_DIGIT] & bit(index) != 0;
    if (grid.area()..needed * CELLS_PER_DIGIT).any(is_mine) {
        return Err(problem!("code-past-end", width = width, height = height));
    }
    Layout::new(grid, (0..grid.area()).map(is_mine).collect())
}

fn read_start(text: &str, layout: &Layout) -> Result<Cell, Problem> {
    let cell = text.split_once(',').and_then(|(row, col)| {
        Some(Cell::new(row.trim().parse().ok()?, first_word(col).parse().ok()?))
    });
    match cell.filter(|&cell| layout.grid().contains(cell)) {
        Some(cell) if !layout.is_mine(cell) => Ok(cell),
        Some(Cell { row, col }) => Err(problem!("code-start-mine", row = row, col = col)),
        None => Err(problem!("code-start", text = excerpt(text))),
    }
}

/// As much of `text` as a message can quote.
fn excerpt(text: &str) -> String {
    text.trim().chars().take(20).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::Seed;

    const CODE: &str = "b=43&m=g8g&s=1,0";

    fn small() -> BoardCode {
        let layout = Layout::from_rows(&["*...", "..*.", "..*."]).unwrap();
        BoardCode { layout, start: Some(Cell::new(1, 0)) }
    }

    #[test]
    fn the_mines_are_five_to_a_character_with_the_first_as_the_highest_bit() {
        assert_eq!(small().to_string(), CODE);
    }

    #[test]
    fn a_board_of_any_size_comes_back_from_its_code() {
        let mut random = Seed::first(Some(1)).random();
        let sides = [1, 2, 8, 9, 10, 15, 16, 21, 30, 100, 115, 1000];
        for (width, height) in sides.iter().flat_map(|&width| sides.map(|height| (width, height))) {
            let grid = Grid::new(width, height).unwrap();
            let mined = (0..grid.area()).map(|index| index > 0 && random.below(4) == 0);
            let layout = Layout::new(grid, mined.collect()).unwrap();
            let code = BoardCode { layout, start: (width % 2 == 0).then_some(Cell::new(0, 0)) };
            assert!(code.to_string().parse() == Ok(code), "{width}x{height}");
        }
    }

    #[test]
    fn sizes_are_written_as_other_programs_do_wherever_that_is_unambiguous() {
        let sizes = [(9, 9), (16, 16), (30, 16), (30, 20), (30, 8), (8, 30), (21, 15), (2, 115)];
        let written = sizes.map(|(width, height)| write_size(Grid::new(width, height).unwrap()));
        assert_eq!(written, ["1", "2", "3", "3020", "3008", "830", "2115", "2x115"]);
    }

    #[test]
    fn a_code_reads_the_same_in_a_link_a_sentence_or_a_file() {
        for text in [
            "https://example.com/#/game/board-editor?b=43&m=g8g&s=1,0",
            "https://example.com/?tab=2&m=g8g&s=1%2C0&b=43#top",
            "<a href=\"?b=43&amp;m=g8g&amp;s=1,0\">",
            "Try this one (B=43&M=G8G&S=1,0). Good luck!",
            "试试这局：ｂ＝４３＆ｍ＝ｇ８ｇ＆ｓ＝１，０。",
            "\u{feff}b=43&m=g8\r\n  g&s=1, 0\r\n",
        ] {
            assert_eq!(BoardCode::read(text.as_bytes()), Ok(small()), "{text}");
        }
        let utf16: Vec<_> =
            [0xfeff].into_iter().chain(CODE.encode_utf16()).flat_map(u16::to_le_bytes).collect();
        assert_eq!(BoardCode::read(&utf16), Ok(small()));
        for text in ["b=43&m=g8g is hard", "4x3/3\n*...\n..*.\n..*.\n"] {
            assert_eq!(BoardCode::read(text.as_bytes()), Ok(BoardCode { start: None, ..small() }));
        }
    }

    #[test]
    fn a_damaged_code_is_refused_with_the_cause() {
        for (text, key) in [
            ("b=43", "code-missing"),
            ("m=g8g", "code-missing"),
            ("b=4&m=g8g", "code-size"),
            ("b=&m=g8g", "code-size"),
            ("b=99999999999999999999999999999999999999999999&m=0", "code-size"),
            ("b=1001x1&m=0", "board-size"),
            ("b=43&m=g8", "code-length"),
            ("b=43&m=g8g0", "code-length"),
            ("b=43&m=gwg", "code-symbol"),
            ("b=43&m=g8h", "code-past-end"),
            ("b=51&m=v", "board-mines"),
            ("b=43&m=g8g&s=3,0", "code-start"),
            ("b=43&m=g8g&s=1", "code-start"),
            ("b=43&m=g8g&s=0,0", "code-start-mine"),
        ] {
            assert_eq!(text.parse::<BoardCode>().unwrap_err().key(), key, "{text}");
        }
    }
}
