//! The files of one running game. One that fails never stops play: its problem is told, once.

use jiff::civil::Date;

use super::autosave::Save;
use super::setup::Setup;
use crate::daily::Calendar;
use crate::store::{self, Home, Journal, Records, Saved, SavedGame, Settings, SettingsFile};
use crate::text::Problem;

pub(crate) struct Store {
    pub home: Result<Home, Problem>,
    settings: Option<SettingsFile>,
    records: Option<Records>,
    journal: Option<Journal>,
    /// Every problem so far, and how many of them [`Self::news`] has told.
    problems: Vec<Problem>,
    told: usize,
}

impl Store {
    pub fn open(home: Result<Home, Problem>) -> (Self, Settings) {
        let (file, settings, problem) = match home.as_ref().map(SettingsFile::load) {
            Ok((file, settings, problem)) => (Some(file), settings, problem),
            Err(problem) => (None, Settings::default(), Some(problem.clone())),
        };
        let problems = problem.into_iter().collect();
        (Self { home, settings: file, records: None, journal: None, problems, told: 0 }, settings)
    }

    pub fn save_settings(&mut self, settings: &Settings) {
        let saved = self.settings.as_mut().map_or(Ok(()), |file| file.save(settings));
        self.note(saved);
    }

    /// The file is tried again each time, since the player may have mended what was wrong.
    pub fn with_records<T>(
        &mut self,
        task: impl FnOnce(&mut Records) -> Result<T, Problem>,
    ) -> Option<T> {
        let opened = self.records.take().map_or_else(|| Records::open(&self.home.clone()?), Ok);
        let mut records = self.note(opened)?;
        let result = task(&mut records);
        records.take_notice().into_iter().for_each(|problem| self.report(problem));
        self.records = result.is_ok().then_some(records);
        self.note(result)
    }

    /// Returns how a finished game stands in the records.
    pub fn write(&mut self, save: Save) -> Option<Saved> {
        match save {
            Save::Begin { game, clock_ms } => {
                self.begin_journal(&game);
                let SavedGame { ranked, paused, .. } = game;
                self.write(Save::Append { inputs: Vec::new(), clock_ms, ranked, paused });
            }
            Save::Append { inputs, clock_ms, ranked, paused } => {
                let journal = self.journal.as_mut()?;
                if paused {
                    journal.mark_paused();
                }
                let appended = journal.append(&inputs, clock_ms, ranked);
                self.note(appended);
            }
            Save::Finish(game) => return self.finish(&game),
            Save::Abandon(game) => {
                self.with_records(|records| records.add(&game));
                self.discard_journal();
            }
            Save::Discard => self.discard_journal(),
            Save::Daily(attempt, then) => {
                self.note(self.home.clone().and_then(|home| store::daily::save(&home, &attempt)));
                return self.write(*then?);
            }
        }
        None
    }

    /// Gives up the game in progress.
    pub fn discard_journal(&mut self) {
        if let Some(journal) = self.journal.take() {
            journal.discard();
        }
    }

    pub fn has_unfinished(&mut self) -> bool {
        self.recover().is_some()
    }

    /// Gives up the game in progress for one that an earlier run left, if there is one.
    pub fn resume(&mut self) -> Option<Setup> {
        self.resume_if(|_| true)
    }

    /// [`Self::resume`], if that game is a try at the board of `date`. Starting afresh instead would
    /// leave the try that counts unfinished.
    pub fn resume_daily(&mut self, date: Date) -> Option<Setup> {
        self.resume_if(|setup| setup.daily.is_some_and(|daily| daily.date == date))
    }

    /// The results of the daily boards, as all running copies have left them.
    pub fn calendar(&mut self) -> Calendar {
        self.note(self.home.clone().and_then(|home| store::daily::load(&home))).unwrap_or_default()
    }

    fn resume_if(&mut self, is_wanted: impl FnOnce(&Setup) -> bool) -> Option<Setup> {
        let (journal, game, clock_ms) = self.recover()?;
        let daily = self.calendar().find(game.started).map(|attempt| attempt.daily);
        let setup = Some(Setup { daily, ..Setup::resumed(game, clock_ms) }).filter(is_wanted)?;
        self.discard_journal();
        self.journal = Some(journal);
        Some(setup)
    }

    /// The problems that have not been told yet.
    pub fn news(&mut self) -> Vec<Problem> {
        self.problems[std::mem::replace(&mut self.told, self.problems.len())..].to_vec()
    }

    /// The old journal goes only after the new one is safe: it may hold the same game.
    fn begin_journal(&mut self, game: &SavedGame) {
        let begun = self.home.clone().and_then(|home| Journal::begin(&home, game));
        if begun.is_ok() {
            self.discard_journal();
        }
        self.journal = self.note(begun);
    }

    fn finish(&mut self, game: &SavedGame) -> Option<Saved> {
        let saved = self.with_records(|records| records.add(game));
        if saved.is_some() {
            self.discard_journal();
        } else {
            // A journal that is let go keeps the game, for a later start to put in the records.
            self.begin_journal(game);
            self.journal = None;
        }
        saved
    }

    fn recover(&mut self) -> Option<(Journal, SavedGame, u32)> {
        Journal::recover(&self.home.clone().ok()?, &mut |problem| self.report(problem))
    }

    fn note<T>(&mut self, result: Result<T, Problem>) -> Option<T> {
        result.map_err(|problem| self.report(problem)).ok()
    }

    fn report(&mut self, problem: Problem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }
}
