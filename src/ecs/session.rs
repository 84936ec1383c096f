//! What there is to know of the current game besides its cells.

use std::collections::VecDeque;

use bevy::prelude::*;
use jiff::Timestamp;

use super::new_game::{Mines, NewGame, Past, Role};
use super::{Clock, Looks};
use crate::deal::DealRules;
use crate::game::{Cell, Controller, Controls, Input, Outcome, Recording, Spec, Tile, Timed, View};
use crate::store;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Nothing is open yet.
    Ready,
    /// The first open waits for a search for its mines.
    Dealing,
    Playing,
    Over(Outcome),
}

/// The game on the board.
#[derive(Resource)]
pub struct Game {
    pub(crate) spec: Spec,
    pub(crate) rules: DealRules,
    pub(crate) role: Role,
    pub(crate) ranked: bool,
    pub(crate) phase: Phase,
    pub(crate) paused: bool,
    /// Where the game began, or is meant to begin.
    pub(crate) start: Option<Cell>,
    /// This frame's moves are old ones, played again at once. They get no animation and no record.
    pub(crate) restoring: bool,
    /// Changes whenever the board does, so that advice for an old position can be told from new.
    pub(crate) revision: u64,
    pub(crate) controller: Controller,
    pub(crate) inputs: Vec<Timed>,
    pub(crate) mines_left: i64,
    pub(super) mines: Mines,
    pub(super) pending: VecDeque<Timed>,
    /// The indices of the inputs that changed the board.
    pub(super) effective: Vec<usize>,
    pub(super) first_open_ms: u32,
    pub(super) began: Timestamp,
    first_controls: Controls,
}

impl Game {
    pub(super) fn new(request: NewGame, controls: Controls, revision: u64) -> Self {
        let restoring = request.past.is_some();
        let past = request.past.unwrap_or(Past {
            controls,
            inputs: Vec::new(),
            clock_ms: 0,
            began: Timestamp::now(),
        });
        Self {
            spec: request.spec,
            rules: request.rules,
            role: request.role,
            ranked: request.ranked,
            phase: Phase::Ready,
            paused: request.paused,
            start: request.start,
            restoring,
            revision,
            controller: Controller::new(past.controls),
            inputs: Vec::new(),
            mines_left: request.spec.mines() as i64,
            mines: request.mines,
            pending: past.inputs.into(),
            effective: Vec::new(),
            first_open_ms: 0,
            began: past.began,
            first_controls: past.controls,
        }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        match self.phase {
            Phase::Over(outcome) => Some(outcome),
            _ => None,
        }
    }

    /// Mines less flags. It can be negative.
    pub fn mines_left(&self) -> i64 {
        self.mines_left
    }

    /// Whether the game counts for best times: a fresh random board, played without aid.
    pub fn is_ranked(&self) -> bool {
        self.ranked
    }

    /// What the timer shows: milliseconds from the first open to now, or to the end of the game.
    pub fn time_ms(&self, clock: &Clock) -> u32 {
        let now = match (self.phase, self.effective.last()) {
            (Phase::Playing, _) => clock.ms(),
            (Phase::Over(_), Some(&last)) => self.inputs[last].ms,
            _ => return 0,
        };
        now.saturating_sub(self.first_open_ms)
    }

    pub(crate) fn clock_runs(&self) -> bool {
        match self.phase {
            _ if self.paused || self.role == Role::Replay => false,
            Phase::Ready => self.is_touched(),
            Phase::Playing => true,
            Phase::Dealing | Phase::Over(_) => false,
        }
    }

    /// Whether anything but pointer moves has been recorded.
    fn is_touched(&self) -> bool {
        !matches!(self.inputs[..], [] | [Timed { input: Input::Pointer(_), .. }])
    }

    pub(super) fn record(&mut self, timed: Timed) {
        // Only the last of the pointer's wanderings before a game is worth keeping. A replay
        // keeps them, so that its indices stay those of its recording.
        if self.role != Role::Replay
            && !self.is_touched()
            && matches!(timed.input, Input::Pointer(_))
        {
            self.inputs.clear();
        }
        self.inputs.push(timed);
    }

    pub(crate) fn is_players(&self) -> bool {
        self.role == Role::Player
    }

    pub(crate) fn has_started(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Over(_))
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.is_players()
            && !self.paused
            && matches!(self.phase, Phase::Playing | Phase::Over(Outcome::Lost))
    }

    pub(crate) fn view(&self, looks: &Looks) -> View {
        looks.view(self.spec, self.rules.first_click)
    }

    pub(crate) fn can_be_aided(&self) -> bool {
        self.is_players() && !self.paused && matches!(self.phase, Phase::Ready | Phase::Playing)
    }

    /// The position, for study outside the game. In mid-game that is an aid like any other.
    pub(crate) fn take_position(&mut self, looks: &Looks) -> View {
        self.ranked &= self.phase != Phase::Playing;
        let mut view = self.view(looks);
        for cell in self.spec.grid().cells() {
            if view.tile(cell) == Tile::Exploded {
                view.set(cell, Tile::Covered);
            }
        }
        view
    }

    /// The game so far, once its mines are laid.
    pub(crate) fn snapshot(&self, looks: &Looks) -> Option<store::SavedGame> {
        let layout = self.has_started().then(|| looks.layout())??;
        let recording =
            Recording { layout, controls: self.first_controls, inputs: self.inputs.clone() };
        Some(store::SavedGame {
            recording,
            rules: self.rules,
            ranked: self.ranked,
            started: self.began,
        })
    }
}
