//! The cell entities. Their components are the game: no other board stands beside them.

use bevy::ecs::{component::ComponentId, query::QueryFilter, system::SystemParam};
use bevy::prelude::*;

use crate::game::{
    self, Cell, Cells, FirstClick, Grid, Layout, Move, Opened, Played, Spec, Tile, View,
};

/// Which cell an entity is.
#[derive(Component, Clone, Copy, Debug, Deref)]
#[component(immutable)]
pub struct Position(Cell);

/// The cell holds a mine.
#[derive(Component, Clone, Copy, Debug)]
pub struct Mine;

/// The number of mines around the cell.
#[derive(Component, Clone, Copy, Debug, Deref)]
pub struct Count(u8);

/// The cell has been opened.
#[derive(Component, Clone, Copy, Debug)]
pub struct Revealed;

/// The cell carries a flag.
#[derive(Component, Clone, Copy, Debug)]
pub struct Flagged;

#[derive(Component, Clone, Copy, Debug)]
pub(crate) struct Questioned;

/// Finds a cell's entity.
#[derive(Resource)]
pub(super) struct Board {
    grid: Grid,
    entities: Vec<Entity>,
}

impl Board {
    pub fn entity(&self, cell: Cell) -> Entity {
        self.entities[self.grid.index(cell)]
    }
}

/// Replaces the board with a covered one that has no mines.
pub(super) fn respawn(world: &mut World, grid: Grid) {
    if world.get_resource::<Board>().is_some_and(|board| board.grid == grid) {
        return wipe(world);
    }
    for entity in from_the_back::<With<Position>>(world) {
        world.despawn(entity);
    }
    let cells = (0..grid.area()).map(|index| (Position(grid.cell(index)), Count(0)));
    let entities = world.spawn_batch(cells).collect();
    world.insert_resource(Board { grid, entities });
}

/// On a huge board, this takes a fraction of the time that new entities would.
fn wipe(world: &mut World) {
    type Marked = Or<(With<Mine>, With<Revealed>, With<Flagged>, With<Questioned>)>;
    for entity in from_the_back::<Marked>(world) {
        world.entity_mut(entity).remove::<(Mine, Revealed, Flagged, Questioned)>();
    }
    world.query::<&mut Count>().iter_mut(world).for_each(|mut count| count.0 = 0);
}

/// In this order, entities leave their tables without another row having to fill the gap.
fn from_the_back<F: QueryFilter>(world: &mut World) -> impl Iterator<Item = Entity> + use<F> {
    world.query_filtered::<Entity, F>().iter(world).collect::<Vec<_>>().into_iter().rev()
}

pub(super) fn lay(world: &mut World, board: &Board, layout: &Layout) {
    let counts = layout.counts();
    for (position, mut count) in world.query::<(&Position, &mut Count)>().iter_mut(world) {
        count.0 = counts[board.grid.index(position.0)];
    }
    world.insert_batch(layout.mines().map(|cell| (board.entity(cell), Mine)));
}

/// How many cells there are of each kind that decides the game. Counting costs nothing per cell.
#[derive(SystemParam)]
pub(super) struct Census<'w, 's> {
    exploded: Query<'w, 's, (), (With<Mine>, With<Revealed>)>,
    safe_covered: Query<'w, 's, (), (With<Position>, Untouched)>,
    flags: Query<'w, 's, (), With<Flagged>>,
}

type Untouched = (Without<Mine>, Without<Revealed>);

#[derive(Clone, Copy)]
pub(super) struct Totals {
    pub exploded: usize,
    pub safe_covered: usize,
    pub flags: usize,
}

impl Census<'_, '_> {
    pub fn totals(&self) -> Totals {
        Totals {
            exploded: self.exploded.count(),
            safe_covered: self.safe_covered.count(),
            flags: self.flags.count(),
        }
    }
}

/// The components that make up a [`Tile`].
type Visible = (&'static Count, Has<Revealed>, Has<Mine>, Has<Flagged>, Has<Questioned>);

fn tile((count, revealed, mine, flagged, questioned): (&Count, bool, bool, bool, bool)) -> Tile {
    match () {
        () if revealed && mine => Tile::Exploded,
        () if revealed => Tile::Open(count.0),
        () if flagged => Tile::Flagged,
        () if questioned => Tile::Question,
        () => Tile::Covered,
    }
}

/// Reads the board out of its components.
#[derive(SystemParam)]
pub(crate) struct Looks<'w, 's> {
    board: Res<'w, Board>,
    cells: Query<'w, 's, (&'static Position, Visible)>,
    mines: Query<'w, 's, &'static Position, With<Mine>>,
}

impl Looks<'_, '_> {
    pub fn tile(&self, cell: Cell) -> Tile {
        self.cells.get(self.board.entity(cell)).map_or(Tile::Covered, |(_, visible)| tile(visible))
    }

    pub fn view(&self, spec: Spec, first_click: FirstClick) -> View {
        let mut view = View::covered(spec, first_click);
        self.cells.iter().for_each(|(position, visible)| view.set(position.0, tile(visible)));
        view
    }

    pub fn layout(&self) -> Option<Layout> {
        Layout::from_mines(self.board.grid, self.mines.iter().map(|position| position.0)).ok()
    }
}

/// The entities as storage for the rules. Each move takes effect at once, so that a second one in
/// the same frame sees it.
pub(super) struct Storage<'a> {
    pub world: &'a mut World,
    board: &'a Board,
    totals: Totals,
    /// Revealed, mine, flagged and questioned. A flood asks for them millions of times.
    ids: [ComponentId; 4],
    /// A bit for each cell that the move in hand has opened. They get `Revealed` in one batch.
    opening: Vec<u64>,
}

impl<'a> Storage<'a> {
    pub fn new(world: &'a mut World, board: &'a Board) -> Self {
        let ids = [
            world.register_component::<Revealed>(),
            world.register_component::<Mine>(),
            world.register_component::<Flagged>(),
            world.register_component::<Questioned>(),
        ];
        let totals = Self::count(world);
        Self { world, board, totals, ids, opening: vec![0; board.grid.area().div_ceil(64)] }
    }

    pub fn play(&mut self, mv: Move, opened: &mut Vec<Opened>) -> Played {
        let played = game::play(self, mv, opened);
        // In the order of the cells, which is kind to the cache.
        let mut entities = Vec::with_capacity(opened.len());
        let words = || opened.iter().map(|opened| self.board.grid.index(opened.cell) / 64);
        let touched = words().min().unwrap_or(0)..words().max().map_or(0, |last| last + 1);
        for word in touched.rev() {
            while let Some(bit) = self.opening[word].checked_ilog2() {
                self.opening[word] ^= 1 << bit;
                entities.push(self.board.entities[word * 64 + bit as usize]);
            }
        }
        self.world.insert_batch(entities.into_iter().map(|entity| (entity, Revealed)));
        played
    }

    #[inline]
    fn is_opening(&self, cell: Cell) -> bool {
        let index = self.board.grid.index(cell);
        self.opening[index / 64] >> (index % 64) & 1 == 1
    }

    fn count(world: &mut World) -> Totals {
        world
            .run_system_cached(|census: Census| census.totals())
            .expect("a census needs only queries")
    }

    pub fn lay(&mut self, layout: &Layout) {
        lay(self.world, self.board, layout);
        self.totals = Self::count(self.world);
    }
}

impl Cells for Storage<'_> {
    #[inline]
    fn grid(&self) -> Grid {
        self.board.grid
    }

    #[inline]
    fn tile(&self, cell: Cell) -> Tile {
        let entity = self.world.entity(self.board.entity(cell));
        let [revealed, mine, flagged, questioned] = self.ids.map(|id| entity.contains_id(id));
        let revealed = revealed || self.is_opening(cell);
        let count = revealed.then(|| entity.get::<Count>()).flatten().unwrap_or(&Count(0));
        tile((count, revealed, mine, flagged, questioned))
    }

    #[inline]
    fn can_open(&self, cell: Cell) -> bool {
        let [revealed, _, flagged, _] = self.ids;
        !self.is_opening(cell) && {
            let entity = self.world.entity(self.board.entity(cell));
            !entity.contains_id(revealed) && !entity.contains_id(flagged)
        }
    }

    fn mark(&mut self, cell: Cell, mark: Tile) {
        let mut entity = self.world.entity_mut(self.board.entity(cell));
        self.totals.flags -= usize::from(entity.contains::<Flagged>());
        entity.remove::<(Flagged, Questioned)>();
        if mark == Tile::Flagged {
            entity.insert(Flagged);
            self.totals.flags += 1;
        } else if mark == Tile::Question {
            entity.insert(Questioned);
        }
    }

    #[inline]
    fn uncover(&mut self, cell: Cell) {
        let [_, mine, _, questioned] = self.ids;
        let (index, entity) =
            (self.board.grid.index(cell), self.world.entity(self.board.entity(cell)));
        self.opening[index / 64] |= 1 << (index % 64);
        match entity.contains_id(mine) {
            true => self.totals.exploded += 1,
            false => self.totals.safe_covered -= 1,
        }
        if entity.contains_id(questioned) {
            self.world.entity_mut(self.board.entity(cell)).remove::<Questioned>();
        }
    }

    fn exploded(&self) -> usize {
        self.totals.exploded
    }

    fn safe_covered(&self) -> usize {
        self.totals.safe_covered
    }

    fn flags(&self) -> usize {
        self.totals.flags
    }
}
