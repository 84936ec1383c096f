//! The commands that steer whatever is being watched: autoplay, or a replay.

use bevy::prelude::*;

use crate::ecs::input::bindings::{Binding, Group};
use crate::text::phrase;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transport {
    TogglePause,
    Step,
    StepBack,
    Faster,
    Slower,
    Rewind,
}

pub(super) fn bindings() -> [Binding; 6] {
    use Transport::*;
    let row = |name, command| Binding::new(Group::Watching, name, command);
    [
        row(phrase!("pause"), TogglePause).key('P'),
        row(phrase!("step"), Step).key('.').repeating(),
        row(phrase!("step-back"), StepBack).key(',').repeating(),
        row(phrase!("faster"), Faster).key(']'),
        row(phrase!("slower"), Slower).key('['),
        row(phrase!("replay-restart"), Rewind).key(KeyCode::F2),
    ]
}
