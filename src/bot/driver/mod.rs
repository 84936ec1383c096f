//! Plays the game in another program's window: look, plan, click, and look again.
//!
//! `guard` stands between it and the desktop, and stops it when the user or another window gets in
//! the way. `watch` waits for each answer, `plan` picks the clicks, and `verdict` ends a game.

mod calm;
#[cfg(test)]
mod fake;
mod guard;
mod plan;
mod target;
#[cfg(test)]
mod tests;
mod verdict;
mod watch;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::desktop::{Desktop, Stroke, is_wayland};
use super::picture::Picture;
use super::vision::{Hints, Reader, Reading};
use crate::game::{Cell, FirstClick, Outcome, View};
use crate::solver::{Effort, Solver, Strategy};
use crate::text::{Problem, problem};
use guard::Guard;
pub(crate) use plan::Plan;
use watch::{Answer, Purpose, Watch};

/// The milliseconds before, during and after a click, by the number of times that clicks were lost.
/// With no pause at all a window manager drops some, and some programs look only once a frame.
const PACES: [u64; 7] = [1, 1, 3, 10, 25, 50, 100];
/// How long a window gets to show a board, at the start and after the restart key.
const DEALING: Duration = Duration::from_secs(3);
const MOST_RESTARTS: usize = 3;

pub(crate) struct Orders {
    pub title: String,
    pub mines: Option<usize>,
    pub hints: Hints,
    pub strategy: Strategy,
    pub restart_key: Option<Stroke>,
}

/// A game that was played to its end.
#[derive(Debug)]
pub(crate) struct Finished {
    pub ending: Ending,
    /// Not counting the first move.
    pub guesses: u64,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Ending {
    Won,
    /// No cell was safe.
    Unlucky {
        cell: Cell,
        risk: f64,
    },
    /// A cell that should have been safe was not: a misreading, or a wrong number of mines.
    Mistaken,
}

pub(crate) struct Driver<'a> {
    watch: Watch<'a>,
    orders: Orders,
    solver: Solver,
    /// An opening is hoped for until the program has shown that it gives none.
    first_click: FirstClick,
    misses: usize,
    /// Where the previous game ended.
    last_position: Option<View>,
}

impl<'a> Driver<'a> {
    /// Finds the window and raises it.
    pub fn new(
        desktop: &'a mut dyn Desktop,
        reader: Reader,
        orders: Orders,
        interrupted: &'a AtomicBool,
    ) -> Result<Self, Problem> {
        let window = target::choose(desktop.windows()?, &orders.title, is_wayland())?;
        let mut guard = Guard::new(desktop, window, interrupted)?;
        guard.activate()?;
        Ok(Self {
            watch: Watch::new(guard, reader, orders.hints),
            solver: Solver::new(orders.strategy, Effort::Normal),
            orders,
            first_click: FirstClick::Opening,
            misses: 0,
            last_position: None,
        })
    }

    /// The window as last seen, unless it was the user or the desktop that stopped the bot.
    pub fn puzzling_picture(&self) -> Option<&Picture> {
        (!self.watch.guard.has_stopped()).then_some(&self.watch.picture)
    }

    /// What it would click next. Neither the mouse nor the keyboard is touched.
    pub fn rehearse(&mut self) -> Result<Plan, Problem> {
        let reading = self.board_on_show()?;
        if self.is_over(&reading) {
            return Err(problem!("bot-game-over"));
        }
        self.plan(&reading)
    }

    /// Plays the game on show, or a new one if that is over.
    pub fn play(&mut self) -> Result<Finished, Problem> {
        let mut reading = self.board_to_play()?;
        let (start, mut guesses, mut idle) = (self.watch.guard.now(), 0, 0);
        let (mut is_certain, mut is_first) = (true, true);
        self.misses /= 2;
        loop {
            let mut plan = self.plan(&reading)?;
            let purpose = if plan.risk.is_some() && !is_certain {
                (plan.cells, plan.risk) = (Vec::new(), None);
                Purpose::MakingSure
            } else {
                self.click(&mut plan, &reading)?;
                if std::mem::take(&mut is_first) { Purpose::Learning } else { Purpose::Playing }
            };
            let is_guess = plan.guess().is_some() && !plan.is_first_move();
            let next = match self.watch.answer(&plan, reading.clone(), purpose)? {
                Answer::Position(next) => next,
                Answer::Over(outcome) => {
                    let (guesses, time) =
                        (guesses + u64::from(is_guess), self.watch.guard.now() - start);
                    let ending = Ending::of(outcome, &plan);
                    self.last_position = Some(plan.view);
                    return Ok(Finished { ending, guesses, time });
                }
            };
            let has_missed = !plan.has_landed(&next);
            self.misses += usize::from(has_missed);
            guesses += u64::from(is_guess && !has_missed);
            idle = if next.open_cells() > reading.open_cells() { 0 } else { idle + 1 };
            if idle > 2 * PACES.len() || idle >= PACES.len() && has_missed {
                return Err(problem!("bot-clicks-ignored"));
            }
            if plan.is_first_move() && next.open_cells() == 1 {
                self.first_click = FirstClick::Safe;
            }
            is_certain = next.seen == reading.seen;
            reading = next;
        }
    }

    fn plan(&mut self, reading: &Reading) -> Result<Plan, Problem> {
        let spec = super::spec(reading.grid(), self.orders.mines)?;
        let tiles = reading.seen.iter().map(|seen| seen.tile()).collect();
        Plan::new(View::new(spec, self.first_click, tiles), &mut self.solver)
    }

    /// Leaves in the plan only the clicks that were made before a dialog got in the way.
    fn click(&mut self, plan: &mut Plan, reading: &Reading) -> Result<(), Problem> {
        let pace = Duration::from_millis(PACES[self.misses.min(PACES.len() - 1)]);
        for (made, &cell) in plan.cells.iter().enumerate() {
            if !self.watch.guard.click(reading.lattice.cell(cell), plan.button(cell), pace)? {
                plan.cells.truncate(made);
                break;
            }
        }
        Ok(())
    }

    fn is_over(&self, reading: &Reading) -> bool {
        let mines = reading.cells(|seen| seen.is_mine()).len();
        let spec = super::spec(reading.grid(), self.orders.mines);
        mines > usize::from(reading.doubt.is_some())
            || spec.is_ok_and(|spec| reading.open_cells() == spec.safe_cells())
    }

    /// Some programs open the first cells themselves, so it need not be all covered.
    fn is_new(&self, reading: &Reading) -> bool {
        !self.is_over(reading)
            && self.last_position.as_ref().is_none_or(|last| {
                reading.open_cells() == 0
                    || reading.grid() == last.grid() && reading.altered(last).is_some()
            })
    }

    /// A board that is read for certain, or one whose game is over.
    fn board_on_show(&mut self) -> Result<Reading, Problem> {
        let end = self.watch.guard.now() + DEALING;
        loop {
            let found = self.watch.survey()?;
            let found =
                found.and_then(|found| if self.is_over(&found) { Ok(found) } else { found.sure() });
            match found {
                Ok(found) => return self.watch.guard.watch_over(found.lattice).map(|()| found),
                Err(_) if self.watch.guard.now() < end => {}
                Err(problem) => return self.watch.guard.check_in_sight().and(Err(problem)),
            }
        }
    }

    fn board_to_play(&mut self) -> Result<Reading, Problem> {
        if self.last_position.is_none() {
            self.watch.dismiss_dialogs()?;
            self.watch.guard.step_aside()?;
            let reading = self.board_on_show()?;
            if !self.is_over(&reading) {
                return Ok(reading);
            }
        }
        let key = self.orders.restart_key.clone().ok_or_else(|| problem!("bot-game-over"))?;
        for _ in 0..MOST_RESTARTS {
            self.watch.dismiss_dialogs()?;
            if !self.watch.guard.press(&key)? {
                continue;
            }
            let end = self.watch.guard.now() + DEALING;
            while self.watch.guard.now() < end && self.watch.guard.dialog().is_none() {
                let found = self.watch.survey()?.and_then(Reading::sure).ok();
                let found = found.filter(|_| self.watch.guard.dialog().is_none());
                if let Some(new) = found.filter(|found| self.is_new(found)) {
                    return self.watch.guard.watch_over(new.lattice).map(|()| new);
                }
            }
        }
        Err(problem!("bot-no-new-game"))
    }
}

impl Ending {
    fn of(outcome: Outcome, plan: &Plan) -> Self {
        match (outcome, plan.guess().zip(plan.risk)) {
            (Outcome::Won, _) => Self::Won,
            (Outcome::Lost, Some((cell, risk))) => Self::Unlucky { cell, risk },
            (Outcome::Lost, None) => Self::Mistaken,
        }
    }
}
