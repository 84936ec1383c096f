//! Keeps terminal games in the store. A store that fails never stops play.

use super::round::Round;
use crate::game::Cells;
use crate::store::{Home, Journal, Records, Saved, SavedGame};
use crate::text::Problem;

pub(super) struct Keeper {
    home: Option<Home>,
    /// With the number of inputs that it was given.
    journal: Option<(Journal, usize)>,
    problems: Vec<Problem>,
    reported: usize,
}

impl Keeper {
    pub fn new(home: Option<Home>) -> Self {
        Self { home, journal: None, problems: Vec::new(), reported: 0 }
    }

    /// Brings the journal up to date, and moves a game that has ended into the records.
    pub fn keep(&mut self, round: &Round) -> Option<Saved> {
        let home = self.home.clone()?;
        let over = round.field.outcome().is_some();
        // A terminal that was interrupted still shows the board, while the clock stands still.
        let ranked = round.ranked && over;
        let written = match &mut self.journal {
            Some((journal, given)) => {
                let given = std::mem::replace(given, round.inputs().len());
                journal.append(&round.inputs()[given..], round.clock_ms(), ranked)
            }
            None => Journal::begin(&home, &SavedGame { ranked, ..round.game()? })
                .map(|journal| self.journal = Some((journal, round.inputs().len()))),
        };
        self.note(written);
        let game = over.then(|| round.game())??;
        // If the records fail, the journal stays, and a later start tries again.
        let journal = self.journal.take();
        let saved = self.note(Records::open(&home).and_then(|mut records| records.add(&game)))?;
        if let Some((journal, _)) = journal {
            journal.discard();
        }
        Some(saved)
    }

    /// Gives up the game in progress.
    pub fn abandon(&mut self) {
        if let Some((journal, _)) = self.journal.take() {
            journal.discard();
        }
    }

    pub fn has_unfinished(&mut self) -> bool {
        self.recover().is_some()
    }

    /// Gives up the game in progress for an unfinished one, if there is one.
    pub fn resume(&mut self) -> Option<(SavedGame, u32)> {
        let (journal, game, clock_ms) = self.recover()?;
        self.abandon();
        self.journal = Some((journal, game.recording.inputs.len()));
        Some((game, clock_ms))
    }

    /// The problems that have not been reported yet.
    pub fn news(&mut self) -> &[Problem] {
        &self.problems[std::mem::replace(&mut self.reported, self.problems.len())..]
    }

    fn recover(&mut self) -> Option<(Journal, SavedGame, u32)> {
        self.note(Journal::recover(self.home.as_ref()?))?
    }

    fn note<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        if let Err(problem) = &result
            && !self.problems.contains(problem)
        {
            self.problems.push(problem.clone());
        }
        result.ok()
    }
}
