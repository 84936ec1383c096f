//! Keeps the chances and the explanation in step with the position and the pointer.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use super::editor::Editor;
use super::solution::Solution;
use crate::ecs::aids::chances::ChanceMap;
use crate::ecs::aids::explanation::Explanation;
use crate::ecs::aids::pages::{Page, Picture};
use crate::ecs::board::cells::BoardReader;
use crate::ecs::board::game::{Game, Revision};
use crate::ecs::frame::NextFrame;
use crate::ecs::input::cursor::KeyboardCursor;
use crate::ecs::job::Jobs;
use crate::text::problem;

/// How long the pointer has to rest on a cell to have it explained. It can so cross others on its
/// way to a button.
const HOVER: Duration = Duration::from_millis(250);

const BETWEEN_UPDATES: Duration = Duration::from_millis(250);

pub(super) fn solve(
    mut editor: ResMut<Editor>,
    (mut explanation, mut chances): (ResMut<Explanation>, ResMut<ChanceMap>),
    (game, revision): (Res<Game>, Res<Revision>),
    board: BoardReader,
    (jobs, time, mut next_frame): (Res<Jobs>, Res<Time<Real>>, ResMut<NextFrame>),
) {
    if editor.asked.replace(*revision) != Some(*revision) {
        let position = match editor.source.as_ref().is_some_and(|source| source.awaits_correction) {
            true => Err(problem!("analysis-check-reading")),
            false => editor.position(&game, &board),
        };
        editor.exact = default();
        (editor.job, editor.solution) =
            (jobs.spawn(move || Ok(position.and_then(Solution::of))), None);
    }
    if let Some(page) = editor.exact.finish() {
        explanation.show(vec![page]);
        *chances = default();
    }
    if editor.exact.progress().is_some() {
        next_frame.at(time.elapsed() + BETWEEN_UPDATES);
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

pub(super) fn explain_pointed(
    mut editor: ResMut<Editor>,
    mut explanation: ResMut<Explanation>,
    mut next_frame: ResMut<NextFrame>,
    (game, cursor): (Res<Game>, Res<KeyboardCursor>),
    jobs: Res<Jobs>,
    time: Res<Time<Real>>,
) {
    let cell = cursor.or_pointer(&game).filter(|_| !editor.exact.is_done());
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
