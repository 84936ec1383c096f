//! Where a replay's time and clicks went.

use std::sync::Arc;

use crate::ecs::job::{Job, Jobs};
use crate::ecs::store_worker::StoreWorker;
use crate::replay::{FewestClicks, Figures, Pace, Replay, WastedClick, wasted_clicks};
use crate::store::{Category, Records, Summary};
use crate::text::Problem;

pub(crate) struct Study {
    replay: Arc<Replay>,
    pub pace: Job<Pace>,
    /// The id and the pace of the game that it is held against.
    pub rival: Job<(i64, Pace)>,
    pub waste: Job<Vec<WastedClick>>,
    pub fewest: Job<Option<FewestClicks>>,
    /// The figures as they stood at the present moment of the replay, or a little before.
    pub figures: Option<Figures>,
    next_figures: Job<Figures>,
    /// How many inputs those are for.
    counted: Option<usize>,
}

impl Study {
    pub(super) fn new(replay: Arc<Replay>, jobs: &Jobs) -> Self {
        let [paced, wasted, cleared] = [(); 3].map(|()| replay.clone());
        Self {
            replay,
            pace: jobs.spawn(move || Ok(Pace::of(&paced.recording))),
            rival: Job::default(),
            waste: jobs.spawn(move || Ok(wasted_clicks(&wasted.recording))),
            fewest: jobs.spawn(move || Ok(FewestClicks::of(&cleared.recording.layout))),
            figures: None,
            next_figures: Job::default(),
            counted: None,
        }
    }

    pub(super) fn compare_with(&mut self, id: i64, store: &StoreWorker) {
        self.rival = store.records(move |records| pace_of(records, id));
    }

    /// Holds the pace against the best time on a board of this size, under the same rules if there
    /// is one.
    pub(super) fn compare_with_best(&mut self, store: &StoreWorker) {
        let (spec, rules) = (self.replay.recording.layout.spec(), self.replay.rules);
        self.rival = store.ask(move |store| {
            let boards = store.with_records(|records| records.boards())?;
            let same_size = boards.iter().filter(|board| board.spec == spec);
            let best =
                |board: &Summary| Some((board.rules != rules, board.bests.get(Category::Time)?.id));
            let (_, id) = same_size.filter_map(best).min()?;
            store.with_records(|records| pace_of(records, id))
        });
    }

    /// The fewest clicks as a replay, once they are known.
    pub(super) fn solution(&self) -> Option<Replay> {
        let recording =
            self.fewest.value.as_ref()?.as_ref()?.recording(&self.replay.recording.layout);
        Some(Replay::new(recording, self.replay.rules, jiff::Timestamp::now(), String::new()))
    }

    /// Brings the figures up to date. `played` is how many inputs they should be for, if they are
    /// on show.
    pub(super) fn update(&mut self, played: Option<usize>, jobs: &Jobs) {
        self.pace.poll();
        self.rival.poll();
        self.waste.poll();
        self.fewest.poll();
        self.figures = self.next_figures.take().or(self.figures.take());
        if let Some(played) = played
            && !self.next_figures.is_running()
            && self.counted.replace(played) != Some(played)
        {
            let replay = self.replay.clone();
            self.next_figures = jobs.spawn(move || Ok(Figures::until(&replay.recording, played)));
        }
    }
}

fn pace_of(records: &mut Records, id: i64) -> Result<(i64, Pace), Problem> {
    Ok((id, Pace::of(&records.load(id)?.recording)))
}
