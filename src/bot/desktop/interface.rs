//! All that the bot needs from a desktop: its windows, their pixels, the mouse and the keyboard.

use std::time::{Duration, Instant};

use super::keys::KeyCombo;
use crate::bot::picture::{Picture, Rect};
use crate::text::{Problem, problem};

/// Long enough for a program that looks at the keyboard once a frame.
pub(super) const KEY_HOLD: Duration = Duration::from_millis(40);

/// A place on the screen, in pixels.
pub(crate) type Point = [i32; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    pub id: u32,
    /// Empty for a menu, a tooltip and the like.
    pub title: String,
    /// The same for all the windows of one running program.
    pub program: u32,
    /// Whether it says that it belongs to another window.
    pub is_dialog: bool,
    /// What the program draws.
    pub content: Rect,
    /// The part of the content that lies on the screen.
    pub visible: Rect,
    /// Where it takes clicks from the windows below, with its frame.
    pub outline: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pointer {
    pub at: Point,
    /// False on a desktop that does not tell.
    pub is_control_held: bool,
}

impl Pointer {
    /// Allows for a scaled display's rounding, and for a mouse that trembles on its desk.
    pub fn is_near(self, point: Point) -> bool {
        (0..2).all(|axis| self.at[axis].abs_diff(point[axis]) <= 2)
    }
}

pub(crate) trait Desktop {
    /// Those on the screen, the topmost first.
    fn windows(&mut self) -> Result<Vec<Window>, Problem>;
    /// Why a window may be missing from that list, and what to do about it.
    fn unlisted_windows(&self) -> Option<Problem>;
    /// Asks for the window to be raised and given the keyboard.
    fn activate(&mut self, window: &Window) -> Result<(), Problem>;
    fn has_keyboard(&mut self, window: &Window) -> Result<bool, Problem>;
    /// A picture of the size of [`Window::visible`].
    fn capture(&mut self, window: &Window) -> Result<Picture, Problem>;
    fn pointer(&mut self) -> Result<Pointer, Problem>;
    fn move_pointer(&mut self, to: Point) -> Result<(), Problem>;
    /// Moves there and clicks in one step, so that a hand on the mouse cannot divert the press.
    fn click(&mut self, at: Point, button: Button, hold: Duration) -> Result<(), Problem>;
    fn press(&mut self, stroke: &KeyCombo) -> Result<(), Problem>;

    fn now(&self) -> Instant {
        Instant::now()
    }

    fn wait(&mut self, time: Duration) {
        std::thread::sleep(time);
    }
}

pub(super) fn failed(cause: impl ToString) -> Problem {
    problem!("bot-desktop-failed", cause = cause.to_string())
}
