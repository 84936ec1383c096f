//! The player's own needless losses, as exercises.

use super::exercise::{Exercise, Goal};
use crate::cancel;
use crate::game::{Cells, Field, Tile, Total};
use crate::replay::{Loss, Verdict};
use crate::solver::analyse;
use crate::store::{Ending, Records, SavedGame};
use crate::text::Problem;

/// On a larger board the cells are too small to study, and a click too slow to judge.
const MOST_CELLS: usize = 2_500;

/// The latest needless loss after the `skipped` latest losses, and how many to skip for the next.
/// A game that cannot be read is passed over, and is the error if nothing is found after it.
pub(crate) fn next_mistake(
    records: &Records,
    skipped: usize,
) -> Result<Option<(Exercise, usize)>, Problem> {
    let games = records.own_games()?.into_iter().rev();
    let losses = (1..).zip(games.filter(|game| game.ending() == Ending::Lost)).skip(skipped);
    let mut nothing = Ok(None);
    for (count, game) in losses {
        cancel::checkpoint();
        match records.load(game.id).map(|game| before_the_loss(&game)) {
            Ok(Some(exercise)) => return Ok(Some((exercise, count))),
            Ok(None) => {}
            Err(problem) => nothing = Err(problem),
        }
    }
    nothing
}

/// `None` unless a cell was safe, and the player should have taken it.
pub(super) fn before_the_loss(game: &SavedGame) -> Option<Exercise> {
    let (recording, first_click) = (&game.recording, game.rules.first_click);
    (recording.layout.grid().area() <= MOST_CELLS).then_some(())?;
    let verdict = Loss::of(recording, first_click)?.verdict;
    matches!(verdict, Verdict::Needless { .. } | Verdict::KnownMine).then_some(())?;
    let mut field = Field::with_layout(recording.layout.clone(), first_click);
    recording.moves().find(|&(_, mv)| {
        field.play(mv);
        field.exploded() > 0
    });
    let mut view = field.view().clone();
    field.opened().iter().for_each(|opened| view.set(opened.cell, Tile::Covered));
    let certain = analyse(&view).ok().filter(|certain| !certain.safe.is_empty())?;
    // As in any puzzle, the flags that stay are certain.
    for cell in view.grid().cells() {
        let is_kept = view.tile(cell) == Tile::Flagged && certain.mined.contains(&cell);
        if view.tile(cell).is_covered() && !is_kept {
            view.set(cell, Tile::Covered);
        }
    }
    Some(Exercise::new(view, Total::Known, Goal::Any, certain.safe, Vec::new()))
}
