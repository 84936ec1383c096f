//! Which cells look different than they did, whoever changed their components.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::cells::{Flagged, Position, Questioned, Revealed, TileParts, tile};
use super::start::BoardStarted;
use crate::game::{Cell, Tile};

type Shown = (&'static Position, TileParts);
type Marked = Or<(Added<Flagged>, Added<Questioned>)>;

/// Reports the cells that have changed since a system last ran. The system must call [`Self::read`]
/// each time that it runs.
#[derive(SystemParam)]
pub(crate) struct CellChanges<'w, 's> {
    cells: Query<'w, 's, Shown>,
    opened: Query<'w, 's, Shown, Added<Revealed>>,
    marked: Query<'w, 's, Shown, Marked>,
    covered: RemovedComponents<'w, 's, Revealed>,
    unflagged: RemovedComponents<'w, 's, Flagged>,
    unquestioned: RemovedComponents<'w, 's, Questioned>,
    started: MessageReader<'w, 's, BoardStarted>,
    open: Query<'w, 's, (), With<Revealed>>,
    open_before: Local<'s, usize>,
}

impl CellChanges<'_, '_> {
    /// Visits each changed cell with what it now shows. A new board counts as all covered.
    pub fn read(&mut self, mut visit: impl FnMut(Cell, Tile)) {
        let mut visit = |(position, parts): (&Position, _)| visit(**position, tile(parts));
        // Asking a million open cells whether they are new takes a millisecond. Counting them
        // takes no time, and shows whether any can be.
        let open = self.open.count();
        if std::mem::replace(&mut *self.open_before, open) != open || !self.covered.is_empty() {
            self.opened.iter().for_each(&mut visit);
        }
        self.marked.iter().for_each(&mut visit);
        if self.started.read().count() > 0 {
            self.covered.clear();
            self.unflagged.clear();
            self.unquestioned.clear();
        }
        let cleared = self.covered.read().chain(self.unflagged.read());
        self.cells.iter_many(cleared.chain(self.unquestioned.read())).for_each(visit);
    }
}
