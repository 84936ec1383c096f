//! The win and loss checks.

use bevy::prelude::*;

use super::cells::{CellCounts, Flagged, Mine, Questioned};
use super::game::Game;
use crate::ecs::frame::{GameSystems, Turn};
use crate::game::Outcome;
use crate::session::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GameEnded>().add_systems(
        Turn,
        (check_outcome, flag_mines_on_a_win, count_mines_left).chain().in_set(GameSystems::Outcome),
    );
}

/// The game was won or lost.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct GameEnded(Outcome);

fn check_outcome(mut game: ResMut<Game>, cells: CellCounts, mut ended: MessageWriter<GameEnded>) {
    if game.phase() == Phase::Playing
        && let Some(outcome) = Outcome::judge(cells.exploded.count(), cells.safe_covered.count())
    {
        game.end(outcome);
        ended.write(GameEnded(outcome));
    }
}

fn flag_mines_on_a_win(
    mut commands: Commands,
    mut ended: MessageReader<GameEnded>,
    unflagged: Query<Entity, (With<Mine>, Without<Flagged>)>,
    questioned: Query<Entity, With<Questioned>>,
) {
    if ended.read().any(|ended| ended.0 == Outcome::Won) {
        for mine in &questioned {
            commands.entity(mine).remove::<Questioned>();
        }
        commands.insert_batch(unflagged.iter().map(|mine| (mine, Flagged)).collect::<Vec<_>>());
    }
}

fn count_mines_left(mut game: ResMut<Game>, cells: CellCounts) {
    game.mines_left = game.mine_total(|| cells.mines.count()) as i64 - cells.flags.count() as i64;
}
