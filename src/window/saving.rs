//! Keeps the settings and the game in progress on disk as they change.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::keeper::Keeper;
use super::pacing::Pace;
use crate::ecs::{
    Clock, Game, GameStarted, GameSystems, Looks, NewGame, Noticed, Phase, Preferences,
};
use crate::store::Settings;
use crate::text::Problem;

pub(super) fn plugin(app: &mut App) {
    let saved = SavedSettings {
        settings: app.world().resource::<Preferences>().0.clone(),
        when: Duration::ZERO,
    };
    let is_leaving = |new_games: Res<Messages<NewGame>>| !new_games.is_empty();
    app.insert_resource(saved)
        .init_resource::<Journaled>()
        .add_systems(Update, (note_window_size, pass_on_complaints))
        .add_systems(
            Update,
            restart_journal.run_if(on_message::<GameStarted>).in_set(GameSystems::Effects),
        )
        // A game that is about to be set aside may just have lost its ranking.
        .add_systems(
            Update,
            extend_journal
                .run_if(is_leaving)
                .after(GameSystems::Commands)
                .before(GameSystems::Setup),
        )
        .add_systems(
            Last,
            (extend_journal, save_settings).after(ExitSystems).before(super::pacing::sleep),
        );
}

/// Dragging the window's edge changes a setting in every frame.
const BETWEEN_SETTINGS_SAVES: Duration = Duration::from_millis(500);
/// Just under the timer's tick, which is the only frame of a player who is thinking.
const BETWEEN_CLOCK_SAVES_MS: u32 = 900;

#[derive(Resource)]
struct SavedSettings {
    settings: Settings,
    when: Duration,
}

/// How much of the game the journal has.
#[derive(Resource, Default)]
struct Journaled(Option<Progress>);

struct Progress {
    inputs: usize,
    clock_ms: u32,
    state: (u64, bool, bool),
}

fn note_window_size(
    mut preferences: ResMut<Preferences>,
    window: Single<&Window, Changed<Window>>,
) {
    let size = window.size().round().as_uvec2();
    // A minimised window has no size.
    if size.min_element() > 0 {
        preferences.window_size = Some(size.into());
    }
}

/// A store that fails will fail again at every move, and the player needs telling only once.
fn pass_on_complaints(
    mut told: Local<Vec<Problem>>,
    mut notices: MessageWriter<Noticed>,
    keeper: Res<Keeper>,
) {
    while let Some(problem) = keeper.complaint() {
        if !told.contains(&problem) {
            notices.write(Noticed(problem.clone().into()));
            told.push(problem);
        }
    }
}

/// A look at a replay or the showcase leaves the player's game in its journal.
fn restart_journal(mut journaled: ResMut<Journaled>, game: Res<Game>, keeper: Res<Keeper>) {
    journaled.0 = None;
    if game.is_players() && game.phase != Phase::Playing {
        keeper.tell(|store| {
            store.discard_journal();
            Ok(())
        });
    }
}

fn extend_journal(
    mut journaled: ResMut<Journaled>,
    exits: MessageReader<AppExit>,
    game: Res<Game>,
    clock: Res<Clock>,
    looks: Looks,
    keeper: Res<Keeper>,
) {
    if !game.is_players() || game.phase != Phase::Playing {
        return;
    }
    let (clock_ms, ranked) = (clock.ms(), game.ranked);
    let state = (game.revision, game.paused, ranked);
    let new_inputs = match &journaled.0 {
        Some(last)
            if last.state == state
                && clock_ms - last.clock_ms < BETWEEN_CLOCK_SAVES_MS
                && exits.is_empty() =>
        {
            return;
        }
        Some(last) => game.inputs[last.inputs..].to_vec(),
        None => {
            let Some(snapshot) = game.snapshot(&looks) else { return };
            keeper.tell(move |store| store.begin_journal(&snapshot));
            Vec::new()
        }
    };
    keeper.tell(move |store| store.extend_journal(&new_inputs, clock_ms, ranked));
    journaled.0 = Some(Progress { inputs: game.inputs.len(), clock_ms, state });
}

fn save_settings(
    mut saved: ResMut<SavedSettings>,
    mut pace: ResMut<Pace>,
    exits: MessageReader<AppExit>,
    preferences: Res<Preferences>,
    keeper: Res<Keeper>,
    time: Res<Time<Real>>,
) {
    if saved.settings == preferences.0 {
        return;
    }
    let due = saved.when + BETWEEN_SETTINGS_SAVES;
    if time.elapsed() < due && exits.is_empty() {
        return pace.wake_at(due);
    }
    let settings = preferences.0.clone();
    *saved = SavedSettings { settings: settings.clone(), when: time.elapsed() };
    keeper.tell(move |store| store.save_settings(&settings));
}
