//! Looks at the window until it has settled, and says what became of the last clicks.

use std::time::Duration;

use super::calm::Calm;
use super::guard::Guard;
use super::plan::Plan;
use super::verdict::{After, Evidence};
use crate::bot::desktop::{Key, Stroke};
use crate::bot::picture::{Picture, Rect};
use crate::bot::vision::{Hints, Reader, Reading};
use crate::game::{Cell, Outcome};
use crate::text::{Problem, problem};

const GLANCE: Duration = Duration::from_millis(5);

// How long the board must be at rest before each conclusion. The graver it is, the longer.
const BEFORE_SAFE_CLICKS: Duration = GLANCE;
const BEFORE_A_RISK: Duration = Duration::from_millis(150);
const BEFORE_INFERRING: Duration = Duration::from_millis(500);
const BEFORE_REPEATING: Duration = Duration::from_millis(700);
const BEFORE_DISMISSING: Duration = Duration::from_secs(1);
const BEFORE_GIVING_UP: Duration = Duration::from_secs(3);

pub(super) struct Watch<'a> {
    pub guard: Guard<'a>,
    reader: Reader,
    hints: Hints,
    /// The latest picture of the window.
    pub picture: Picture,
    /// The time between the frames of this program's animations; zero if it has none.
    frame: Duration,
    /// The part of it that is waited before safe clicks. It shrinks while nothing animates, since
    /// one slow repaint on a busy machine looks like an animation too.
    patience: Duration,
}

/// What an answer is awaited for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    /// A game's first clicks, which also show whether the program animates.
    Learning,
    Playing,
    /// Nothing was clicked: a guess is next, unless an animation yet shows a safe cell.
    MakingSure,
}

pub(super) enum Answer {
    Position(Reading),
    Over(Outcome),
}

impl<'a> Watch<'a> {
    pub fn new(guard: Guard<'a>, reader: Reader, hints: Hints) -> Self {
        let (picture, frame, patience) = Default::default();
        Self { guard, reader, hints, picture, frame, patience }
    }

    /// Waits for the whole window to rest, and looks for a board in it. Only the outer error is a
    /// reason to stop.
    pub fn survey(&mut self) -> Result<Result<Reading, Problem>, Problem> {
        let mut calm = Calm::new(self.guard.now(), Duration::ZERO);
        while calm.rest(self.guard.now()) < BEFORE_A_RISK {
            if self.look(Rect::of(&self.picture))? {
                calm.repaint(self.guard.now());
            }
        }
        Ok(self.reader.find(&self.picture, self.hints))
    }

    /// Takes a new picture, and returns whether it differs in this area.
    fn look(&mut self, area: Rect) -> Result<bool, Problem> {
        self.guard.wait(GLANCE)?;
        let before = std::mem::replace(&mut self.picture, self.guard.capture()?);
        Ok(!area.is_alike_in(&before, &self.picture))
    }

    /// Closes the game's dialogs with the keyboard, since a click there would be off the board.
    pub fn dismiss_dialogs(&mut self) -> Result<(), Problem> {
        for key in [Key::Escape, Key::Escape, Key::Enter, Key::Escape] {
            let Some(id) = self.guard.dialog().map(|dialog| dialog.id) else { return Ok(()) };
            self.guard.press(&Stroke(vec![key]))?;
            let end = self.guard.now() + BEFORE_DISMISSING;
            while self.guard.dialog().is_some_and(|open| open.id == id) && self.guard.now() < end {
                self.guard.wait(GLANCE)?;
            }
        }
        self.guard.dialog().map_or(Ok(()), |open| Err(problem!("bot-dialog", title = &*open.title)))
    }

    /// `reading` is that of the latest picture, on which the plan was made. A position is returned
    /// once it shows every click and has come to rest, or when no more is to be expected.
    pub fn answer(
        &mut self,
        plan: &Plan,
        mut reading: Reading,
        purpose: Purpose,
    ) -> Result<Answer, Problem> {
        let (rest, frame) = match purpose {
            Purpose::Learning => (BEFORE_A_RISK, Duration::ZERO),
            Purpose::Playing => (BEFORE_SAFE_CLICKS, self.patience),
            Purpose::MakingSure => (BEFORE_A_RISK, self.frame),
        };
        let (before, mut calm) = (self.picture.clone(), Calm::new(self.guard.now(), frame));
        let (mut remedies, mut glimpsed, mut had_dialog) = (Remedy::ALL.as_slice(), None, false);
        loop {
            let is_repainted = self.look(reading.lattice.area())?;
            let now = self.guard.now();
            if is_repainted {
                // Until the clicks have been answered, a change is that answer and no animation.
                if plan.has_landed(&reading) || reading.doubt.is_some() {
                    calm.animate(now);
                }
                calm.repaint(now);
                let next = self.reader.read(&self.picture, reading.lattice);
                if std::mem::replace(&mut reading, next) != reading {
                    calm.change(now);
                }
            }
            if std::mem::replace(&mut had_dialog, self.guard.dialog().is_some()) != had_dialog {
                calm.change(now);
            }
            let (rested, evidence) = (calm.rest(now), self.evidence(plan, &before, &reading));
            let (verdict, is_clear) = (evidence.verdict(), evidence.is_clear);
            if is_clear {
                glimpsed = verdict;
                let needed = if plan.has_landed(&reading) { rest } else { BEFORE_REPEATING };
                match verdict {
                    Some(outcome) if rested >= BEFORE_A_RISK => return Ok(Answer::Over(outcome)),
                    None if rested >= needed => {
                        self.learn_pace(&calm, purpose);
                        return Ok(Answer::Position(reading));
                    }
                    _ => continue,
                }
            }
            // The end may have been in sight for a moment, before something hid it.
            if let Some(outcome) = glimpsed.or(verdict).filter(|_| rested >= BEFORE_INFERRING) {
                return Ok(Answer::Over(outcome));
            }
            match remedies.split_first() {
                Some((remedy, others)) if rested >= remedy.after() => {
                    remedies = others;
                    if self.apply(*remedy, &mut reading)? {
                        calm = Calm::new(self.guard.now(), frame);
                    }
                }
                None if rested >= BEFORE_GIVING_UP => return Err(self.fault(plan, &reading)),
                _ => {}
            }
        }
    }

    fn learn_pace(&mut self, calm: &Calm, purpose: Purpose) {
        if purpose == Purpose::Learning {
            self.frame = calm.frame;
        }
        let is_animating = calm.has_animated || purpose == Purpose::Learning;
        self.patience = if is_animating { self.frame } else { self.patience * 2 / 3 };
    }

    /// Returns whether the board must come to rest anew.
    fn apply(&mut self, remedy: Remedy, reading: &mut Reading) -> Result<bool, Problem> {
        match remedy {
            Remedy::StepAside => self.guard.step_aside().map(|()| false),
            Remedy::Dismiss if self.guard.dialog().is_none() => Ok(false),
            Remedy::Dismiss => self.dismiss_dialogs().map(|()| true),
            Remedy::FindAgain => {
                let found = self.reader.find(&self.picture, self.hints).and_then(Reading::sure);
                if let Some(found) = found.ok().filter(|found| found.grid() == reading.grid()) {
                    self.guard.watch_over(found.lattice)?;
                    *reading = found;
                }
                Ok(false)
            }
        }
    }

    fn evidence<'b>(&'b self, plan: &'b Plan, before: &Picture, now: &Reading) -> Evidence<'b> {
        let doubts = now.doubt.as_ref().map_or(&[][..], |doubt| doubt.unclear());
        let after = |cell| match now.lattice.cell(cell) {
            area if self.guard.is_hidden(area) => After::Hidden,
            area if area.is_alike_in(before, &self.picture) => After::Unchanged,
            _ if doubts.binary_search(&cell).is_ok() => After::Unreadable,
            _ => After::Shows(now.at(cell)),
        };
        let cells: Vec<_> = now.grid().cells().map(after).collect();
        let dialog = self.guard.dialog().map(|dialog| dialog.title.as_str());
        let is_in_sight = dialog.is_none() && !cells.contains(&After::Hidden);
        let is_clear = is_in_sight && now.doubt.is_none() && now.altered(&plan.view).is_none();
        Evidence { plan, cells, is_clear, dialog }
    }

    fn fault(&self, plan: &Plan, reading: &Reading) -> Problem {
        match (self.guard.dialog(), &reading.doubt, reading.altered(&plan.view)) {
            (Some(dialog), ..) => problem!("bot-dialog", title = &*dialog.title),
            (_, Some(doubt), _) => doubt.problem(),
            _ if reading.open_cells() == 0 => problem!("bot-board-reset"),
            (.., Some(Cell { row, col })) => problem!("bot-cell-altered", row = row, col = col),
            _ => problem!("bot-covered"),
        }
    }
}

/// What is tried, in order, on a board that cannot be read.
#[derive(Clone, Copy)]
enum Remedy {
    StepAside,
    Dismiss,
    /// The board may have moved within its window.
    FindAgain,
}

impl Remedy {
    const ALL: [Self; 3] = [Self::StepAside, Self::Dismiss, Self::FindAgain];

    fn after(self) -> Duration {
        match self {
            Self::StepAside => BEFORE_A_RISK,
            Self::Dismiss | Self::FindAgain => BEFORE_DISMISSING,
        }
    }
}
