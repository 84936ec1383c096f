//! Shows on a terminal's standard error how far exact play has got.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};

use crate::solver::SearchProgress;
use crate::text::{Language, Phrase, phrase};

/// How long a search runs before its bar appears.
const DELAY: Duration = Duration::from_millis(300);

/// A progress bar for exact play, which is cleared when it is dropped.
pub(super) struct SearchBar {
    bar: ProgressBar,
    language: Language,
}

impl SearchBar {
    pub fn new(language: Language) -> Self {
        let style = ProgressStyle::with_template("{elapsed_precise} {wide_msg}");
        let bar = ProgressBar::no_length().with_style(style.expect("the template is valid"));
        Self { bar, language }
    }

    pub fn reporter(&self) -> impl Fn(SearchProgress) + Send + Sync + use<> {
        let (bar, language) = (self.bar.clone(), self.language);
        move |progress| {
            if bar.elapsed() > DELAY {
                bar.set_message(describe(progress).say(language));
            }
        }
    }
}

impl Drop for SearchBar {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

pub(super) fn describe(SearchProgress { moves_done, moves, positions }: SearchProgress) -> Phrase {
    phrase!("exact-progress", current = moves_done + 1, moves = moves.max(1), positions = positions)
}
