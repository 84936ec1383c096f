//! Autoplay, game after game, with a tally. Its games are the ones that `bench` plays.

use std::time::Duration;

use bevy::prelude::*;

use super::moves::DealFailed;
use super::{Autoplay, Command, Game, GameEnded, GameSystems, NewGame, Preferences, Role, Speed};
use crate::deal::{DealRules, Seed};
use crate::game::{Outcome, Spec};
use crate::sim::Tally;
use crate::text::Problem;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (open, deal_next.run_if(resource_exists::<Showcase>)).chain().in_set(GameSystems::Commands),
    )
    .add_systems(Update, count.run_if(resource_exists::<Showcase>).in_set(GameSystems::Effects));
}

/// Time to take in the end of a game, at a speed that shows its moves.
const INTERVAL: Duration = Duration::from_millis(2400);
const PLOTTED: usize = 400;

#[derive(Resource)]
pub(crate) struct Showcase {
    pub spec: Spec,
    pub rules: DealRules,
    pub tally: Tally,
    /// The tally after some of the games, evenly spread.
    pub progress: Vec<Tally>,
    /// The program ends after this many games.
    pub limit: Option<u64>,
    /// Why a board could not be dealt, which ends the run.
    pub failure: Option<Problem>,
    next_game: Option<Duration>,
    seed: Seed,
    stride: u64,
}

impl Showcase {
    pub fn new(spec: Spec, rules: DealRules, seed: Seed, limit: Option<u64>) -> Self {
        let (tally, progress, failure) = default();
        Self {
            spec,
            rules,
            tally,
            progress,
            limit,
            failure,
            next_game: Some(Duration::ZERO),
            seed,
            stride: 1,
        }
    }

    /// The same run from its first game, as after a change of strategy.
    pub fn again(&self, spec: Spec, rules: DealRules) -> Self {
        Self::new(spec, rules, Seed { index: 0, ..self.seed }, self.limit)
    }

    /// When, on the real-time clock, the next game is dealt. The first does not wait for a step.
    pub fn due(&self, autoplay: &Autoplay) -> Option<Duration> {
        self.next_game
            .filter(|_| !self.is_complete() && (autoplay.may_move() || self.tally.games == 0))
    }

    pub fn is_complete(&self) -> bool {
        self.limit.is_some_and(|limit| self.tally.games >= limit || self.failure.is_some())
    }
}

fn open(
    mut commands: Commands,
    mut requests: MessageReader<Command>,
    game: Res<Game>,
    preferences: Res<Preferences>,
) {
    if requests.read().any(|&command| command == Command::Showcase) && game.role != Role::Showcase {
        commands.insert_resource(Showcase::new(
            preferences.board,
            preferences.rules,
            Seed::first(None),
            None,
        ));
    }
}

fn deal_next(
    mut showcase: ResMut<Showcase>,
    mut new_games: MessageWriter<NewGame>,
    autoplay: Res<Autoplay>,
    time: Res<Time<Real>>,
) {
    if showcase.due(&autoplay).is_some_and(|due| due <= time.elapsed()) {
        showcase.next_game = None;
        let request = NewGame::dealt(showcase.spec, showcase.rules, showcase.seed, false);
        new_games.write(NewGame { role: Role::Showcase, ..request });
        showcase.seed = showcase.seed.next();
    }
}

fn count(
    mut commands: Commands,
    mut showcase: ResMut<Showcase>,
    mut ended: MessageReader<GameEnded>,
    mut failed: MessageReader<DealFailed>,
    game: Res<Game>,
    autoplay: Res<Autoplay>,
    time: Res<Time<Real>>,
) {
    if game.role != Role::Showcase {
        ended.clear();
        return commands.remove_resource::<Showcase>();
    }
    let showcase = &mut *showcase;
    if let Some(DealFailed(problem)) = failed.read().last() {
        showcase.failure = Some(problem.clone());
    }
    for ended in ended.read() {
        showcase.tally.count(**ended == Outcome::Won);
        if showcase.tally.games.is_multiple_of(showcase.stride) {
            showcase.progress.push(showcase.tally);
        }
        if showcase.progress.len() > PLOTTED {
            showcase.stride *= 2;
            showcase.progress.retain(|tally| tally.games.is_multiple_of(showcase.stride));
        }
        let interval = match autoplay.speed {
            Speed::FLAT_OUT => Duration::ZERO,
            speed if speed.is_readable() => INTERVAL,
            _ => INTERVAL / 3,
        };
        showcase.next_game = Some(time.elapsed() + interval);
    }
}
