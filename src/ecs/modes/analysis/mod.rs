//! The analysis board: a position to edit, with its chances, its best move and the proofs.
//!
//! The position is in the cells' components, like any other. A question mark is a hidden cell.

mod solution;

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::mode::{AddMode, Mode};
use crate::deal::{DealRules, Seed};
use crate::ecs::aids::chances::ChanceMap;
use crate::ecs::aids::explanation::Explanation;
use crate::ecs::aids::export::PositionExported;
use crate::ecs::aids::pages::{Page, Picture};
use crate::ecs::board::cells::{BoardReader, overwrite};
use crate::ecs::board::game::{Control, Game, Revision};
use crate::ecs::board::reveal::Play;
use crate::ecs::board::start::NextBoard;
use crate::ecs::frame::{AddCommand, GameSystems, NextFrame};
use crate::ecs::input::bindings::{Bind, Binding, Group};
use crate::ecs::input::keyboard::KeyboardCursor;
use crate::ecs::job::{Job, Jobs};
use crate::game::{Button, Cell, Edges, Input, Move, Position, Spec, Tile};
use crate::session::{Aid, Setup};
use crate::text::{Problem, phrase};
pub(crate) use solution::Solution;

pub(super) fn plugin(app: &mut App) {
    let number = |count: u8| {
        Binding::new(Group::Unlisted, phrase!("analysis-how"), Edit::Number(count))
            .key(char::from(b'0' + count))
            .when(|world| Mode::of(world) == Mode::Analysis)
    };
    let open =
        Binding::aid(Aid::Analysis, KeyCode::F7).when(|world| Mode::of(world) != Mode::Analysis);
    let editing = || in_state(Mode::Analysis);
    app.add_mode(Mode::Analysis, Control::Editor, enter)
        .add_command::<Edit>()
        .bind((0..=8).map(number).chain([open]))
        .add_systems(
            PreUpdate,
            (open_exported, handle_edits.run_if(editing())).in_set(GameSystems::Commands),
        )
        .add_systems(
            Update,
            (
                load.in_set(GameSystems::Layout),
                (paint, solve, explain_pointed).chain().in_set(GameSystems::Effects),
            )
                .run_if(editing()),
        );
}

/// The pointer has to rest on a cell for this long, so that it can cross others on its way to a button.
const HOVER: Duration = Duration::from_millis(250);

/// Opens the analysis board on a position.
#[derive(Message, Clone)]
pub(crate) struct Analyse(pub Position);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(crate) enum Edit {
    /// Puts a number on the cell that is pointed at.
    Number(u8),
    /// Keeps the tiles that still fit.
    Resize(Spec),
    Clear,
    OpenEdges(Edges),
    KnowTotal(bool),
}

#[derive(Resource)]
pub(crate) struct Editor {
    /// What a left click puts down.
    pub brush: Tile,
    pub open_edges: Edges,
    pub knows_total: bool,
    pub solution: Option<Arc<Solution>>,
    /// The tiles for the board that is about to start.
    loading: Vec<(Cell, Tile)>,
    /// What a held button is putting down.
    painting: Option<Tile>,
    /// The board that was last sent to the solver.
    asked: Option<Revision>,
    job: Job<Result<(Solution, ChanceMap), Problem>>,
    /// The cell that is pointed at, and when it is due to be explained.
    pointed: Option<(Cell, Option<Duration>)>,
}

impl Editor {
    pub fn position(&self, game: &Game, board: &BoardReader) -> Result<Position, Problem> {
        let (view, spec) = (board.view(game), game.spec());
        let hidden = spec.grid().cells().filter(|&cell| view.tile(cell) == Tile::Question);
        let mines = self.knows_total.then_some(spec.mines());
        let mut position =
            Position::new(spec.grid(), view.tiles().to_vec(), mines)?.with_hidden(hidden);
        (position.open_edges, position.first_click) = (self.open_edges, view.first_click);
        Ok(position)
    }
}

fn blank(spec: Spec, rules: DealRules) -> Option<Setup> {
    Some(Setup::seeded(spec, rules, Seed::first(None)))
}

fn open_exported(
    mut exported: MessageReader<PositionExported>,
    mut analyse: MessageWriter<Analyse>,
) {
    let wanted = exported.read().filter(|exported| exported.aid == Aid::Analysis);
    analyse.write_batch(wanted.map(|exported| Analyse(exported.view.clone().into())));
}

fn enter(In(Analyse(position)): In<Analyse>, mut next: ResMut<NextBoard>) -> Editor {
    let grid = position.grid();
    // An unknown total still needs a number to start from, should the player want to give one.
    let mines = position.mines().unwrap_or(grid.area() / 5);
    let rules = DealRules { first_click: position.first_click, ..default() };
    next.0 = blank(Spec::new(grid, mines).expect("a position's total fits its board"), rules);
    let tile = |cell| match position.tile(cell) {
        _ if position.is_hidden(cell) => Tile::Question,
        Tile::Question | Tile::Exploded => Tile::Covered,
        tile => tile,
    };
    Editor {
        brush: Tile::Open(1),
        open_edges: position.open_edges,
        knows_total: position.mines().is_some(),
        solution: None,
        loading: grid.cells().map(|cell| (cell, tile(cell))).collect(),
        painting: None,
        asked: None,
        job: default(),
        pointed: None,
    }
}

fn handle_edits(
    mut edits: MessageReader<Edit>,
    mut editor: ResMut<Editor>,
    mut next: ResMut<NextBoard>,
    game: Res<Game>,
    cursor: Res<KeyboardCursor>,
    board: BoardReader,
) {
    for &edit in edits.read() {
        match edit {
            Edit::Number(count) => {
                editor
                    .loading
                    .extend(cursor.or_pointer(&game).map(|cell| (cell, Tile::Open(count))));
            }
            Edit::Resize(spec) => {
                let cells = game.spec().grid().cells();
                editor.loading = cells.map(|cell| (cell, board.tile(cell))).collect();
                next.0 = blank(spec, game.rules());
            }
            Edit::Clear => {
                (editor.loading, next.0) = (Vec::new(), blank(game.spec(), game.rules()))
            }
            Edit::OpenEdges(edges) => (editor.open_edges, editor.asked) = (edges, None),
            Edit::KnowTotal(known) => (editor.knows_total, editor.asked) = (known, None),
        }
    }
}

/// Changes the cells that differ, and says so.
#[derive(bevy::ecs::system::SystemParam)]
struct Tiles<'w, 's> {
    commands: Commands<'w, 's>,
    revision: ResMut<'w, Revision>,
    game: Res<'w, Game>,
    board: BoardReader<'w, 's>,
}

impl Tiles<'_, '_> {
    fn put(&mut self, cell: Cell, tile: Tile) {
        if self.game.spec().grid().contains(cell) && self.board.tile(cell) != tile {
            overwrite(self.commands.entity(self.board.entities.get(cell)), tile);
            self.revision.0 += 1;
        }
    }
}

fn load(mut editor: ResMut<Editor>, mut tiles: Tiles) {
    editor.loading.drain(..).for_each(|(cell, tile)| tiles.put(cell, tile));
}

/// The left button paints with the brush and the right one covers, for as long as they are held.
fn paint(
    mut pointed: Local<Option<Cell>>,
    mut editor: ResMut<Editor>,
    mut plays: MessageReader<Play>,
    mut tiles: Tiles,
) {
    if editor.is_added() {
        // They were meant for another mode.
        plays.clear();
    }
    for &Play(input, _) in plays.read() {
        match input {
            Input::Pointer(point) => *pointed = point.cell(tiles.game.spec().grid()),
            Input::Press(Button::Left) => editor.painting = Some(editor.brush),
            Input::Press(Button::Right) => editor.painting = Some(Tile::Covered),
            Input::Direct(Move::Flag(cell) | Move::CycleMark(cell)) => {
                tiles.put(cell, Tile::Flagged)
            }
            Input::Direct(mv) => tiles.put(mv.cell(), Tile::Covered),
            _ => editor.painting = None,
        }
        if let Some((cell, tile)) = pointed.zip(editor.painting) {
            tiles.put(cell, tile);
        }
    }
    *pointed = tiles.game.pointed_cell();
}

fn solve(
    mut editor: ResMut<Editor>,
    (mut explanation, mut chances): (ResMut<Explanation>, ResMut<ChanceMap>),
    (game, revision): (Res<Game>, Res<Revision>),
    board: BoardReader,
    jobs: Res<Jobs>,
) {
    if editor.asked.replace(*revision) != Some(*revision) {
        let position = editor.position(&game, &board);
        (editor.job, editor.solution) =
            (jobs.spawn(move || Ok(position.and_then(Solution::of))), None);
    }
    match editor.job.take() {
        Some(Ok((solution, map))) => {
            explanation.show(solution.advice.clone());
            (editor.solution, *chances) = (Some(Arc::new(solution)), map);
        }
        Some(Err(problem)) => {
            explanation.show(vec![Page::new(problem.into(), Picture::Nothing)]);
            *chances = default();
        }
        None => {}
    }
}

fn explain_pointed(
    mut editor: ResMut<Editor>,
    mut explanation: ResMut<Explanation>,
    mut next_frame: ResMut<NextFrame>,
    (game, cursor): (Res<Game>, Res<KeyboardCursor>),
    jobs: Res<Jobs>,
    time: Res<Time<Real>>,
) {
    let cell = cursor.or_pointer(&game);
    if editor.pointed.map(|(cell, _)| cell) != cell {
        editor.pointed = cell.map(|cell| (cell, Some(time.elapsed() + HOVER)));
    }
    let Editor { pointed: Some((cell, due)), solution: Some(solution), .. } = &mut *editor else {
        return;
    };
    if due.take_if(|due| *due <= time.elapsed()).is_some() {
        let (cell, solution) = (*cell, solution.clone());
        if solution.position.tile(cell).is_covered() && !solution.position.is_hidden(cell) {
            explanation.await_pages(jobs.spawn(move || Ok(solution.explain(cell))));
        } else {
            explanation.show(solution.advice.clone());
        }
    }
    due.iter().for_each(|&due| next_frame.at(due));
}
