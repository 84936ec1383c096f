//! Games that the solver plays by itself, and their statistics.

mod tally;

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use crate::deal::{DealRules, Seed, deal};
use crate::game::{Cell, Cells, Field, Move, Outcome, Spec};
use crate::solver::{Advice, Solver};
use crate::text::{Problem, problem};
#[cfg(feature = "lab")]
pub(crate) use tally::Z95;
pub(crate) use tally::{Tally, record};

/// Plays one game, dealt around the solver's first move.
///
/// `at_guess` hears of each later guess before it is played, and returns the cell to play, or `None`
/// to leave the game without an outcome.
pub(crate) fn play(
    solver: &mut Solver,
    spec: Spec,
    rules: DealRules,
    seed: Seed,
    mut at_guess: impl FnMut(&mut Solver, &Field, Cell) -> Option<Cell>,
) -> Result<Option<Outcome>, Problem> {
    steer(solver, spec, rules, seed, |solver, field, advice| match advice {
        Advice::Guess { cell, .. } => at_guess(solver, field, cell).into_iter().collect(),
        advice => advice.cells(),
    })
}

/// [`play`], with `choose` to turn all advice after the first move into the cells to open.
pub(crate) fn steer(
    solver: &mut Solver,
    spec: Spec,
    rules: DealRules,
    seed: Seed,
    mut choose: impl FnMut(&mut Solver, &Field, Advice) -> Vec<Cell>,
) -> Result<Option<Outcome>, Problem> {
    let mut field = Field::new(spec, rules.first_click);
    let mut advice = solver.advise(field.view())?;
    let mut opened = Vec::new();
    loop {
        let cells = match advice {
            Advice::Guess { cell, .. } if field.layout().is_none() => {
                field.lay(deal(spec, rules, seed, cell)?);
                vec![cell]
            }
            advice => choose(solver, &field, advice),
        };
        opened.clear();
        for cell in cells {
            field.play(Move::Open(cell));
            opened.extend(field.opened().iter().map(|opened| opened.cell));
        }
        if opened.is_empty() || field.outcome().is_some() {
            return Ok(field.outcome());
        }
        advice = solver.advise_after(field.view(), &opened)?;
    }
}

/// Hands the games out in order to `threads` threads (0 for one a core), each with a state of its
/// own, and returns the states. Once `stop` is set no game starts, so those played have no gaps.
pub(crate) fn share_out<State: Send>(
    games: Range<u64>,
    threads: usize,
    stop: &AtomicBool,
    new_state: impl Fn() -> State + Sync,
    play: impl Fn(&mut State, u64) -> Result<(), Problem> + Sync,
) -> Result<Vec<State>, Problem> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    let pool = pool.map_err(|error| problem!("bench-no-threads", cause = error.to_string()))?;
    let next = AtomicU64::new(games.start);
    let take = || {
        let advance =
            |index| (index < games.end && !stop.load(Ordering::Relaxed)).then(|| index + 1);
        next.fetch_update(Ordering::Relaxed, Ordering::Relaxed, advance).ok()
    };
    let states = pool.broadcast(|_| {
        let mut state = new_state();
        while let Some(index) = take() {
            play(&mut state, index).inspect_err(|_| next.store(games.end, Ordering::Relaxed))?;
        }
        Ok(state)
    });
    states.into_iter().collect()
}
