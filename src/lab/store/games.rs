//! Games for the benchmarks of the store.

use crate::deal::{DealRules, Seed, deal};
use crate::game::{Button, Cell, Controls, Input, Layout, Point, Recording, Spec, Timed};
use crate::text::Problem;

const CELL_PIXELS: f32 = 28.0;
const STEPS_BETWEEN_CLICKS: u8 = 30;

pub(super) fn layout(spec: Spec, index: u64) -> Result<Layout, Problem> {
    deal(spec, DealRules::default(), Seed { run: 0, index }, spec.grid().centre())
}

/// Left clicks on `cells`, with the pointer gliding between them at 125 Hz.
pub(super) fn played_by_mouse(layout: Layout, cells: impl IntoIterator<Item = Cell>) -> Recording {
    let (mut inputs, mut from) = (Vec::new(), Point::centre_of(layout.grid().centre()));
    for to in cells.into_iter().map(Point::centre_of) {
        inputs.extend((1..=STEPS_BETWEEN_CLICKS).map(|step| {
            let share = f32::from(step) / f32::from(STEPS_BETWEEN_CLICKS);
            let between = |from: f32, to: f32| {
                ((from + (to - from) * share) * CELL_PIXELS).round() / CELL_PIXELS
            };
            Input::Pointer(Point { x: between(from.x, to.x), y: between(from.y, to.y) })
        }));
        inputs.extend([Input::Press(Button::Left), Input::Release(Button::Left)]);
        from = to;
    }
    let inputs = (0..).step_by(8).zip(inputs).map(|(ms, input)| Timed { ms, input }).collect();
    Recording { layout, controls: Controls::default(), inputs }
}
