//! The win and loss checks.

use bevy::prelude::*;

use super::cells::Census;
use super::{Flagged, Game, GameSystems, Mine, Phase, Questioned};
use crate::game::Outcome;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<GameEnded>().add_systems(
        Update,
        (check_outcome, flag_mines_on_a_win).chain().in_set(GameSystems::Outcome),
    );
}

/// The game was won or lost.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct GameEnded(Outcome);

fn check_outcome(mut game: ResMut<Game>, census: Census, mut ended: MessageWriter<GameEnded>) {
    let totals = census.totals();
    if game.phase == Phase::Playing
        && let Some(outcome) = Outcome::judge(totals.exploded, totals.safe_covered)
    {
        game.phase = Phase::Over(outcome);
        ended.write(GameEnded(outcome));
    }
}

fn flag_mines_on_a_win(
    mut commands: Commands,
    mut game: ResMut<Game>,
    mut ended: MessageReader<GameEnded>,
    unflagged: Query<Entity, (With<Mine>, Without<Flagged>)>,
    questioned: Query<Entity, With<Questioned>>,
) {
    if ended.read().any(|ended| ended.0 == Outcome::Won) {
        for mine in &questioned {
            commands.entity(mine).remove::<Questioned>();
        }
        commands.insert_batch(unflagged.iter().map(|mine| (mine, Flagged)).collect::<Vec<_>>());
        game.mines_left = 0;
    }
}
