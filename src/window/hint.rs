//! A hint for the player's game.

use bevy::prelude::*;

use crate::ecs::{
    Command, Game, GameSystems, Job, KeyboardCursor, Looks, Noticed, Phase, Viewport, Waker,
};
use crate::game::Cell;
use crate::replay::Verdict;
use crate::solver::{self, HintKind};
use crate::text::{Phrase, Problem, phrase};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>()
        .add_systems(Update, (ask, show).chain().in_set(GameSystems::Effects));
}

/// A cell to point at, the numbers that speak for it, and what to say.
#[derive(Clone)]
pub(super) struct Spotlight {
    pub cell: Cell,
    pub tone: Tone,
    pub numbers: Vec<Cell>,
    pub phrase: Phrase,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tone {
    Safe,
    Guess,
    Danger,
}

impl Spotlight {
    /// The better move, if the verdict knows of one.
    pub fn instead_of(verdict: Verdict) -> Option<Self> {
        let (cell, tone) = match verdict {
            Verdict::Needless { safe, .. } => (safe, Tone::Safe),
            _ => (verdict.safer_guess()?, Tone::Guess),
        };
        Some(Self { cell, tone, numbers: Vec::new(), phrase: verdict.beside_board() })
    }
}

impl From<solver::Hint> for Spotlight {
    fn from(hint: solver::Hint) -> Self {
        let tone = match hint.kind {
            HintKind::Safe => Tone::Safe,
            HintKind::Guess => Tone::Guess,
            HintKind::WrongFlag => Tone::Danger,
        };
        Self { cell: hint.cell, tone, numbers: hint.numbers, phrase: hint.phrase }
    }
}

#[derive(Resource, Default)]
pub(super) struct Hint {
    revision: u64,
    job: Option<Job<Result<Option<solver::Hint>, Problem>>>,
    shown: Option<Spotlight>,
}

impl Hint {
    /// A no-guess board that is played again is fair only from its start cell, so that is always shown.
    pub fn spotlight(&self, game: &Game) -> Option<Spotlight> {
        let start =
            game.start.filter(|_| game.phase == Phase::Ready && game.rules.no_guess.is_some());
        let start = start.map(|cell| Spotlight {
            cell,
            tone: Tone::Safe,
            numbers: Vec::new(),
            phrase: phrase!("status-start-here"),
        });
        start.or_else(|| self.shown.clone()).filter(|_| !game.paused)
    }
}

fn ask(
    mut hint: ResMut<Hint>,
    mut requests: MessageReader<Command>,
    mut game: ResMut<Game>,
    looks: Looks,
    cursor: Res<KeyboardCursor>,
    viewport: Res<Viewport>,
    waker: Res<Waker>,
) {
    if hint.revision != game.revision {
        *hint = Hint { revision: game.revision, ..default() };
    }
    if requests.read().any(|&command| command == Command::Hint)
        && game.can_be_aided()
        && hint.job.is_none()
    {
        game.ranked = false;
        let pointed = game.controller.pointer.cell(game.spec.grid());
        let near =
            cursor.visible.then_some(cursor.cell).or(pointed).unwrap_or(viewport.middle_cell());
        let view = game.view(&looks);
        hint.job = Some(waker.spawn(move || solver::hint(&view, Some(near))));
    }
}

fn show(
    mut hint: ResMut<Hint>,
    mut viewport: ResMut<Viewport>,
    mut notices: MessageWriter<Noticed>,
) {
    match Job::finished(&mut hint.job) {
        Some(Ok(Some(found))) => {
            viewport.bring_into_view(found.cell);
            hint.shown = Some(found.into());
        }
        Some(Err(problem)) => _ = notices.write(Noticed(problem.into())),
        _ => {}
    }
}
