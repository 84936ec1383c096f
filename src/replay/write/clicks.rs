//! Retells a game in the only terms that other programs know: left and right presses and
//! releases, without question marks.
//!
//! A gesture runs from the first button down to the last one up. One that those programs read as
//! we do is kept as it was made. In any other, each click is replaced by a plain one that has the
//! same effect and the same count.

use crate::game::{Button, Click, Input, Mouse, Move, Played, Point, Recording, Tile};
use crate::replay::figures::Counter;
use crate::replay::rerun::{Action, Rerun};

#[derive(Clone, Copy)]
pub(super) struct Event {
    pub ms: u32,
    pub point: Point,
    /// A press or a release; `None` for a move.
    pub button: Option<Input>,
}

struct Step {
    ms: u32,
    point: Point,
    input: Input,
    /// The click, if it counts.
    action: Option<Action>,
    /// Whether a cell was open before.
    started: bool,
    ends_gesture: bool,
}

/// From the first click that counts to the end of the game.
pub(super) fn plain_events(recording: &Recording) -> Vec<Event> {
    let steps = steps(recording);
    let mut events = Vec::<Event>::new();
    for gesture in steps.split_inclusive(|step| step.ends_gesture) {
        let is_plain = gesture.iter().all(Step::is_plain);
        for step in gesture {
            let Step { ms, point, .. } = *step;
            let event = |point, button| Event { ms, point, button };
            if is_plain && matches!(step.input, Input::Press(_) | Input::Release(_)) {
                events.push(event(point, Some(step.input)));
                continue;
            }
            if events.last().is_some_and(|last| last.point != point) {
                events.push(event(point, None));
            }
            if let Some(action) = step.action {
                let point = if step.is_wasted(action) { Point::AWAY } else { point };
                let buttons = match action.click {
                    Click::Left => &[Button::Left][..],
                    Click::Right => &[Button::Right],
                    Click::Double => &[Button::Left, Button::Right],
                };
                let presses = buttons.iter().copied().map(Input::Press);
                let inputs = presses.chain(buttons.iter().copied().map(Input::Release));
                events.extend(inputs.map(|input| event(point, Some(input))));
            }
        }
    }
    // An unfinished game lasts until its last input.
    if let (Some(&last), Some(end)) = (events.last(), steps.last())
        && last.ms < end.ms
    {
        events.push(Event { ms: end.ms, button: None, ..last });
    }
    events
}

fn steps(recording: &Recording) -> Vec<Step> {
    let (mut rerun, mut counter) = (Rerun::new(recording), Counter::default());
    let mut steps = Vec::<Step>::new();
    let mut last_right_press = 0;
    for timed in &recording.inputs {
        let (started, rights) = (counter.started, counter.all.right);
        let action = rerun.step(timed.input);
        counter.count(timed.input, action, &rerun);
        if counter.all.total() == 0 && !counter.started {
            steps.clear();
            continue;
        }
        if counter.all.right < rights {
            steps[last_right_press].action = None;
        }
        if action.is_some() && timed.input == Input::Press(Button::Right) {
            last_right_press = steps.len();
        }
        steps.push(Step {
            ms: timed.ms,
            point: rerun.place_of(timed.input),
            input: timed.input,
            action,
            started,
            ends_gesture: rerun.controller.mouse == Mouse::default(),
        });
        if rerun.is_over() {
            break;
        }
    }
    steps
}

impl Step {
    /// Programs differ on the buttons before the first open.
    fn is_plain(&self) -> bool {
        let plain_input = matches!(
            self.input,
            Input::Pointer(_)
                | Input::Press(Button::Left | Button::Right)
                | Input::Release(Button::Left | Button::Right)
        );
        let plain_action = self.action.is_none_or(|action| {
            let click_chord =
                action.click == Click::Double && matches!(action.mv, Some(Move::OpenOrChord(_)));
            !click_chord && !self.is_wasted(action)
        });
        self.started && plain_input && plain_action
    }

    /// Whether it has to be written as a click off the board, which counts and does nothing.
    fn is_wasted(&self, action: Action) -> bool {
        match (action.mv, action.played) {
            (Some(Move::CycleMark(_)), Played::Marked(Tile::Covered)) => true,
            // ms_toollib loses track of the button after an early click on a flag.
            (_, Played::Nothing) => action.click == Click::Left && !self.started,
            _ => false,
        }
    }
}
