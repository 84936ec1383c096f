//! Many games on many threads.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use crate::text::{Problem, problem};

/// Hands the games out in order to `threads` threads (0 for one a core), each with a state of its
/// own, and returns the states. Once `stop` is set no game starts, so those played have no gaps.
pub(crate) fn in_parallel<State: Send>(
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

/// Runs [`in_parallel`] with a result for each game. The results come in the order of the games, so
/// nothing that is made of them depends on the threads.
#[cfg(feature = "lab")]
pub(crate) fn map_in_parallel<State: Send, T: Send>(
    games: Range<u64>,
    threads: usize,
    new_state: impl Fn() -> State + Sync,
    play: impl Fn(&mut State, u64) -> Result<T, Problem> + Sync,
) -> Result<Vec<T>, Problem> {
    let new_state = || (new_state(), Vec::new());
    let stop = AtomicBool::new(false);
    let states = in_parallel(games, threads, &stop, new_state, |(state, results), index| {
        results.push((index, play(state, index)?));
        Ok(())
    })?;
    let mut results: Vec<_> = states.into_iter().flat_map(|(_, results)| results).collect();
    results.sort_by_key(|&(index, _)| index);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
