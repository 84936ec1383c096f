//! Raw input in board coordinates, and the moves that it makes. Live play and replays share it.

use serde::{Deserialize, Serialize};

use super::{Button, Cell, Click, Grid, Mouse, Move};

/// A pointer position in cells, from the board's top left corner. It may lie off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// A point off every board, for a pointer that is over a menu or outside the window.
    pub const AWAY: Self = Self { x: -1.0, y: -1.0 };

    pub fn centre_of(cell: Cell) -> Self {
        Self { x: f32::from(cell.col) + 0.5, y: f32::from(cell.row) + 0.5 }
    }

    pub fn cell(self, grid: Grid) -> Option<Cell> {
        let cell = Cell::new(self.y as u16, self.x as u16);
        (self.x >= 0.0 && self.y >= 0.0 && grid.contains(cell)).then_some(cell)
    }
}

/// The settings that change what a click does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Controls {
    pub question_marks: bool,
    /// Whether a left click on a number chords.
    pub click_chords: bool,
}

impl Controls {
    pub fn interpret(self, click: Click, cell: Cell) -> Move {
        match click {
            Click::Left if self.click_chords => Move::OpenOrChord(cell),
            Click::Left => Move::Open(cell),
            Click::Right if self.question_marks => Move::CycleMark(cell),
            Click::Right => Move::Flag(cell),
            Click::Double => Move::Chord(cell),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Input {
    Pointer(Point),
    Press(Button),
    PressLeftWithShift,
    Release(Button),
    /// The buttons are let go without effect, as when the window loses the focus.
    Cancel,
    /// A move made without the mouse: by a key, a typed command or the solver.
    Direct(Move),
    /// A change of the controls, which holds for all later input.
    Controls(Controls),
}

impl Input {
    /// The point on the board at which the input happened, for the kinds that have one.
    pub fn place(self) -> Option<Point> {
        match self {
            Self::Pointer(point) => Some(point),
            Self::Direct(mv) => Some(Point::centre_of(mv.cell())),
            _ => None,
        }
    }
}

/// Turns a stream of [`Input`] into moves, by tracking the pointer, the buttons and the controls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Controller {
    pub controls: Controls,
    pub mouse: Mouse,
    pub pointer: Point,
}

impl Controller {
    pub fn new(controls: Controls) -> Self {
        Self { controls, mouse: Mouse::default(), pointer: Point::AWAY }
    }

    /// Takes in `input`, and returns the click that it triggers, on the board or off it.
    pub fn click(&mut self, input: Input) -> Option<Click> {
        match input {
            Input::Press(button) => return self.mouse.press(button),
            Input::Release(button) => return self.mouse.release(button),
            Input::Pointer(point) => self.pointer = point,
            Input::PressLeftWithShift => self.mouse.press_left_with_shift(),
            Input::Cancel => self.mouse = Mouse::default(),
            Input::Controls(controls) => self.controls = controls,
            Input::Direct(_) => {}
        }
        None
    }

    /// Takes in `input`, and returns the move that it makes.
    pub fn feed(&mut self, input: Input, grid: Grid) -> Option<Move> {
        if let Input::Direct(mv) = input {
            return Some(mv);
        }
        let click = self.click(input)?;
        Some(self.controls.interpret(click, self.pointer.cell(grid)?))
    }
}
