//! What a reader of a proof knows at one point in it.

use arrayvec::ArrayVec;
use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use crate::game::{Cell, Tile, View};

/// The view, the given mines and the conclusions so far.
#[derive(Clone)]
pub(super) struct Facts<'a> {
    pub view: &'a View,
    /// The flags that are taken as mines, with a bit for each cell in reading order.
    given: &'a FixedBitSet,
    concluded: FxHashMap<Cell, bool>,
    /// How many covered cells are undecided.
    pub unknown: usize,
    pub known_mines: usize,
}

/// What a number says about the undecided cells around it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Number {
    pub cell: Cell,
    pub shown: u8,
    /// What it shows, less the known mines around it.
    pub need: usize,
    pub cells: ArrayVec<Cell, 8>,
}

impl<'a> Facts<'a> {
    pub fn new(view: &'a View, given: &'a FixedBitSet) -> Self {
        let count = |test: fn(&Tile) -> bool| view.tiles().iter().filter(|tile| test(tile)).count();
        let flags = given.count_ones(..);
        Self {
            view,
            given,
            concluded: FxHashMap::default(),
            unknown: count(|tile| tile.is_covered()) - flags,
            known_mines: count(|&tile| tile == Tile::Exploded) + flags,
        }
    }

    /// Whether the cell is a mine, if that is known.
    #[inline]
    pub fn is_mine(&self, cell: Cell) -> Option<bool> {
        match self.view.tile(cell) {
            Tile::Open(_) => Some(false),
            Tile::Exploded => Some(true),
            _ if self.is_given(cell) => Some(true),
            _ => self.concluded.get(&cell).copied(),
        }
    }

    pub fn is_given(&self, cell: Cell) -> bool {
        self.given.contains(self.view.grid().index(cell))
    }

    pub fn is_unknown(&self, cell: Cell) -> bool {
        self.is_mine(cell).is_none()
    }

    /// Records whether a cell that was unknown until now is a mine.
    pub fn conclude(&mut self, cell: Cell, mine: bool) {
        self.concluded.insert(cell, mine);
        self.unknown -= 1;
        self.known_mines += usize::from(mine);
    }

    pub fn concluded(&self) -> impl Iterator<Item = Cell> {
        self.concluded.keys().copied()
    }

    pub fn mines_left(&self) -> usize {
        self.view.spec().mines().saturating_sub(self.known_mines)
    }

    /// The number on `cell`, unless there is none or it is finished.
    pub fn number(&self, cell: Cell) -> Option<Number> {
        let Tile::Open(shown) = self.view.tile(cell) else { return None };
        let mut number = Number { cell, shown, need: shown.into(), cells: ArrayVec::new() };
        for neighbour in self.view.grid().neighbours(cell) {
            match self.is_mine(neighbour) {
                None => number.cells.push(neighbour),
                Some(mine) => number.need = number.need.checked_sub(mine.into())?,
            }
        }
        (!number.cells.is_empty()).then_some(number)
    }

    /// The unfinished numbers, in reading order.
    pub fn numbers(&self) -> impl Iterator<Item = Number> {
        self.view.grid().cells().filter_map(|cell| self.number(cell))
    }

    /// The open cells around `cell`.
    pub fn open_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let around = self.view.grid().neighbours(cell).into_iter();
        around.filter(|&other| matches!(self.view.tile(other), Tile::Open(_)))
    }

    /// The other numbers that touch one of this number's undecided cells, in reading order.
    pub fn partners(&self, number: &Number) -> Vec<Number> {
        let mut cells: Vec<_> = number.cells.iter().flat_map(|&at| self.open_around(at)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|&cell| cell != number.cell);
        cells.into_iter().filter_map(|cell| self.number(cell)).collect()
    }
}

impl Number {
    /// Whether its cells are mines, if it decides that alone.
    pub fn verdict(&self) -> Option<bool> {
        (self.need == 0 || self.need == self.cells.len()).then_some(self.need > 0)
    }

    pub fn known_mines(&self) -> usize {
        usize::from(self.shown) - self.need
    }

    pub fn shared_with(&self, other: &Self) -> ArrayVec<Cell, 8> {
        self.cells.iter().copied().filter(|cell| other.cells.contains(cell)).collect()
    }

    pub fn not_shared_with(&self, other: &Self) -> ArrayVec<Cell, 8> {
        self.cells.iter().copied().filter(|cell| !other.cells.contains(cell)).collect()
    }
}
