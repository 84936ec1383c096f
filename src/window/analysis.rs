//! The analysis board: a position to edit, with its chances, its best move and the reasons.

use bevy::prelude::*;

use super::board::{BoardSystems, Canvas, Chance};
use super::chances::rounded;
use super::hint::{Spotlight, Tone};
use crate::art::Face;
use crate::ecs::{
    Coming, Command, Game, GameStarted, GameSystems, Job, KeyboardCursor, Looks, NewGame, Play,
    Role, Waker,
};
use crate::game::{Button, Cell, Input, Move, Spec, Tile, View};
use crate::solver::{self, Analysis};
use crate::text::{Phrase, Problem, phrase};

pub(super) fn plugin(app: &mut App) {
    let editing = || resource_exists::<Editor>;
    app.add_systems(
        Update,
        (open, fit_board.run_if(editing())).chain().in_set(GameSystems::Commands),
    )
    .add_systems(
        Update,
        edit.run_if(editing()).after(GameSystems::Intent).before(GameSystems::Rules),
    )
    .add_systems(
        Update,
        (paint, solve, explain).chain().run_if(editing()).in_set(BoardSystems::Paint),
    );
}

struct Solution {
    analysis: Analysis,
    best: Option<Spotlight>,
}

#[derive(Resource)]
pub(super) struct Editor {
    /// What a left click puts down.
    pub brush: Tile,
    view: View,
    /// The ECS board, the canvas and the solution each catch up with the view in their own time.
    fitted: bool,
    painted: bool,
    solved: bool,
    job: Option<Job<Result<Solution, Problem>>>,
    solution: Option<Result<Solution, Problem>>,
    pointed: Option<Cell>,
    explanation: Coming<Spotlight>,
}

impl Editor {
    pub fn new(view: View) -> Self {
        let (job, solution, pointed, explanation) = default();
        Self {
            brush: Tile::Open(1),
            view,
            fitted: false,
            painted: false,
            solved: false,
            job,
            solution,
            pointed,
            explanation,
        }
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// Keeps the tiles that still fit.
    pub fn resize(&mut self, spec: Spec) {
        let tile = |cell| {
            if self.view.grid().contains(cell) { self.view.tile(cell) } else { Tile::Covered }
        };
        let view = View::new(spec, self.view.first_click, spec.grid().cells().map(tile).collect());
        *self = Self { brush: self.brush, job: self.job.take(), ..Self::new(view) };
    }

    fn put(&mut self, cell: Cell, tile: Tile) {
        if self.view.tile(cell) != tile {
            self.view.set(cell, tile);
            (self.painted, self.solved) = (false, false);
        }
    }

    /// The cell under the pointer if there is something to say of it, or else the best move.
    pub fn spotlight(&self) -> Option<Spotlight> {
        self.explanation
            .value
            .clone()
            .or_else(|| self.solution.as_ref()?.as_ref().ok()?.best.clone())
    }

    pub fn status(&self) -> Phrase {
        match (&self.solution, self.spotlight()) {
            (_, Some(spotlight)) => spotlight.phrase,
            (Some(Err(problem)), _) => problem.clone().into(),
            (Some(Ok(_)), _) => phrase!("analysis-cleared"),
            (None, _) => phrase!("status-thinking"),
        }
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        Some(&self.solution.as_ref()?.as_ref().ok()?.analysis)
    }
}

fn open(
    mut commands: Commands,
    mut requests: MessageReader<Command>,
    mut game: ResMut<Game>,
    looks: Looks,
) {
    if requests.read().any(|&command| command == Command::Analyse) && game.role != Role::Analysis {
        commands.insert_resource(Editor::new(game.take_position(&looks)));
    }
}

fn fit_board(mut editor: ResMut<Editor>, mut new_games: MessageWriter<NewGame>) {
    if !std::mem::replace(&mut editor.fitted, true) {
        new_games.write(NewGame::blank(editor.view.spec()));
    }
}

/// The left button paints with the brush and the right one covers, for as long as they are held.
fn edit(
    mut painting: Local<Option<Tile>>,
    mut editor: ResMut<Editor>,
    mut plays: MessageReader<Play>,
    mut requests: MessageReader<Command>,
    game: Res<Game>,
    cursor: Res<KeyboardCursor>,
) {
    let grid = editor.view.grid();
    let mut pointer = game.controller.pointer;
    let fresh = editor.is_added();
    for &Play(input) in plays.read().filter(|_| !fresh) {
        match input {
            Input::Pointer(point) => pointer = point,
            Input::Press(Button::Left) => *painting = Some(editor.brush),
            Input::Press(Button::Right) => *painting = Some(Tile::Covered),
            Input::Direct(Move::Flag(cell) | Move::CycleMark(cell)) if grid.contains(cell) => {
                editor.put(cell, Tile::Flagged)
            }
            Input::Direct(mv) if grid.contains(mv.cell()) => editor.put(mv.cell(), Tile::Covered),
            _ => *painting = None,
        }
        if let Some((cell, tile)) = pointer.cell(grid).zip(*painting) {
            editor.put(cell, tile);
        }
    }
    let pointed = if cursor.visible {
        Some(cursor.cell).filter(|&cell| grid.contains(cell))
    } else {
        pointer.cell(grid)
    };
    for &command in requests.read().filter(|_| !fresh) {
        if let (Command::Digit(count @ 0..=8), Some(cell)) = (command, pointed) {
            editor.put(cell, Tile::Open(count));
        }
    }
    if editor.pointed != pointed {
        (editor.pointed, editor.explanation) = (pointed, default());
    }
}

fn paint(
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    mut canvas: ResMut<Canvas>,
    mut started: MessageReader<GameStarted>,
    game: Res<Game>,
) {
    editor.painted &= started.read().count() == 0;
    if !editor.fitted {
        return;
    }
    if game.role != Role::Analysis {
        commands.remove_resource::<Editor>();
    } else if !std::mem::replace(&mut editor.painted, true) {
        for cell in editor.view.grid().cells() {
            canvas.paint(cell, Face::of(editor.view.tile(cell)));
        }
    }
}

fn solve(mut editor: ResMut<Editor>, mut canvas: ResMut<Canvas>, waker: Res<Waker>) {
    if let Some(solution) = Job::finished(&mut editor.job).filter(|_| editor.solved) {
        let chances =
            solution.as_ref().map(|solution| rounded(&solution.analysis)).unwrap_or_default();
        canvas.show_chances(chances.into_iter().chain(std::iter::repeat(Chance::NONE)));
        (editor.solution, editor.explanation) = (Some(solution), default());
    }
    if editor.fitted && editor.job.is_none() && !std::mem::replace(&mut editor.solved, true) {
        let view = editor.view.clone();
        editor.job = Some(waker.spawn(move || {
            Ok(Solution {
                analysis: solver::analyse(&view)?,
                best: solver::hint(&view, None)?.map(Spotlight::from),
            })
        }));
    }
}

fn explain(mut editor: ResMut<Editor>, waker: Res<Waker>) {
    editor.explanation.poll();
    let Some((cell, analysis)) = editor.pointed.zip(editor.analysis()) else { return };
    if editor.explanation.is_awaited()
        || editor.explanation.value.is_some()
        || !editor.view.tile(cell).is_covered()
    {
        return;
    }
    let (chance, view) = (analysis.chances[editor.view.grid().index(cell)], editor.view.clone());
    let job = waker.spawn(move || {
        let tone = if chance == 0.0 {
            Tone::Safe
        } else if chance == 1.0 {
            Tone::Danger
        } else {
            Tone::Guess
        };
        let (numbers, phrase) =
            match (tone != Tone::Guess).then(|| solver::explain(&view, cell)).flatten() {
                Some(reason) => (reason.numbers, reason.phrase),
                None => (Vec::new(), phrase!("analysis-chance", risk = solver::percent(chance))),
            };
        Some(Spotlight { cell, tone, numbers, phrase })
    });
    editor.explanation = job.into();
}
