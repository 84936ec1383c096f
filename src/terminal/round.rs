//! One game: its board, its clock and its recording.

use std::time::Instant;

use jiff::Timestamp;

use super::Choice;
use crate::deal::{self, DealRules, Seed};
use crate::game::{
    Cells, Controls, Field, FirstClick, Input, Move, Played, Recording, Tile, Timed, first_open,
};
use crate::replay::Figures;
use crate::solver::{Advice, Effort, Solver, Strategy};
use crate::store::SavedGame;
use crate::text::Problem;

pub(super) struct Round {
    pub field: Field,
    pub rules: DealRules,
    pub ranked: bool,
    seed: Seed,
    controls: Controls,
    inputs: Vec<Timed>,
    /// A reading of the recording's clock, and when it was taken.
    clock: (u32, Instant),
    /// The first open, on the recording's clock and on the calendar.
    started: Option<(u32, Timestamp)>,
}

impl Round {
    pub fn new(choice: &Choice, seed: Seed) -> Self {
        let rules = match choice.layout {
            // A given layout keeps none of a style's promises.
            Some(_) => DealRules { first_click: FirstClick::Safe, ..DealRules::default() },
            None => choice.rules,
        };
        let mut field = Field::new(choice.spec, rules.first_click);
        if let Some(layout) = &choice.layout {
            field.lay(layout.clone());
        }
        Self {
            field,
            rules,
            ranked: choice.is_ranked(),
            seed,
            controls: Controls::default(),
            inputs: Vec::new(),
            clock: (0, Instant::now()),
            started: None,
        }
    }

    pub fn resume(game: SavedGame, clock_ms: u32, seed: Seed) -> Self {
        let started = Some((Figures::of(&game.recording).started_ms, game.started));
        let field = game.field();
        let SavedGame { recording: Recording { controls, inputs, .. }, rules, ranked, .. } = game;
        let clock = (clock_ms, Instant::now());
        Self { field, rules, ranked, seed, controls, inputs, clock, started }
    }

    /// Fails if this is the first open and no board could be dealt around it.
    pub fn play(&mut self, mv: Move) -> Result<Played, Problem> {
        if let (None, Some(start)) = (self.field.layout(), first_open(&self.field, mv)) {
            self.field.lay(deal::deal(self.field.view().spec(), self.rules, self.seed, start)?);
        }
        let ms = self.clock_ms();
        self.inputs.push(Timed { ms, input: Input::Direct(mv) });
        let played = self.field.play(mv);
        if played == Played::Opened {
            self.started.get_or_insert_with(|| (ms, Timestamp::now()));
        }
        Ok(played)
    }

    /// Lets the solver play to the end, and returns how often it had to guess after the first open.
    pub fn solve(&mut self) -> Result<usize, Problem> {
        self.ranked = false;
        let mut solver = Solver::new(Strategy::default(), Effort::default());
        let mut guesses = 0;
        while self.field.outcome().is_none() {
            let cells = match solver.advise(self.field.view())? {
                Advice::Safe(cells) => cells,
                Advice::Guess { cell, .. } => {
                    guesses += usize::from(self.started.is_some());
                    vec![cell]
                }
                Advice::Cleared => break,
            };
            for cell in cells {
                if self.field.tile(cell) == Tile::Flagged {
                    self.play(Move::Flag(cell))?;
                }
                if self.field.tile(cell).can_open() && self.field.outcome().is_none() {
                    self.play(Move::Open(cell))?;
                }
            }
        }
        Ok(guesses)
    }

    pub fn inputs(&self) -> &[Timed] {
        &self.inputs
    }

    pub fn clock_ms(&self) -> u32 {
        let (reading, taken) = self.clock;
        reading.saturating_add(taken.elapsed().as_millis().try_into().unwrap_or(u32::MAX))
    }

    /// What the timer shows.
    pub fn time_ms(&self) -> u32 {
        let ended = self.field.outcome().and(self.inputs.last()).map(|last| last.ms);
        let now = ended.unwrap_or_else(|| self.clock_ms());
        self.started.map_or(0, |(started, _)| now.saturating_sub(started))
    }

    /// `None` before the first open.
    pub fn game(&self) -> Option<SavedGame> {
        let ((_, started), layout) = (self.started?, self.field.layout()?.clone());
        let recording = Recording { layout, controls: self.controls, inputs: self.inputs.clone() };
        Some(SavedGame { recording, rules: self.rules, ranked: self.ranked, started })
    }
}
