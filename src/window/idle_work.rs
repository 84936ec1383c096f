//! Skips the systems of Bevy's that would find nothing to do. After a sleep the caches are cold, and
//! merely starting each system is then half the cost of a frame.

use bevy::app::MainScheduleOrder;
use bevy::camera::CameraUpdateSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::diagnostic::DiagnosticsStore;
use bevy::ecs::message::{MessageRegistry, ShouldUpdateMessages};
use bevy::ecs::schedule::{ScheduleCleanupPolicy, ScheduleLabel};
use bevy::input::InputSystems;
use bevy::mesh::mark_3d_meshes_as_changed_if_their_assets_changed;
use bevy::prelude::*;
use bevy::state::state::{FreelyMutableState, StateTransitionSystems};
use bevy::window::{WindowCreated, WindowEvent, WindowResized, WindowScaleFactorChanged};
use bevy_egui::EguiInputSet;

use crate::ecs::dialog::Dialog;
use crate::ecs::modes::mode::Mode;

pub(super) fn plugin(app: &mut App) {
    skip_fixed_steps(app);
    skip_idle_transitions(app);
    skip_still_scenes(app);
    skip_idle_devices(app);
    remove(app, PostUpdate, mark_3d_meshes_as_changed_if_their_assets_changed);
    // Nothing reads the diagnostics, and without their store none is taken.
    app.world_mut().remove_resource::<DiagnosticsStore>();
}

/// No system has a fixed timestep, and after a sleep Bevy would catch up on sixteen steps.
fn skip_fixed_steps(app: &mut App) {
    let world = app.world_mut();
    world.resource_mut::<MainScheduleOrder>().labels.retain(|&it| it != RunFixedMainLoop.intern());
    // Old messages would otherwise be kept until the next step.
    world.resource_mut::<MessageRegistry>().should_update = ShouldUpdateMessages::Always;
}

/// Bevy runs some thirty systems a frame to find that no state has changed.
fn skip_idle_transitions(app: &mut App) {
    use StateTransitionSystems::*;
    fn is_changing<S: FreelyMutableState>(world: &World) -> bool {
        !matches!(world.resource::<NextState<S>>(), NextState::Unchanged)
            || !world.resource::<Messages<StateTransitionEvent<S>>>().is_empty()
    }
    let sets = (DependentTransitions, ExitSchedules, TransitionSchedules, EnterSchedules);
    let is_needed = |world: &World| is_changing::<Mode>(world) || is_changing::<Dialog>(world);
    app.configure_sets(StateTransition, sets.run_if(is_needed));
}

/// The board is one quad, which a move leaves where it is.
fn skip_still_scenes(app: &mut App) {
    use VisibilitySystems::*;
    let visibility = (
        CalculateBounds,
        UpdateFrusta,
        VisibilityPropagate,
        CheckVisibility,
        MarkNewlyHiddenEntitiesInvisible,
    );
    let sets = (CameraUpdateSystems, TransformSystems::Propagate, visibility);
    app.configure_sets(PostUpdate, sets.run_if(has_scene_changed));
}

fn skip_idle_devices(app: &mut App) {
    // They keep `ButtonInput` up to date. The game and egui read the events themselves.
    remove(app, PreUpdate, InputSystems);
    app.configure_sets(PreUpdate, EguiInputSet::ReadBevyMessages.run_if(has_more_than_pointing));
}

/// Each removal sorts the schedule again, which delays the first frame by about a millisecond.
fn remove<M>(app: &mut App, schedule: impl ScheduleLabel, systems: impl IntoSystemSet<M>) {
    app.remove_systems_in_set(schedule, systems, ScheduleCleanupPolicy::RemoveSystemsOnly)
        .expect("Bevy's plugins have added them");
}

/// egui is told of the pointer by another set of systems.
fn has_more_than_pointing(mut events: MessageReader<WindowEvent>) -> bool {
    use WindowEvent::{CursorMoved, MouseButtonInput, MouseMotion};
    let is_pointing =
        |event| matches!(event, &CursorMoved(_) | &MouseButtonInput(_) | &MouseMotion(_));
    // All are read, or the rest would count in the next frame.
    events.read().filter(|&event| !is_pointing(event)).count() > 0
}

type Moved = Or<(Changed<Transform>, Changed<Visibility>)>;

fn has_scene_changed(
    mut created: MessageReader<WindowCreated>,
    mut resized: MessageReader<WindowResized>,
    mut rescaled: MessageReader<WindowScaleFactorChanged>,
    moved: Query<(), Moved>,
) -> bool {
    let of_window = created.read().count() + resized.read().count() + rescaled.read().count();
    of_window > 0 || !moved.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scene_is_worked_out_again_after_each_kind_of_change_and_only_then() {
        let mut app = App::new();
        let world = app.add_plugins(WindowPlugin::default()).world_mut();
        let window = Entity::PLACEHOLDER;
        let quad = world.spawn((Transform::default(), Visibility::default())).id();
        let changes: [&dyn Fn(&mut World); 6] = [
            &|_| (),
            &|world| world.get_mut::<Transform>(quad).unwrap().translation.x += 1.0,
            &|world| *world.get_mut::<Visibility>(quad).unwrap() = Visibility::Hidden,
            &|world| _ = world.write_message(WindowCreated { window }),
            &|world| _ = world.write_message(WindowResized { window, width: 8.0, height: 6.0 }),
            &|world| {
                _ = world.write_message(WindowScaleFactorChanged { window, scale_factor: 2.0 })
            },
        ];
        for change in changes {
            change(world);
            assert!(world.run_system_cached(has_scene_changed).unwrap());
            assert!(!world.run_system_cached(has_scene_changed).unwrap());
        }
    }

    #[test]
    fn egui_reads_the_other_devices_in_the_frame_of_their_event() {
        let mut app = App::new();
        let world = app.add_message::<WindowEvent>().world_mut();
        let window = Entity::PLACEHOLDER;
        let moved = WindowEvent::from(CursorMoved { window, position: Vec2::ONE, delta: None });
        let typed = WindowEvent::from(Ime::Commit { window, value: "雷".to_owned() });
        let frames = [
            (vec![moved.clone(), typed.clone(), typed], true),
            (vec![], false),
            (vec![moved], false),
        ];
        for (events, is_read) in frames {
            world.write_message_batch(events);
            assert_eq!(world.run_system_cached(has_more_than_pointing).unwrap(), is_read);
        }
    }

    #[test]
    fn old_messages_are_dropped_without_fixed_steps() {
        let mut app = App::new();
        app.add_plugins(bevy::time::TimePlugin).add_message::<AppExit>();
        skip_fixed_steps(&mut app);
        app.world_mut().write_message(AppExit::Success);
        (0..3).for_each(|_| app.update());
        assert!(app.world().resource::<Messages<AppExit>>().is_empty());
    }
}
