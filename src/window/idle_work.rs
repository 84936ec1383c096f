//! Skips the systems of Bevy's that would find nothing to do. After a sleep the caches are cold, and
//! merely starting each system is then half the cost of a frame.

use bevy::app::MainScheduleOrder;
use bevy::camera::visibility::VisibilitySystems;
use bevy::diagnostic::DiagnosticsStore;
use bevy::ecs::message::{MessageRegistry, ShouldUpdateMessages};
use bevy::ecs::schedule::{ScheduleCleanupPolicy, ScheduleLabel};
use bevy::mesh::mark_3d_meshes_as_changed_if_their_assets_changed;
use bevy::prelude::*;
use bevy::sprite_render::{
    SpriteMaterial, SpriteSystems, TilemapChunkMaterial, check_entities_needing_specialization,
};
use bevy::state::state::{FreelyMutableState, StateTransitionSystems};

use crate::ecs::dialog::Dialog;
use crate::ecs::modes::mode::Mode;

pub(super) fn plugin(app: &mut App) {
    skip_fixed_steps(app);
    skip_idle_transitions(app);
    skip_still_scenes(app);
    skip_unused_meshes(app);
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
    let sets = (TransformSystems::Propagate, visibility, SpriteSystems::ComputeSlices);
    app.configure_sets(PostUpdate, sets.run_if(has_scene_changed));
}

/// The plugins that the board's quad needs bring these along, for kinds of mesh that the game never has.
fn skip_unused_meshes(app: &mut App) {
    fn remove<M>(app: &mut App, system: impl IntoSystemSet<M>) {
        app.remove_systems_in_set(PostUpdate, system, ScheduleCleanupPolicy::RemoveSystemsOnly)
            .expect("Bevy's plugins have added it");
    }
    remove(app, mark_3d_meshes_as_changed_if_their_assets_changed);
    remove(app, check_entities_needing_specialization::<ColorMaterial>);
    remove(app, check_entities_needing_specialization::<SpriteMaterial>);
    remove(app, check_entities_needing_specialization::<TilemapChunkMaterial>);
}

type Moved = Or<(Changed<Transform>, Changed<Visibility>)>;

fn has_scene_changed(
    mut last_size: Local<(UVec2, f32)>,
    mut removed: RemovedComponents<Transform>,
    moved: Query<(), Moved>,
    window: Single<&Window>,
) -> bool {
    let size = (window.physical_size(), window.scale_factor());
    let is_resized = std::mem::replace(&mut *last_size, size) != size;
    removed.read().count() > 0 || is_resized || !moved.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scene_is_worked_out_again_after_each_kind_of_change_and_only_then() {
        let mut world = World::new();
        let window = world.spawn(Window::default()).id();
        let sprite = world.spawn((Transform::default(), Visibility::default())).id();
        let changes: [&dyn Fn(&mut World); 5] = [
            &|_| (),
            &|world| world.get_mut::<Transform>(sprite).unwrap().translation.x += 1.0,
            &|world| *world.get_mut::<Visibility>(sprite).unwrap() = Visibility::Hidden,
            &|world| world.get_mut::<Window>(window).unwrap().resolution.set(800.0, 600.0),
            &|world| _ = world.despawn(sprite),
        ];
        for change in changes {
            change(&mut world);
            assert!(world.run_system_cached(has_scene_changed).unwrap());
            world.get_mut::<Window>(window).unwrap().set_cursor_position(Some(Vec2::ONE));
            assert!(!world.run_system_cached(has_scene_changed).unwrap());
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
