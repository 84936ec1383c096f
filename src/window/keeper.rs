//! The thread that does all the window's reading and writing of the store, in order.

use std::sync::{Mutex, mpsc};
use std::thread::JoinHandle;
use std::time::Duration;

use bevy::prelude::*;

use crate::ecs::{Job, NewGame, Waker};
use crate::game::Timed;
use crate::store::{self, Home, Journal, Records, Saved, Settings, SettingsFile};
use crate::text::Problem;

pub(super) struct Store {
    home: Result<Home, Problem>,
    settings: Option<SettingsFile>,
    records: Option<Records>,
    journal: Option<Journal>,
}

impl Store {
    pub fn open(home: Result<Home, Problem>) -> (Self, Settings, Option<Problem>) {
        let (file, settings, problem) = match &home {
            Ok(home) => {
                let (file, settings, problem) = SettingsFile::load(home);
                (Some(file), settings, problem)
            }
            Err(problem) => (None, Settings::default(), Some(problem.clone())),
        };
        (Self { home, settings: file, records: None, journal: None }, settings, problem)
    }

    pub fn save_settings(&mut self, settings: &Settings) -> Result<(), Problem> {
        self.settings.as_mut().map_or(Ok(()), |file| file.save(settings))
    }

    /// Tries again each time, since the player may have mended what was wrong.
    pub fn records(&mut self) -> Result<&mut Records, Problem> {
        let records = match self.records.take() {
            Some(records) => records,
            None => Records::open(&self.home.clone()?)?,
        };
        Ok(self.records.insert(records))
    }

    /// The old journal goes only after the new one is safe: it may hold the same game.
    pub fn begin_journal(&mut self, game: &store::SavedGame) -> Result<(), Problem> {
        let begun = Journal::begin(&self.home.clone()?, game);
        match &begun {
            Ok(_) => self.discard_journal(),
            Err(_) => self.journal = None,
        }
        self.journal = Some(begun?);
        Ok(())
    }

    pub fn extend_journal(
        &mut self,
        inputs: &[Timed],
        clock_ms: u32,
        ranked: bool,
    ) -> Result<(), Problem> {
        self.journal.as_mut().map_or(Ok(()), |journal| journal.append(inputs, clock_ms, ranked))
    }

    /// If the records cannot take the game, a journal keeps it for a later start to put there.
    pub fn finish(&mut self, game: &store::SavedGame) -> Result<Saved, Problem> {
        let saved = self.records().and_then(|records| records.add(game));
        if saved.is_ok() {
            self.discard_journal();
        } else if self.begin_journal(game).is_ok() {
            self.journal = None;
        }
        saved
    }

    pub fn discard_journal(&mut self) {
        if let Some(journal) = self.journal.take() {
            journal.discard();
        }
    }
}

type Task = Box<dyn FnOnce(&mut Store) + Send>;

#[derive(Resource)]
pub(super) struct Keeper {
    worker: Option<(mpsc::Sender<Task>, JoinHandle<()>)>,
    waker: Waker,
    complain: mpsc::Sender<Problem>,
    complaints: Mutex<mpsc::Receiver<Problem>>,
}

impl Keeper {
    pub fn start(mut store: Store, waker: &Waker) -> Self {
        let (tasks, queue) = mpsc::channel::<Task>();
        let thread =
            std::thread::spawn(move || queue.into_iter().for_each(|task| task(&mut store)));
        let (complain, complaints) = mpsc::channel();
        Self {
            worker: Some((tasks, thread)),
            waker: waker.clone(),
            complain,
            complaints: Mutex::new(complaints),
        }
    }

    /// A task that fails gives `None`, and its problem joins the complaints.
    pub fn ask<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Store) -> Result<T, Problem> + Send + 'static,
    ) -> Job<Option<T>> {
        let (finish, job) = self.waker.promise();
        let (complain, waker) = (self.complain.clone(), self.waker.clone());
        let task = move |store: &mut Store| {
            let report = |problem| complain.send(problem).map(|()| waker.wake());
            finish(task(store).map_err(report).ok());
        };
        if let Some((tasks, _)) = &self.worker {
            tasks.send(Box::new(task)).ok();
        }
        job
    }

    pub fn tell(&self, task: impl FnOnce(&mut Store) -> Result<(), Problem> + Send + 'static) {
        self.ask(task);
    }

    pub fn complaint(&self) -> Option<Problem> {
        self.complaints.lock().ok()?.try_recv().ok()
    }

    /// The game that an earlier run left unfinished.
    pub fn recover(&self) -> Option<NewGame> {
        let job = self.ask(|store| {
            let Some((journal, game, clock_ms)) = Journal::recover(&store.home.clone()?)? else {
                return Ok(None);
            };
            store.journal = Some(journal);
            Ok(Some(NewGame::resumed(game, clock_ms)))
        });
        Job::finished_within(&mut Some(job), Duration::MAX)??
    }
}

impl Drop for Keeper {
    /// The program does not end before all is written.
    fn drop(&mut self) {
        if let Some((tasks, thread)) = self.worker.take() {
            drop(tasks);
            thread.join().ok();
        }
    }
}
