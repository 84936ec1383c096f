//! A game with its referee.

use crate::deal::{Luck, Seed};
use crate::game::{Cell, Cells, Field, FirstClick, Layout, Mines, Move, Tile};
use crate::luck::{Referee, Ruling};

pub(super) struct RefereedGame {
    pub field: Field,
    pub referee: Referee,
}

impl RefereedGame {
    /// `o` is open, `.` is covered and safe, and `*` is a mine. `f` and `F` are those two flagged.
    pub fn drawn(rows: &[&str], luck: Luck, seed: u64) -> Self {
        let plain = rows.iter().map(|row| row.replace(['o', 'f'], ".").replace('F', "*"));
        let layout = Layout::from_rows(&plain.collect::<Vec<_>>()).unwrap();
        let symbol = |cell: Cell| rows[usize::from(cell.row)].as_bytes()[usize::from(cell.col)];
        let mut game = Self::with_open(&layout, |cell| symbol(cell) == b'o', luck, seed);
        for cell in layout.grid().cells().filter(|&cell| b"fF".contains(&symbol(cell))) {
            game.field.play(Move::Flag(cell));
        }
        game
    }

    /// Just these cells are open. Flags hold back the floods, and come off again.
    pub fn with_open(
        layout: &Layout,
        is_open: impl Fn(Cell) -> bool,
        luck: Luck,
        seed: u64,
    ) -> Self {
        let mut field = Field::with_layout(layout.clone(), FirstClick::Safe);
        let mut referee = Referee::new(layout.spec(), luck, Seed::first(Some(seed)));
        let covered = || layout.grid().cells().filter(|&cell| !is_open(cell));
        covered().for_each(|cell| field.mark(cell, Tile::Flagged));
        for cell in layout.grid().cells() {
            field.play(Move::Open(cell));
            referee.observe(field.opened());
        }
        covered().for_each(|cell| field.mark(cell, Tile::Covered));
        Self { field, referee }
    }

    /// Plays the move, and checks that the mines still fit all that was seen.
    pub fn play(&mut self, mv: Move) -> Ruling {
        let before = self.layout().clone();
        let (ruling, _) = self.referee.play(&mut self.field, mv);
        let (after, grid) = (self.layout(), self.field.grid());
        assert_eq!(after.mines().count(), before.spec().mines());
        let differing = grid.cells().filter(|&cell| before.is_mine(cell) != after.is_mine(cell));
        assert_eq!(differing.count(), ruling.moved.len());
        for (cell, count) in grid.cells().zip(after.counts()) {
            match self.field.tile(cell) {
                Tile::Open(shown) => assert!(shown == count && !self.field.is_mine(cell)),
                tile => assert!(tile != Tile::Exploded || self.field.is_mine(cell)),
            }
        }
        ruling
    }

    pub fn open(&mut self, row: u16, col: u16) -> Ruling {
        self.play(Move::Open(Cell::new(row, col)))
    }

    pub fn layout(&self) -> &Layout {
        self.field.layout().unwrap()
    }

    pub fn is_lost(&self) -> bool {
        self.field.exploded() > 0
    }
}
