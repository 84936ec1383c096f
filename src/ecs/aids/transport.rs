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
    let row = |id, name, command| Binding::new(id, Group::Watching, name, command);
    [
        row("pause", phrase!("pause"), TogglePause).key('P'),
        row("step", phrase!("step"), Step).key('.').repeating(),
        row("step_back", phrase!("step-back"), StepBack).key(',').repeating(),
        row("faster", phrase!("faster"), Faster).key(']'),
        row("slower", phrase!("slower"), Slower).key('['),
        row("rewind", phrase!("replay-restart"), Rewind).key(KeyCode::F2),
    ]
}
