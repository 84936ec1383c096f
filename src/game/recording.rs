//! A game as it was played: the mines, the controls and the timed raw input. All else derives from it.

use super::{Controller, Controls, Input, Layout, Move};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timed {
    /// The time of the input, in milliseconds on a clock that stands still during a pause. That
    /// clock may start before the timer does.
    pub ms: u32,
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recording {
    pub layout: Layout,
    /// The controls at the start.
    pub controls: Controls,
    /// All input, in order of time.
    pub inputs: Vec<Timed>,
}

impl Recording {
    /// Each move, with the index of the input that made it.
    pub fn moves(&self) -> impl Iterator<Item = (usize, Move)> {
        let mut controller = Controller::new(self.controls);
        let grid = self.layout.grid();
        let inputs = self.inputs.iter().enumerate();
        inputs.filter_map(move |(index, timed)| Some((index, controller.feed(timed.input, grid)?)))
    }
}
