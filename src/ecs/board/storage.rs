//! The cell entities as storage for the rules, which are written once, in `game::rules`.

use bevy::ecs::component::ComponentId;
use bevy::prelude::*;
use fixedbitset::FixedBitSet;

use super::cells::{
    CellCounts, CellEntities, Count, Flagged, Mine, Position, Questioned, Revealed, tile,
};
use crate::game::{self, Board, Cell, Cells, Grid, Layout, Mines, Move, Opened, Played, Tile};

/// One move opened these cells, nearest to it first.
#[derive(Message, Debug, Deref)]
pub struct CellsRevealed(Vec<Opened>);

/// A move put this mark on a cell, or took its mark off.
#[derive(Message)]
pub(crate) struct CellMarked(pub Cell, pub Tile);

/// The cell entities as a [`Board`]. Each move takes effect at once, so that a second one in the
/// same frame sees it.
pub(super) struct EntityBoard<'a> {
    pub world: &'a mut World,
    entities: &'a CellEntities,
    exploded: usize,
    safe_covered: usize,
    flags: usize,
    /// The ids of `Revealed`, `Mine`, `Flagged` and `Questioned`, which a flood asks for millions
    /// of times.
    ids: [ComponentId; 4],
    /// The cells that the move in hand has opened. They get `Revealed` in one batch.
    opening: FixedBitSet,
    /// The last move's flood, until it is sent.
    opened: Vec<Opened>,
}

impl EntityBoard<'_> {
    pub fn scope<T>(world: &mut World, work: impl FnOnce(&mut EntityBoard) -> T) -> T {
        world.resource_scope(|world, entities: Mut<CellEntities>| {
            let ids = [
                world.register_component::<Revealed>(),
                world.register_component::<Mine>(),
                world.register_component::<Flagged>(),
                world.register_component::<Questioned>(),
            ];
            let (entities, opening) =
                (&*entities, FixedBitSet::with_capacity(entities.grid.area()));
            let mut board = EntityBoard {
                world,
                entities,
                exploded: 0,
                safe_covered: 0,
                flags: 0,
                ids,
                opening,
                opened: Vec::new(),
            };
            board.recount();
            let result = work(&mut board);
            board.send_flood();
            result
        })
    }

    fn send_flood(&mut self) {
        if !self.opened.is_empty() {
            self.world.write_message(CellsRevealed(std::mem::take(&mut self.opened)));
        }
    }

    fn recount(&mut self) {
        let count = |cells: CellCounts| {
            (cells.exploded.count(), cells.safe_covered.count(), cells.flags.count())
        };
        (self.exploded, self.safe_covered, self.flags) =
            self.world.run_system_cached(count).expect("counting needs only queries");
    }

    #[inline]
    fn is_opening(&self, cell: Cell) -> bool {
        self.opening.contains(self.entities.grid.index(cell))
    }
}

impl Board for EntityBoard<'_> {
    fn lay(&mut self, layout: &Layout) {
        let inserted: Vec<_> = self.mines().collect();
        inserted.into_iter().for_each(|cell| self.set_mine(cell, false));
        let (counts, world) = (layout.counts(), &mut *self.world);
        for (position, mut count) in world.query::<(&Position, &mut Count)>().iter_mut(world) {
            count.0 = counts[layout.grid().index(position.0)];
        }
        world.insert_batch(layout.mines().map(|cell| (self.entities.get(cell), Mine)));
        self.recount();
    }

    fn play(&mut self, mv: Move) -> Played {
        self.send_flood();
        let mut opened = Vec::new();
        let played = game::play(self, mv, &mut opened);
        if let Played::Marked(mark) = played {
            self.world.write_message(CellMarked(mv.cell(), mark));
        }
        if opened.is_empty() {
            return played;
        }
        // In the order of the table, from its back, which is kind to the cache.
        let reveal = |index| (self.entities.entities[index], Revealed);
        let indices = || opened.iter().map(|opened| self.entities.grid.index(opened.cell));
        match opened.len() > self.opening.len() / 64 {
            true => self.world.insert_batch(self.opening.ones().rev().map(reveal)),
            false => self.world.insert_batch(indices().rev().map(reveal)),
        }
        indices().for_each(|index| self.opening.remove(index));
        self.opened = opened;
        played
    }

    fn opened(&self) -> &[Opened] {
        &self.opened
    }
}

impl Mines for EntityBoard<'_> {
    fn is_mine(&self, cell: Cell) -> bool {
        self.world.entity(self.entities.get(cell)).contains_id(self.ids[1])
    }

    fn mines(&self) -> impl Iterator<Item = Cell> {
        let mut mines = self.world.try_query_filtered::<&Position, With<Mine>>();
        let cells = mines.iter_mut().flat_map(|mines| mines.iter(self.world));
        cells.map(|position| position.0).collect::<Vec<_>>().into_iter()
    }

    fn set_mine(&mut self, cell: Cell, mine: bool) {
        let mut entity = self.world.entity_mut(self.entities.get(cell));
        match mine {
            true => entity.insert(Mine),
            false => entity.remove::<Mine>(),
        };
    }

    fn change_count(&mut self, cell: Cell, change: i8) {
        if let Some(mut count) = self.world.get_mut::<Count>(self.entities.get(cell)) {
            count.0 = count.0.wrapping_add_signed(change);
        }
    }
}

impl Cells for EntityBoard<'_> {
    #[inline]
    fn grid(&self) -> Grid {
        self.entities.grid
    }

    #[inline]
    fn tile(&self, cell: Cell) -> Tile {
        let entity = self.world.entity(self.entities.get(cell));
        let [revealed, mine, flagged, questioned] = self.ids.map(|id| entity.contains_id(id));
        let revealed = revealed || self.is_opening(cell);
        let count = revealed.then(|| entity.get::<Count>()).flatten().unwrap_or(&Count(0));
        tile((count, revealed, mine, flagged, questioned))
    }

    #[inline]
    fn can_open(&self, cell: Cell) -> bool {
        let [revealed, _, flagged, _] = self.ids;
        !self.is_opening(cell) && {
            let entity = self.world.entity(self.entities.get(cell));
            !entity.contains_id(revealed) && !entity.contains_id(flagged)
        }
    }

    fn mark(&mut self, cell: Cell, mark: Tile) {
        let mut entity = self.world.entity_mut(self.entities.get(cell));
        self.flags -= usize::from(entity.contains::<Flagged>());
        entity.remove::<(Flagged, Questioned)>();
        if mark == Tile::Flagged {
            entity.insert(Flagged);
            self.flags += 1;
        } else if mark == Tile::Question {
            entity.insert(Questioned);
        }
    }

    #[inline]
    fn uncover(&mut self, cell: Cell) {
        let [_, mine, _, questioned] = self.ids;
        self.opening.insert(self.entities.grid.index(cell));
        let entity = self.world.entity(self.entities.get(cell));
        match entity.contains_id(mine) {
            true => self.exploded += 1,
            false => self.safe_covered -= 1,
        }
        if entity.contains_id(questioned) {
            self.world.entity_mut(self.entities.get(cell)).remove::<Questioned>();
        }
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
