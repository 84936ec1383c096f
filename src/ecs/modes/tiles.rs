//! For the modes that change the cells themselves, and play no moves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::ecs::board::cells::{BoardReader, overwrite};
use crate::ecs::board::game::{Game, Revision};
use crate::game::{Cell, Tile};

/// Changes the cells that differ, and says so.
#[derive(SystemParam)]
pub(super) struct Tiles<'w, 's> {
    commands: Commands<'w, 's>,
    revision: ResMut<'w, Revision>,
    pub game: Res<'w, Game>,
    board: BoardReader<'w, 's>,
}

impl Tiles<'_, '_> {
    pub fn put(&mut self, cell: Cell, tile: Tile) {
        if self.game.spec().grid().contains(cell) && self.board.tile(cell) != tile {
            overwrite(self.commands.entity(self.board.entities.get(cell)), tile);
            self.revision.0 += 1;
        }
    }
}
