//! Stops background work whose result is no longer wanted.
//!
//! Long loops call [`checkpoint`], which unwinds the stack once their job is cancelled. No function
//! in between has to pass a flag down or an error up, and work outside a job is never stopped.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    #[allow(clippy::missing_const_for_thread_local, reason = "on Windows it overlooks the const")]
    static CURRENT: RefCell<Option<Token>> = const { RefCell::new(None) };
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Token(Arc<AtomicBool>);

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Stopped {
    Cancelled,
    Panicked,
}

struct Cancellation;

impl Token {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Runs `work` until it ends, panics, or comes to a checkpoint after [`Self::cancel`].
    pub fn run<T>(self, work: impl FnOnce() -> T) -> Result<T, Stopped> {
        let outer = CURRENT.replace(Some(self));
        let result = panic::catch_unwind(AssertUnwindSafe(work));
        CURRENT.set(outer);
        result.map_err(|payload| match payload.is::<Cancellation>() {
            true => Stopped::Cancelled,
            false => Stopped::Panicked,
        })
    }
}

pub(crate) fn checkpoint() {
    let is_cancelled = |token: &Token| token.0.load(Ordering::Relaxed);
    if CURRENT.with_borrow(|token| token.as_ref().is_some_and(is_cancelled)) {
        // Unlike a panic, this prints nothing.
        panic::resume_unwind(Box::new(Cancellation));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_runs_up_to_the_first_checkpoint_after_it_is_cancelled() {
        let (token, mut steps) = (Token::default(), 0);
        let result = token.clone().run(|| {
            for step in 1..100 {
                checkpoint();
                steps = step;
                if step == 3 {
                    token.cancel();
                }
            }
        });
        checkpoint();
        assert_eq!((result, steps), (Err(Stopped::Cancelled), 3));
    }
}
