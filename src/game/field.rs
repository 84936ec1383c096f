//! A game stored in arrays, for everything that plays without the ECS.

use super::{
    Cell, Cells, FirstClick, Grid, Layout, Mines, Move, Opened, Played, Spec, Tile, View, play,
};

#[derive(Clone, Debug)]
pub(crate) struct Field {
    view: View,
    layout: Option<Layout>,
    counts: Vec<u8>,
    opened: Vec<Opened>,
    exploded: usize,
    safe_covered: usize,
    flags: usize,
}

impl Field {
    /// A board without mines yet. Call [`Self::lay`] before the first open.
    pub fn new(spec: Spec, first_click: FirstClick) -> Self {
        Self {
            view: View::covered(spec, first_click),
            layout: None,
            counts: Vec::new(),
            opened: Vec::new(),
            exploded: 0,
            safe_covered: spec.safe_cells(),
            flags: 0,
        }
    }

    pub fn with_layout(layout: Layout, first_click: FirstClick) -> Self {
        let mut field = Self::new(layout.spec(), first_click);
        field.lay(layout);
        field
    }

    pub fn lay(&mut self, layout: Layout) {
        assert_eq!(layout.spec(), self.view.spec());
        self.counts = layout.counts();
        self.layout = Some(layout);
    }

    pub fn play(&mut self, mv: Move) -> Played {
        let mut opened = std::mem::take(&mut self.opened);
        opened.clear();
        let played = play(self, mv, &mut opened);
        self.opened = opened;
        played
    }

    /// The cells that the last move opened.
    pub fn opened(&self) -> &[Opened] {
        &self.opened
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    pub fn mines_left(&self) -> i64 {
        self.view.spec().mines() as i64 - self.flags as i64
    }
}

impl Cells for Field {
    #[inline]
    fn grid(&self) -> Grid {
        self.view.grid()
    }

    #[inline]
    fn tile(&self, cell: Cell) -> Tile {
        self.view.tile(cell)
    }

    fn mark(&mut self, cell: Cell, mark: Tile) {
        self.flags += usize::from(mark == Tile::Flagged);
        self.flags -= usize::from(self.tile(cell) == Tile::Flagged);
        self.view.set(cell, mark);
    }

    #[inline]
    fn uncover(&mut self, cell: Cell) {
        let layout = self.layout.as_ref().expect("mines are laid before the first open");
        let tile = if layout.is_mine(cell) {
            self.exploded += 1;
            Tile::Exploded
        } else {
            self.safe_covered -= 1;
            Tile::Open(self.counts[self.grid().index(cell)])
        };
        self.view.set(cell, tile);
    }

    fn exploded(&self) -> usize {
        self.exploded
    }

    fn safe_covered(&self) -> usize {
        self.safe_covered
    }

    fn flags(&self) -> usize {
        self.flags
    }
}

impl Mines for Field {
    fn is_mine(&self, cell: Cell) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.is_mine(cell))
    }

    fn mines(&self) -> impl Iterator<Item = Cell> {
        self.layout.iter().flat_map(Layout::mines)
    }

    fn set_mine(&mut self, cell: Cell, mine: bool) {
        self.layout.as_mut().expect("mines are laid before they move").set_mine(cell, mine);
    }

    fn change_count(&mut self, cell: Cell, change: i8) {
        let index = self.grid().index(cell);
        self.counts[index] = self.counts[index].wrapping_add_signed(change);
    }
}
