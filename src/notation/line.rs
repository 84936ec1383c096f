//! One line of a board's text, and what it could be: a row, a size line or column numbers.

use crate::game::Spec;
use crate::text::Problem;

const DELIMITERS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// The line's number in its text, counted from 1.
    pub number: usize,
    pub text: &'a str,
}

/// The plain form of a cell: a digit, `.` (covered), `F` (flag), `*` (mine) or `~` (hidden).
pub(super) fn symbol(written: char) -> Option<u8> {
    match written.to_ascii_uppercase() {
        '.' | '-' | '_' | '?' | '#' | 'H' | 'U' | '❓' | '❔' => Some(b'.'),
        '⬜' | '⬛' | '🟦' | '■' | '□' => Some(b'.'),
        '🚩' | '⚑' | '❌' => Some(b'F'),
        '@' | '💣' | '💥' => Some(b'*'),
        symbol @ ('0'..='8' | 'F' | '*' | '~') => Some(symbol as u8),
        _ => None,
    }
}

fn is_separator(written: char) -> bool {
    written.is_whitespace() || DELIMITERS.contains(&written) || written == '"'
}

impl<'a> Line<'a> {
    pub fn cells(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&written| !is_separator(written))
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> {
        self.text.split(is_separator).filter(|word| !word.is_empty())
    }

    pub fn is_table_row(&self) -> bool {
        self.text.trim_matches(is_separator).contains(DELIMITERS)
    }

    pub fn is_row(&self) -> bool {
        self.cells().all(|written| symbol(written).is_some())
    }

    /// Whether the line looks like a row with a slip in it. That must not pass for a title, or the
    /// board would lose a row unnoticed.
    pub fn resembles_row(&self, width: usize) -> bool {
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
        if length == width {
            self.has_unknown_stand_in() || valid * 2 >= length
        } else {
            valid * 4 >= length * 3 && !has_word
        }
    }

    /// Whether it holds cells and, more than once, a symbol that may be some program's word for one.
    pub fn has_unknown_stand_in(&self) -> bool {
        let unknown = || self.cells().filter(|&written| symbol(written).is_none());
        let Some(first) = unknown().next() else { return false };
        let second = unknown().find(|&written| written != first);
        self.cells().any(|written| written.is_ascii_digit())
            && unknown().all(|written| written == first || Some(written) == second)
            && unknown().count() > 1 + usize::from(second.is_some())
    }

    /// Whether the line has an empty spreadsheet cell, which could mean covered as well as 0.
    pub fn has_empty_field(&self) -> bool {
        let inner = self.text.trim_matches(is_separator);
        DELIMITERS
            .iter()
            .any(|&delimiter| inner.split(delimiter).any(|field| field.trim().is_empty()))
    }

    /// The first field between delimiters that holds more than one symbol. There, `1.0` is a
    /// spreadsheet's number and not three cells.
    pub fn long_field(&self) -> Option<String> {
        let is_table = self.is_table_row();
        let field = self.words().find(|word| is_table && word.chars().count() > 1)?;
        Some(field.chars().take(20).collect())
    }

    /// The first number and the length of a line that counts up from 0 or 1. In a narrow
    /// terminal it holds only the last digits.
    pub fn column_numbers(&self) -> Option<(usize, usize)> {
        let first = self.words().next()?.parse().ok().filter(|&first| first <= 1)?;
        let is_label = |(col, word): (usize, &str)| [Ok(col), Ok(col % 10)].contains(&word.parse());
        let counts_up = (first..).zip(self.words()).all(is_label);
        counts_up.then(|| (first, self.words().count()))
    }

    /// The rest of a line that starts with this row number.
    pub fn after(&self, row: usize) -> Option<Self> {
        let (label, text) = self.text.trim_start_matches(is_separator).split_once(is_separator)?;
        (label.parse() == Ok(row)).then_some(Self { text, ..*self })
    }

    /// The size that the line states as `30x16/99` or `30x16x99`, alone or in a title or a status
    /// line.
    pub fn spec(&self) -> Option<Result<Spec, Problem>> {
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
