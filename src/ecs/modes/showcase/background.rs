//! Further games, played out of sight, so that the win rate means something within seconds.

use super::run::Run;
use crate::cancel;
use crate::deal::{DealRules, Seed};
use crate::ecs::job::{Job, Jobs};
use crate::game::{Outcome, Spec};
use crate::sim;
use crate::solver::{Effort, Solver, Strategy};

/// The size of a batch in cells, summed over its games: a hundred Expert games at a time, of 10,000
/// in all. The rate is then good to a percentage point, and the machine gets to rest.
const BATCH_CELLS: u64 = 48_000;
const TOTAL_CELLS: u64 = 100 * BATCH_CELLS;

#[derive(Default)]
pub(crate) struct Background {
    pub run: Run,
    /// The games being played. The job hands back the solver, which remembers its first guesses,
    /// and the next seed.
    batch: Job<(Solver, Seed, Vec<bool>)>,
}

impl Background {
    pub fn start(spec: Spec, rules: DealRules, strategy: Strategy, jobs: &Jobs) -> Self {
        let solver = Solver::new(strategy, Effort::default());
        Self { run: Run::default(), batch: play(solver, Seed::first(None), spec, rules, jobs) }
    }

    pub fn update(&mut self, spec: Spec, rules: DealRules, jobs: &Jobs) {
        let Some((solver, seed, wins)) = self.batch.take() else { return };
        wins.into_iter().for_each(|won| self.run.count(won));
        if self.run.tally.games * (spec.grid().area() as u64) < TOTAL_CELLS {
            self.batch = play(solver, seed, spec, rules, jobs);
        }
    }
}

fn play(
    mut solver: Solver,
    mut seed: Seed,
    spec: Spec,
    rules: DealRules,
    jobs: &Jobs,
) -> Job<(Solver, Seed, Vec<bool>)> {
    jobs.spawn(move || {
        let mut wins = Vec::new();
        for _ in 0..BATCH_CELLS.div_ceil(spec.grid().area() as u64) {
            cancel::checkpoint();
            let outcome = sim::play(&mut solver, spec, rules, seed, |_, _, cell| Some(cell))?;
            wins.push(outcome == Some(Outcome::Won));
            seed = seed.next();
        }
        Ok((solver, seed, wins))
    })
}
