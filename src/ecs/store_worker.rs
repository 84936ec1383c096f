//! The thread that does all the reading and writing of the store, in order.

use std::sync::mpsc;
use std::thread::JoinHandle;

use bevy::prelude::*;

use super::job::{Job, Jobs};
use crate::session::Store;
use crate::store::{Home, Records};
use crate::text::Problem;

type Task = Box<dyn FnOnce(&mut Store) + Send>;

#[derive(Resource)]
pub(crate) struct StoreWorker {
    thread: Option<(mpsc::Sender<Task>, JoinHandle<()>)>,
    jobs: Jobs,
    pub home: Result<Home, Problem>,
}

impl StoreWorker {
    pub fn start(mut store: Store, jobs: &Jobs) -> Self {
        let home = store.home.clone();
        let (tasks, queue) = mpsc::channel::<Task>();
        let thread = std::thread::spawn(move || queue.iter().for_each(|task| task(&mut store)));
        Self { thread: Some((tasks, thread)), jobs: jobs.clone(), home }
    }

    /// The task runs to its end even if the job is dropped. The store's problems become notices.
    pub fn ask<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Store) -> Option<T> + Send + 'static,
    ) -> Job<T> {
        let ((promise, job), jobs) = (self.jobs.promise(), self.jobs.clone());
        let task = move |store: &mut Store| {
            promise.keep(default(), || {
                let result = task(store);
                store.news().into_iter().for_each(|problem| jobs.report(problem));
                result
            });
        };
        if let Some((tasks, _)) = &self.thread {
            tasks.send(Box::new(task)).ok();
        }
        job
    }

    pub fn records<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Records) -> Result<T, Problem> + Send + 'static,
    ) -> Job<T> {
        self.ask(|store| store.with_records(task))
    }

    pub fn tell(&self, task: impl FnOnce(&mut Store) + Send + 'static) {
        self.ask(|store| {
            task(store);
            None::<()>
        });
    }
}

impl Drop for StoreWorker {
    /// The program does not end before all is written.
    fn drop(&mut self) {
        if let Some((tasks, thread)) = self.thread.take() {
            drop(tasks);
            thread.join().ok();
        }
    }
}
