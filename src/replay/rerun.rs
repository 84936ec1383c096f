//! Plays a recording again, one input at a time.

use crate::game::{
    Cells, Click, Controller, Field, FirstClick, Input, Move, Played, Point, Recording, Tile,
};

#[derive(Clone)]
pub(super) struct Rerun {
    pub field: Field,
    pub controller: Controller,
}

/// A click, or the key or command that stands for one.
#[derive(Clone, Copy)]
pub(super) struct Action {
    /// What it counts as: any attempt to chord is a double.
    pub click: Click,
    /// `None` off the board.
    pub mv: Option<Move>,
    pub played: Played,
}

impl Action {
    pub fn opened_cells(self) -> bool {
        matches!(self.played, Played::Opened | Played::Chorded)
    }
}

impl Rerun {
    pub fn new(recording: &Recording) -> Self {
        Self {
            field: Field::with_layout(recording.layout.clone(), FirstClick::default()),
            controller: Controller::new(recording.controls),
        }
    }

    pub fn is_over(&self) -> bool {
        self.field.outcome().is_some()
    }

    /// Where the input that was just played took place.
    pub fn place_of(&self, input: Input) -> Point {
        match input {
            Input::Direct(mv) => Point::centre_of(mv.cell()),
            _ => self.controller.pointer,
        }
    }

    pub fn step(&mut self, input: Input) -> Option<Action> {
        let grid = self.field.grid();
        let click = { self.controller }.click(input);
        let Some(mv) = self.controller.feed(input, grid).filter(|mv| grid.contains(mv.cell()))
        else {
            return Some(Action { click: click?, mv: None, played: Played::Nothing });
        };
        let click = match (mv, self.field.tile(mv.cell())) {
            (Move::Chord(_), _) | (Move::OpenOrChord(_), Tile::Open(_)) => Click::Double,
            (Move::Open(_) | Move::OpenOrChord(_), _) => Click::Left,
            (Move::Flag(_) | Move::CycleMark(_), _) => Click::Right,
        };
        Some(Action { click, mv: Some(mv), played: self.field.play(mv) })
    }
}
