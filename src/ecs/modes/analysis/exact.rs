//! "Solve exactly": each cell's true chance of winning, however long that takes.

use std::sync::{Arc, Mutex};

use crate::ecs::aids::pages::{Page, Picture};
use crate::ecs::job::{Job, Jobs};
use crate::game::View;
use crate::solver::{Guess, SearchProgress, percent, solve_exactly};
use crate::text::phrase;

/// The search for each cell's true chance of winning. Dropping it stops the search.
#[derive(Default)]
pub(crate) struct ExactSearch {
    job: Job<Vec<Guess>>,
    progress: Arc<Mutex<SearchProgress>>,
}

impl ExactSearch {
    pub(super) fn start(view: View, jobs: &Jobs) -> Self {
        let progress = Arc::<Mutex<SearchProgress>>::default();
        let shared = progress.clone();
        let report = move |now| shared.lock().iter_mut().for_each(|progress| **progress = now);
        Self { job: jobs.spawn(move || solve_exactly(&view, report)), progress }
    }

    /// The share of the moves that are done, while it runs.
    pub fn progress(&self) -> Option<f32> {
        Some(self.progress.lock().ok().filter(|_| self.job.is_running())?.fraction())
    }

    pub(super) fn is_done(&self) -> bool {
        self.job.value.is_some()
    }

    /// The result, in the frame in which it comes.
    pub(super) fn finish(&mut self) -> Option<Page> {
        let guesses = self.job.poll().then(|| self.job.value.clone())??;
        let sentence = phrase!("analysis-wins", win = percent(guesses.first()?.win?));
        Some(Page::new(sentence, Picture::Wins(guesses)).titled(phrase!("analysis-perfect")))
    }
}
