//! Work that must not hold up a frame.

use std::sync::{Arc, Mutex, mpsc};
use std::time::Duration;

use bevy::prelude::*;

/// Asks a sleeping window for a frame. Without a window it does nothing.
#[derive(Resource, Clone, Default)]
pub(crate) struct Waker(Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(wake)))
    }

    pub fn wake(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }

    /// Each job has a thread of its own: on a small machine Bevy's pool has one thread, and a
    /// long review would keep a first click waiting there.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        let (finish, job) = self.promise();
        std::thread::spawn(move || finish(work()));
        job
    }

    /// A job, and the function that hands it its result.
    pub fn promise<T: Send + 'static>(&self) -> (impl FnOnce(T) + Send + use<T>, Job<T>) {
        let (sender, receiver) = mpsc::channel();
        let waker = self.clone();
        let finish = move |result| {
            if sender.send(result).is_ok() {
                waker.wake();
            }
        };
        (finish, Job(Mutex::new(receiver)))
    }
}

/// A result on its way. Dropping the job drops the result.
pub(crate) struct Job<T>(Mutex<mpsc::Receiver<T>>);

impl<T> Job<T> {
    /// Takes the result out of `slot`'s job, if it has come.
    pub fn finished(slot: &mut Option<Self>) -> Option<T> {
        Self::finished_within(slot, Duration::ZERO)
    }

    pub fn finished_within(slot: &mut Option<Self>, patience: Duration) -> Option<T> {
        let result = slot.as_mut()?.0.get_mut().ok()?.recv_timeout(patience).ok()?;
        *slot = None;
        Some(result)
    }
}

/// A value that a job is working out, and that stays once it has come.
pub(crate) struct Coming<T> {
    pub value: Option<T>,
    job: Option<Job<Option<T>>>,
}

impl<T> Default for Coming<T> {
    fn default() -> Self {
        Self { value: None, job: None }
    }
}

impl<T> From<Job<Option<T>>> for Coming<T> {
    fn from(job: Job<Option<T>>) -> Self {
        Self { value: None, job: Some(job) }
    }
}

impl<T> Coming<T> {
    /// True when the job has just ended.
    pub fn poll(&mut self) -> bool {
        Job::finished(&mut self.job).map(|value| self.value = value).is_some()
    }

    pub fn is_awaited(&self) -> bool {
        self.job.is_some()
    }
}
