//! The game in a window. It only draws: all behaviour is in `ecs`.

mod appearance;
mod board;
mod desktop;
pub(crate) mod launch;
mod pacing;
mod particles;
mod portal;
mod speaker;
mod startup;
#[cfg(test)]
mod tests;
mod ui;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin};
use bevy::state::state::{FreelyMutableState, StateTransitionSystems};
use bevy::window::{PresentMode, WindowResizeConstraints};

use crate::ecs::dialog::Dialog;
use crate::ecs::modes::mode::Mode;
pub(crate) use crate::ecs::program::Start;
use crate::ecs::{GamePlugin, program};
use crate::session::Store;
use crate::store::{Home, Settings};
use crate::text::{Language, Problem};
pub(crate) use startup::{guarded, has_opened};

const FIRST_SIZE: [u32; 2] = [960, 700];
const SMALLEST_SIZE: Vec2 = Vec2::new(640.0, 480.0);

/// Runs the window until it is closed. An error says why it could not open, or could not go on.
pub(crate) fn open(start: Start, language: Language) -> Result<(), Problem> {
    guarded(|| _ = app(start, language, Home::locate()).run())
}

pub(crate) fn app(start: Start, language: Language, home: Result<Home, Problem>) -> App {
    let fonts = ui::FontSearch::start();
    let (store, settings) = Store::open(home);
    let mut app = App::new();
    app.add_plugins((engine(&settings), pacing::plugin, GamePlugin));
    program::add(&mut app, store, settings, start);
    app.insert_resource(fonts)
        .insert_resource(ui::UiLanguage::new(language))
        .add_plugins((board::plugin, board::gpu_plugin, particles::plugin))
        .add_plugins((desktop::plugin, startup::plugin, ui::plugin, ui::egui_plugin))
        .add_plugins((appearance::plugin, speaker::plugin));
    skip_idle_transitions(&mut app);
    // Every system here is short, and handing one to another thread costs more than running it.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    app
}

fn engine(settings: &Settings) -> impl PluginGroup + use<> {
    let size = UVec2::from(settings.window_size.unwrap_or(FIRST_SIZE))
        .clamp(SMALLEST_SIZE.as_uvec2(), UVec2::splat(8000));
    let mut window = Window {
        title: "Minesweeper".to_owned(),
        name: Some("minesweeper".to_owned()),
        resolution: size.into(),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_SIZE.x,
            min_height: SMALLEST_SIZE.y,
            ..default()
        },
        present_mode: PresentMode::AutoVsync,
        desired_maximum_frame_latency: std::num::NonZero::new(1),
        ..default()
    };
    if settings.maximised {
        window.set_maximized(true);
    }
    let adapter = WgpuSettings { power_preference: startup::power_preference(), ..default() };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // These take for errors a pasted picture, the use of zenity, and a closed connection.
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "bevy_egui=off,rfd=off,pulseaudio=off".to_owned(),
            ..default()
        })
        // A window that sleeps between frames would not be woken by a shader that became ready.
        .set(RenderPlugin {
            render_creation: adapter.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // It would show every click a frame later.
        .disable::<PipelinedRenderingPlugin>()
        // It would act on Ctrl-C only at the next frame. The game survives being killed anyway.
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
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
