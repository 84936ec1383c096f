//! Turns input into moves, plays them on the cell entities, and reports what they did.

use bevy::ecs::{message::MessageCursor, system::SystemParam};
use bevy::prelude::*;

use super::cells::{Board, Storage};
use super::new_game::Mines;
use super::{Clock, Game, GameSystems, Noticed, Phase, Preferences, Role, Waker};
use crate::deal::{DealRules, deal};
use crate::game::{Cell, Cells, Input, Layout, Move, Opened, Played, Timed, first_open};
use crate::text::Problem;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Play>()
        .add_message::<CellsRevealed>()
        .add_message::<CellMarked>()
        .add_message::<DealFailed>()
        .init_resource::<Unread>()
        .add_systems(Update, apply_moves.in_set(GameSystems::Rules))
        .add_systems(Update, finish_restoring.after(GameSystems::Draw));
}

/// Asks for a move, or for a step of the mouse towards one.
#[derive(Message, Clone, Copy, Debug)]
pub struct Play(pub(crate) Input);

impl From<Move> for Play {
    fn from(mv: Move) -> Self {
        Self(Input::Direct(mv))
    }
}

/// One move opened these cells, nearest to it first.
#[derive(Message, Debug, Deref)]
pub struct CellsRevealed(Vec<Opened>);

/// A flag or a question mark came or went.
#[derive(Message)]
pub(crate) struct CellMarked(pub Cell);

/// No board of the kind asked for was found around the first click.
#[derive(Message)]
pub(super) struct DealFailed(pub Problem);

/// The cells that moves have changed since the last look.
#[derive(SystemParam)]
pub(crate) struct CellChanges<'w, 's> {
    revealed: MessageReader<'w, 's, CellsRevealed>,
    marked: MessageReader<'w, 's, CellMarked>,
}

impl CellChanges<'_, '_> {
    pub fn read(&mut self) -> impl Iterator<Item = Cell> {
        let opened =
            self.revealed.read().flat_map(|revealed| revealed.iter().map(|opened| opened.cell));
        opened.chain(self.marked.read().map(|marked| marked.0))
    }

    pub fn clear(&mut self) {
        self.revealed.clear();
        self.marked.clear();
    }
}

#[derive(Resource, Default)]
struct Unread(MessageCursor<Play>);

/// The search for the mines, and the first open that waits for it.
#[derive(Resource, Default)]
pub(super) struct Dealing(Option<super::Job<(Move, Result<Layout, Problem>)>>);

pub(super) fn apply_moves(world: &mut World) {
    if !world.run_system_cached(queue_input).expect("the game exists") {
        return;
    }
    world.resource_scope(|world, board: Mut<Board>| {
        world.resource_scope(|world, mut game: Mut<Game>| {
            let mut cells = Storage::new(world, &board);
            if let Some((mv, dealt)) =
                super::Job::finished(&mut cells.world.resource_mut::<Dealing>().0)
            {
                begin(&mut cells, &mut game, mv, dealt);
            }
            while game.phase != Phase::Dealing
                && let Some(timed) = game.pending.pop_front()
            {
                apply_input(&mut cells, &mut game, timed);
            }
            if game.outcome().is_none() {
                game.mines_left = game.spec.mines() as i64 - cells.flags() as i64;
            }
        });
    });
}

/// Stamps this frame's input with the time, and says whether there is anything to do.
fn queue_input(
    mut game: ResMut<Game>,
    mut unread: ResMut<Unread>,
    plays: Res<Messages<Play>>,
    clock: Res<Clock>,
    preferences: Res<Preferences>,
) -> bool {
    let ms = clock.ms();
    for &Play(input) in unread.0.read(&plays) {
        let wanted = match game.role {
            Role::Player => !game.paused,
            Role::Showcase => matches!(input, Input::Direct(_)),
            Role::Analysis => matches!(input, Input::Pointer(_)),
            Role::Replay => false,
        };
        if wanted
            && game.is_players()
            && game.pending.is_empty()
            && game.controller.controls != preferences.controls
        {
            game.pending.push_back(Timed { ms, input: Input::Controls(preferences.controls) });
        }
        game.pending.extend(wanted.then_some(Timed { ms, input }));
    }
    !game.pending.is_empty() || game.phase == Phase::Dealing
}

fn apply_input(cells: &mut Storage, game: &mut Game, timed: Timed) {
    let mv = game.controller.feed(timed.input, cells.grid());
    if game.has_started() && cells.outcome().is_some() {
        return;
    }
    game.record(timed);
    let Some(mv) = mv else { return };
    let Some(start) = first_open(cells, mv).filter(|_| game.phase == Phase::Ready) else {
        return apply_move(cells, game, mv);
    };
    let (spec, rules) = (game.spec, game.rules);
    game.first_open_ms = timed.ms;
    match game.mines {
        Mines::Given(_) => open_first(cells, game, mv),
        // A plain shuffle is quick, and its result is on the screen a frame sooner this way.
        Mines::Dealt(seed)
            if rules == (DealRules { first_click: rules.first_click, ..default() }) =>
        {
            begin(cells, game, mv, deal(spec, rules, seed, start));
        }
        Mines::Dealt(seed) => {
            let job =
                cells.world.resource::<Waker>().spawn(move || (mv, deal(spec, rules, seed, start)));
            cells.world.insert_resource(Dealing(Some(job)));
            game.phase = Phase::Dealing;
        }
    }
}

fn begin(cells: &mut Storage, game: &mut Game, mv: Move, dealt: Result<Layout, Problem>) {
    match dealt {
        Ok(layout) => {
            cells.lay(&layout);
            open_first(cells, game, mv);
        }
        Err(problem) => {
            // The click opened nothing, so the recording must not say that it did.
            if let Some(timed) = game.inputs.last_mut() {
                timed.input = Input::Cancel;
            }
            game.pending.clear();
            game.controller.click(Input::Cancel);
            game.phase = Phase::Ready;
            cells.world.write_message(DealFailed(problem.clone()));
            cells.world.write_message(Noticed(problem.into()));
        }
    }
}

fn open_first(cells: &mut Storage, game: &mut Game, mv: Move) {
    game.phase = Phase::Playing;
    game.start.get_or_insert(mv.cell());
    if !game.restoring {
        game.began = jiff::Timestamp::now();
    }
    apply_move(cells, game, mv);
}

fn apply_move(cells: &mut Storage, game: &mut Game, mv: Move) {
    let mut opened = Vec::new();
    match cells.play(mv, &mut opened) {
        Played::Nothing => return,
        Played::Marked(_) => _ = cells.world.write_message(CellMarked(mv.cell())),
        Played::Opened | Played::Chorded => _ = cells.world.write_message(CellsRevealed(opened)),
    }
    game.effective.push(game.inputs.len() - 1);
    game.revision += 1;
}

fn finish_restoring(mut game: ResMut<Game>) {
    game.restoring = false;
}
