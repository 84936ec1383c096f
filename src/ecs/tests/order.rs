//! The order of the systems is stated, and not left to the executor.

use bevy::prelude::*;
use bevy::time::TimePlugin;

use super::app::TestApp;
use crate::ecs::frame::NextFrame;
use crate::ecs::modes::mode::Leave;
use crate::ecs::notice::Notices;
use crate::ecs::{GamePlugin, Turn};

#[test]
fn no_two_systems_of_the_plugin_race() {
    let mut app = App::new();
    // The soonest frame wins whoever asks first, and notices are only queued.
    app.add_plugins((TimePlugin, GamePlugin))
        .allow_ambiguous_resource::<NextFrame>()
        .allow_ambiguous_resource::<Notices>()
        .update();
    let schedules = app.world().resource::<Schedules>();
    for schedule in [schedules.get(PreUpdate), schedules.get(Update), schedules.get(Turn)] {
        let schedule = schedule.unwrap();
        let races = schedule.graph().conflicting_systems();
        let name = |key| schedule.systems().unwrap().find(|it| it.0 == key).map(|it| it.1.name());
        let names: Vec<_> = races.iter().map(|race| (name(race.0), name(race.1))).collect();
        assert!(names.is_empty(), "in {:?}: {names:?}", schedule.label());
    }
}

#[test]
#[should_panic(expected = "Leave was written too late")]
fn a_command_that_nobody_can_read_fails_the_test() {
    let write = |mut commands: MessageWriter<Leave>| _ = commands.write(Leave);
    TestApp::new().add_systems(StateTransition, write).update();
}
