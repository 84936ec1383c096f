//! Autoplay, game after game, with a tally. Its games are the ones that `bench` plays.

mod background;
pub(crate) mod run;

use std::sync::mpsc::Sender;
use std::time::Duration;

use bevy::prelude::*;

use super::mode::{AddMode, Mode};
use crate::deal::{DealRules, Seed};
use crate::ecs::aids::autoplay::{Autoplay, restart_autoplay};
use crate::ecs::aids::player::SharedPlayer;
use crate::ecs::aids::speed::Speed;
use crate::ecs::board::game::{Control, Game};
use crate::ecs::board::outcome::GameEnded;
use crate::ecs::board::reveal::PlayFailed;
use crate::ecs::board::start::{BoardStarted, NextBoard, start_board};
use crate::ecs::frame::{GameSystems, NextFrame};
use crate::ecs::input::bindings::{Bind, Binding, Group};
use crate::ecs::job::Jobs;
use crate::ecs::preferences::Preferences;
use crate::game::{Outcome, Spec};
use crate::session::Setup;
use crate::sim::Tally;
use crate::solver::Strategy;
use crate::text::{Problem, phrase, problem};
use background::Background;
use run::Run;

pub(super) fn plugin(app: &mut App) {
    let row = Binding::new("showcase", Group::Study, phrase!("menu-showcase"), StartShowcase::default());
    app.add_mode(Mode::Showcase, Control::Solver, enter)
        .bind([row.key(KeyCode::F8).in_menu().when(|world| Mode::of(world) != Mode::Showcase)])
        .add_systems(
            Update,
            (
                // Whoever else sets the next board does so in another mode.
                deal_next
                    .before(start_board)
                    .in_set(GameSystems::Setup)
                    .ambiguous_with(GameSystems::Setup),
                hand_to_the_solver.after(restart_autoplay).in_set(GameSystems::Layout),
                count.in_set(GameSystems::Effects),
            )
                .run_if(in_state(Mode::Showcase)),
        );
}

/// The pause after a game, at a speed that shows its moves.
const INTERVAL: Duration = Duration::from_millis(3200);

#[derive(Message, Clone, Default)]
pub(crate) struct StartShowcase {
    /// The board to play. By default, the size and the first click that the player last chose, with
    /// no other rule. Under fair luck or without guesses, the solver would win every game.
    pub board: Option<(Spec, DealRules)>,
    pub seed: Option<u64>,
    pub strategy: Strategy,
    pub external: Option<SharedPlayer>,
    pub speed: Speed,
    /// The number of games after which the program ends.
    pub limit: Option<u64>,
    /// Hears how the run stands after each game, since it may be left before the program ends.
    pub listener: Option<Sender<Result<Tally, Problem>>>,
}

#[derive(Resource)]
pub(crate) struct Showcase {
    /// The request that began the run. Sent again with a change, it starts the run anew.
    pub request: StartShowcase,
    pub spec: Spec,
    pub rules: DealRules,
    pub watched: Run,
    background: Option<Background>,
    seed: Seed,
    /// When, on the real-time clock, the next game is dealt.
    next_game: Option<Duration>,
}

impl Showcase {
    /// The games that were played out of sight, if any are.
    pub fn unseen(&self) -> Option<&Run> {
        self.background.as_ref().map(|background| &background.run)
    }

    fn deal(&mut self) -> Setup {
        let setup = Setup::seeded(self.spec, self.rules, self.seed);
        (self.seed, self.next_game) = (self.seed.next(), None);
        setup
    }
}

fn enter(
    In(request): In<StartShowcase>,
    mut next: ResMut<NextBoard>,
    mut autoplay: ResMut<Autoplay>,
    preferences: Res<Preferences>,
    jobs: Res<Jobs>,
) -> Showcase {
    let plain = DealRules { first_click: preferences.rules.first_click, ..default() };
    let (spec, rules) = request.board.unwrap_or((preferences.board, plain));
    (autoplay.strategy, autoplay.speed) = (request.strategy, request.speed);
    autoplay.external = request.external.clone();
    // A counted run is about its own games, and another program has time for only one at once.
    let has_background = request.limit.is_none() && request.external.is_none();
    let background =
        has_background.then(|| Background::start(spec, rules, request.strategy, &jobs));
    let (seed, watched) = (Seed::first(request.seed), Run::default());
    let mut showcase =
        Showcase { request, spec, rules, watched, background, seed, next_game: None };
    next.0 = Some(showcase.deal());
    showcase
}

fn deal_next(
    mut showcase: ResMut<Showcase>,
    mut next: ResMut<NextBoard>,
    mut next_frame: ResMut<NextFrame>,
    autoplay: Res<Autoplay>,
    time: Res<Time<Real>>,
) {
    match showcase.next_game.filter(|_| autoplay.may_move()) {
        Some(due) if due <= time.elapsed() || autoplay.held => next.0 = Some(showcase.deal()),
        Some(due) => next_frame.at(due),
        None => {}
    }
}

fn hand_to_the_solver(mut autoplay: ResMut<Autoplay>, mut started: MessageReader<BoardStarted>) {
    autoplay.active |= started.read().count() > 0;
}

fn count(
    mut showcase: ResMut<Showcase>,
    (mut ended, mut failed): (MessageReader<GameEnded>, MessageReader<PlayFailed>),
    (mut exit, mut next_frame): (MessageWriter<AppExit>, ResMut<NextFrame>),
    (game, autoplay): (Res<Game>, Res<Autoplay>),
    jobs: Res<Jobs>,
    time: Res<Time<Real>>,
) {
    let Showcase { request, spec, rules, watched, background, next_game, seed, .. } =
        &mut *showcase;
    if let Some(background) = background {
        background.update(*spec, *rules, &jobs);
    }
    // The end of another mode's game may still be among the messages.
    let outcome = ended.read().last().and(game.outcome());
    let standing = match (failed.read().last(), outcome) {
        (Some(PlayFailed(problem)), _) => {
            let (game, seed) = (watched.tally.games.to_string(), seed.run.to_string());
            Err(problem!("bench-in-game", game = game, seed = seed, problem = problem.clone()))
        }
        (None, Some(outcome)) => {
            watched.count(outcome == Outcome::Won);
            Ok(watched.tally)
        }
        (None, None) => return,
    };
    if request.limit.is_some_and(|limit| standing.is_err() || watched.tally.games >= limit) {
        exit.write(AppExit::Success);
    } else if standing.is_ok() {
        let interval = match autoplay.speed {
            Speed::FLAT_OUT => Duration::ZERO,
            speed if speed.is_readable() => INTERVAL,
            _ => INTERVAL / 4,
        };
        next_frame.at(*next_game.insert(time.elapsed() + interval));
    }
    if let Some(listener) = &request.listener {
        listener.send(standing).ok();
    }
}
