//! What a player can see. Nothing here can express a hidden mine or a seed.

use super::{Cell, FirstClick, Grid, Spec};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Tile {
    #[default]
    Covered,
    Flagged,
    Question,
    Open(u8),
    /// A mine that was opened, which ended the game.
    Exploded,
}

impl Tile {
    /// Whether the cell is covered, whatever mark is on it.
    #[inline]
    pub fn is_covered(self) -> bool {
        matches!(self, Self::Covered | Self::Flagged | Self::Question)
    }

    /// Whether the cell is covered and not protected by a flag.
    #[inline]
    pub fn can_open(self) -> bool {
        matches!(self, Self::Covered | Self::Question)
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Covered | Self::Question => '.',
            Self::Flagged => 'F',
            Self::Open(count) => char::from(b'0' + count),
            Self::Exploded => '*',
        }
    }

    #[cfg(any(test, feature = "lab"))]
    fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Covered),
            'F' => Some(Self::Flagged),
            '0'..='8' => Some(Self::Open(symbol as u8 - b'0')),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct View {
    spec: Spec,
    pub first_click: FirstClick,
    tiles: Vec<Tile>,
}

impl View {
    pub fn covered(spec: Spec, first_click: FirstClick) -> Self {
        Self::new(spec, first_click, vec![Tile::Covered; spec.grid().area()])
    }

    /// A view from the `tiles` of every cell, in reading order.
    pub fn new(spec: Spec, first_click: FirstClick, tiles: Vec<Tile>) -> Self {
        assert_eq!(tiles.len(), spec.grid().area());
        Self { spec, first_click, tiles }
    }

    /// Reads clean rows of `0`-`8`, `.` and `F`. Without `mines`, the size must be a standard level's.
    #[cfg(any(test, feature = "lab"))]
    pub fn from_rows(
        rows: &[impl AsRef<str>],
        mines: Option<usize>,
    ) -> Result<Self, crate::text::Problem> {
        use crate::text::problem;
        let (grid, tiles) = Grid::parse_rows(rows, Tile::from_symbol)?;
        let spec = match mines {
            Some(mines) => Spec::new(grid, mines)?,
            None => Spec::standard(grid).ok_or_else(|| {
                problem!(Unreadable, "board-no-total", width = grid.width(), height = grid.height())
            })?,
        };
        Ok(Self::new(spec, FirstClick::default(), tiles))
    }

    pub fn rows(&self) -> Vec<String> {
        self.grid().rows(|cell| self.tile(cell).symbol())
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    #[inline]
    pub fn grid(&self) -> Grid {
        self.spec.grid()
    }

    /// Every tile, in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[self.grid().index(cell)]
    }

    /// The number that `cell` shows, if it is open.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        if let Tile::Open(number) = self.tile(cell) { Some(number) } else { None }
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let index = self.grid().index(cell);
        self.tiles[index] = tile;
    }
}
