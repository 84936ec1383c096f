//! The vocabulary and the rules of Minesweeper, shared by every way of playing it.

mod board;
mod edges;
mod field;
mod grid;
mod input;
mod layout;
mod mines;
mod mouse;
mod position;
mod recording;
mod rules;
mod spec;
mod view;

pub(crate) use board::Board;
pub(crate) use edges::{Edges, Side};
pub(crate) use field::Field;
pub use grid::{Cell, Grid};
pub(crate) use input::{Controller, Controls, Input, Point};
pub use layout::Layout;
pub(crate) use mines::{Mines, move_mines};
pub(crate) use mouse::{Button, Click, Held, Mouse, Pressed};
pub(crate) use position::{Extended, Position, Total};
pub(crate) use recording::{Recording, Timed};
pub(crate) use rules::{Cells, Played, first_open, play, targets};
pub use rules::{Move, Opened, Outcome};
pub use spec::{FirstClick, Spec};
pub(crate) use view::{Tile, View};
