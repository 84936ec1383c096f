//! Keeps the board true when another system inserts or removes a [`Mine`].
//!
//! The rules change up to a million cells at once, and keep the counts themselves. They take
//! [`CellEntities`] out of the world meanwhile, and the hooks here then do nothing.

use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::world::DeferredWorld;
use bevy::prelude::*;

use super::cells::{CellEntities, Count, Mine, Position};
use super::game::{Game, Revision};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MinesEdited>()
        .world_mut()
        .register_component_hooks::<Mine>()
        .on_add(|world, context| count_around(world, context, 1))
        .on_remove(|world, context| count_around(world, context, -1));
}

/// A mine was inserted or removed, so what has been deduced may no longer hold.
#[derive(Message)]
pub(crate) struct MinesEdited;

fn count_around(mut world: DeferredWorld, HookContext { entity, .. }: HookContext, change: i8) {
    let Some((cells, position)) =
        world.get_resource::<CellEntities>().zip(world.get::<Position>(entity))
    else {
        return;
    };
    let neighbours = cells.grid.neighbours(position.0).into_iter().map(|cell| cells.get(cell));
    for neighbour in neighbours.collect::<Vec<_>>() {
        if let Some(mut count) = world.get_mut::<Count>(neighbour) {
            count.0 = count.0.saturating_add_signed(change);
        }
    }
    world.resource_mut::<Game>().is_edited = true;
    world.resource_mut::<Revision>().0 += 1;
    world.write_message(MinesEdited);
}
