//! One picture of a proof, with its sentence.
//!
//! A *key* is a small index that whoever draws the slide turns into a colour and a shape, or a
//! letter. A number, the group that it speaks of and their *chips* in the sentence share one.

use crate::game::Cell;
use crate::text::{Phrase, phrase};

/// The number of keys, which are the colours or letters that tell a slide's numbers and groups
/// apart.
pub(crate) const KEYS: u8 = 4;

const CHIP_START: char = '⟦';
const CHIP_END: char = '⟧';

/// One picture of a proof, with its sentence. Nothing carries over from the slide before.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Slide {
    pub clues: Vec<Clue>,
    /// The groups of cells that it shades, which never overlap.
    pub groups: Vec<Group>,
    /// What this slide concludes.
    pub safe: Vec<Cell>,
    pub mined: Vec<Cell>,
    /// The flags and earlier conclusions that it leans on.
    pub known_safe: Vec<Cell>,
    pub known_mines: Vec<Cell>,
    /// What holds only under a supposition that is about to fail.
    pub supposed_safe: Vec<Cell>,
    pub supposed_mines: Vec<Cell>,
    /// The number that the supposition makes wrong.
    pub broken: Option<Cell>,
    /// Whether it speaks of the mine counter.
    pub counter: bool,
    /// The slide's words. Once translated, they are split by [`spans`].
    pub sentence: Phrase,
}

/// A number that the slide speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    pub cell: Cell,
    pub key: u8,
}

/// Covered cells, and how many mines they hold between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub cells: Vec<Cell>,
    pub key: u8,
    pub mines: Bound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Exactly(usize),
    AtMost(usize),
    AtLeast(usize),
}

/// A piece of a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Span<'a> {
    Text(&'a str),
    Number { key: u8, shown: u8 },
    Group { key: u8 },
}

impl Slide {
    /// Whether it already says what `cell` is, if only by supposing.
    pub fn settles(&self, cell: Cell) -> bool {
        let marks = [
            &self.safe,
            &self.mined,
            &self.known_safe,
            &self.known_mines,
            &self.supposed_safe,
            &self.supposed_mines,
        ];
        marks.iter().any(|cells| cells.contains(&cell))
    }

    pub fn saying(sentence: Phrase) -> Self {
        Self {
            clues: Vec::new(),
            groups: Vec::new(),
            safe: Vec::new(),
            mined: Vec::new(),
            known_safe: Vec::new(),
            known_mines: Vec::new(),
            supposed_safe: Vec::new(),
            supposed_mines: Vec::new(),
            broken: None,
            counter: false,
            sentence,
        }
    }

    pub(super) fn concluding(self, cells: Vec<Cell>, mine: bool) -> Self {
        if mine { Self { mined: cells, ..self } } else { Self { safe: cells, ..self } }
    }

    /// Every cell that it marks, some more than once.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let marks = [&self.safe, &self.known_safe, &self.supposed_safe];
        let marks = marks.into_iter().chain([&self.mined, &self.known_mines, &self.supposed_mines]);
        let groups = self.groups.iter().map(|group| &group.cells);
        marks.chain(groups).flatten().copied().chain(self.clues.iter().map(|clue| clue.cell))
    }
}

impl Bound {
    /// The bound as a label for a group on the board: "1", "at most 1".
    pub fn label(self) -> Phrase {
        match self {
            Self::Exactly(mines) => phrase!("bound-label", mines = mines),
            Self::AtMost(mines) => phrase!("bound-label-at-most", mines = mines),
            Self::AtLeast(mines) => phrase!("bound-label-at-least", mines = mines),
        }
    }

    /// The label where there is no room for words: "1", "≤1".
    pub fn symbol(self) -> String {
        match self {
            Self::Exactly(mines) => format!("{mines}"),
            Self::AtMost(mines) => format!("≤{mines}"),
            Self::AtLeast(mines) => format!("≥{mines}"),
        }
    }

    pub(super) fn in_words(self) -> Phrase {
        match self {
            Self::Exactly(mines) => phrase!("bound-exactly", mines = mines),
            Self::AtMost(mines) => phrase!("bound-at-most", mines = mines),
            Self::AtLeast(mines) => phrase!("bound-at-least", mines = mines),
        }
    }
}

pub(super) fn number_chip(key: u8, shown: u8) -> String {
    format!("{CHIP_START}{key}:{shown}{CHIP_END}")
}

pub(super) fn group_chip(key: u8) -> String {
    format!("{CHIP_START}{key}{CHIP_END}")
}

/// Splits a slide's sentence, in any language, into text and chips.
pub(crate) fn spans(said: &str) -> Vec<Span<'_>> {
    let pieces = said.split([CHIP_START, CHIP_END]).enumerate();
    let span = |(index, piece): (usize, _)| match (index % 2, str::as_bytes(piece)) {
        (1, &[key @ b'0'..=b'9']) => Span::Group { key: key - b'0' },
        (1, &[key @ b'0'..=b'9', b':', shown @ b'0'..=b'8']) => {
            Span::Number { key: key - b'0', shown: shown - b'0' }
        }
        _ => Span::Text(piece),
    };
    pieces.filter(|(_, piece)| !piece.is_empty()).map(span).collect()
}
