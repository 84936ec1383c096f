//! What a screen reader is given to say. It tells only what a sighted player sees, so the game stays
//! ranked. Speech is slow: the state comes first, the place last, and a flood is one sentence.

mod cells;
mod news;
mod pages;
mod questions;
mod queue;

use bevy::prelude::*;

use crate::ecs::frame::GameSystems;
pub(crate) use queue::Speech;

pub(super) fn plugin(app: &mut App) {
    let is_on = |speech: Res<Speech>| speech.is_on;
    app.init_resource::<Speech>().add_plugins(questions::plugin).add_systems(
        Update,
        (news::tell_moves, news::tell_the_rest, news::name_the_cursor)
            .chain()
            .run_if(is_on)
            .after(GameSystems::Draw),
    );
}
