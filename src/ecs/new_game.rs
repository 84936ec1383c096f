//! Starts games: fresh ones, and old ones played again up to some point.

use bevy::prelude::*;
use jiff::Timestamp;

use super::moves::Dealing;
use super::{Clock, Game, GameSystems, Looks, Phase, Preferences, cells};
use crate::deal::{DealRules, Seed};
use crate::game::{Cell, Controls, Input, Layout, Spec, Timed};
use crate::store;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<NewGame>()
        .add_message::<GameStarted>()
        .init_resource::<SetAside>()
        .add_systems(Update, start_requested.in_set(GameSystems::Setup));
    start(
        app.world_mut(),
        NewGame::dealt(Spec::BEGINNER, DealRules::default(), Seed::first(None), true),
    );
}

/// Who makes the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Player,
    Showcase,
    Replay,
    /// Nobody: the board only lends its size to a position that is being edited.
    Analysis,
}

#[derive(Clone, Debug)]
pub(super) enum Mines {
    Dealt(Seed),
    Given(Layout),
}

/// Input to play again before the game goes on.
#[derive(Clone, Debug)]
pub(super) struct Past {
    pub controls: Controls,
    pub inputs: Vec<Timed>,
    pub clock_ms: u32,
    pub began: Timestamp,
}

/// Asks for the board to be replaced.
#[derive(Message, Clone, Debug)]
pub struct NewGame {
    pub(crate) role: Role,
    pub(super) spec: Spec,
    pub(super) rules: DealRules,
    pub(super) mines: Mines,
    pub(super) start: Option<Cell>,
    pub(super) ranked: bool,
    pub(super) paused: bool,
    pub(super) past: Option<Past>,
}

#[derive(Message)]
pub(crate) struct GameStarted;

/// The player's game, while the board shows something else.
#[derive(Resource, Default)]
pub(super) struct SetAside(pub Option<NewGame>);

impl NewGame {
    /// A board whose mines follow from `seed` and the first click, which gets an opening.
    pub fn seeded(spec: Spec, seed: u64) -> Self {
        Self::dealt(spec, DealRules::default(), Seed::first(Some(seed)), false)
    }

    /// These mines, as they stand.
    pub fn with_layout(layout: Layout) -> Self {
        Self::unplayed(layout.spec(), DealRules::default(), Mines::Given(layout))
    }

    fn unplayed(spec: Spec, rules: DealRules, mines: Mines) -> Self {
        Self {
            role: Role::Player,
            spec,
            rules,
            mines,
            start: None,
            ranked: false,
            paused: false,
            past: None,
        }
    }

    pub(crate) fn dealt(spec: Spec, rules: DealRules, seed: Seed, ranked: bool) -> Self {
        Self { ranked, ..Self::unplayed(spec, rules, Mines::Dealt(seed)) }
    }

    pub(crate) fn blank(spec: Spec) -> Self {
        Self {
            role: Role::Analysis,
            ..Self::dealt(spec, DealRules::default(), Seed::first(None), false)
        }
    }

    /// `game` as its inputs leave it, with the clock at `clock_ms`.
    pub(super) fn restored(game: store::SavedGame, clock_ms: u32) -> Self {
        let store::SavedGame { recording, rules, ranked, started: began } = game;
        let past =
            Some(Past { controls: recording.controls, inputs: recording.inputs, clock_ms, began });
        Self { rules, ranked, past, ..Self::with_layout(recording.layout) }
    }

    /// `game` as it was left, paused until the player goes on.
    pub(crate) fn resumed(game: store::SavedGame, clock_ms: u32) -> Self {
        Self { paused: true, ..Self::restored(game, clock_ms) }.with_buttons_up()
    }

    /// `game` as it stood before its input number `until`, to be played on from there.
    pub(crate) fn rewound(mut game: store::SavedGame, until: usize, clock_ms: u32) -> Self {
        game.recording.inputs.truncate(until);
        Self { ranked: false, ..Self::restored(game, clock_ms) }.with_buttons_up()
    }

    fn with_buttons_up(mut self) -> Self {
        if let Some(past) = &mut self.past {
            past.clock_ms = past.clock_ms.max(past.inputs.last().map_or(0, |timed| timed.ms));
            past.inputs.push(Timed { ms: past.clock_ms, input: Input::Cancel });
        }
        self
    }
}

fn start_requested(world: &mut World) {
    let Some(request) = world.resource_mut::<Messages<NewGame>>().drain().last() else {
        return;
    };
    if request.role == Role::Player {
        world.insert_resource(SetAside(None));
    } else if world.resource::<Game>().is_players() {
        world.run_system_cached(set_aside).expect("the board exists");
    }
    start(world, request);
}

fn set_aside(mut aside: ResMut<SetAside>, game: Res<Game>, clock: Res<Clock>, looks: Looks) {
    let paused = game.phase == Phase::Playing;
    aside.0 = game
        .snapshot(&looks)
        .map(|snapshot| NewGame { paused, ..NewGame::resumed(snapshot, clock.ms()) });
}

fn start(world: &mut World, request: NewGame) {
    cells::respawn(world, request.spec.grid());
    if let Mines::Given(layout) = &request.mines {
        world.resource_scope(|world, board: Mut<cells::Board>| cells::lay(world, &board, layout));
    }
    let revision = world.get_resource::<Game>().map_or(0, |game| game.revision + 1);
    let controls = world.resource::<Preferences>().controls;
    world.insert_resource(Clock::at(request.past.as_ref().map_or(0, |past| past.clock_ms)));
    world.insert_resource(Game::new(request, controls, revision));
    world.insert_resource(Dealing::default());
    world.write_message(GameStarted);
}
