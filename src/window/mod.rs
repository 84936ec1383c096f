//! The game in a window: drawing, menus, aids, and what is kept on disk.

mod analysis;
mod board;
mod chances;
mod exchange;
mod hint;
mod keeper;
mod pacing;
mod particles;
mod report;
mod saving;
mod startup;
mod ui;

use std::sync::Arc;
use std::sync::mpsc::Sender;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin};
use bevy::window::{PresentMode, WindowResizeConstraints};

use crate::deal::DealRules;
use crate::ecs::{Autoplay, Command, Dealer, GamePlugin, NewGame, Noticed, Preferences, Showcase};
use crate::game::{Layout, Spec};
use crate::replay::Replay;
use crate::sim::Tally;
use crate::store::{Home, Settings};
use crate::text::{Language, Problem};
use keeper::{Keeper, Store};
pub(crate) use startup::guarded;

const FIRST_SIZE: [u32; 2] = [960, 700];
const SMALLEST_SIZE: Vec2 = Vec2::new(640.0, 480.0);

/// What the window opens on.
pub(crate) enum Start {
    /// The game that was left unfinished, or else a new one on the last board.
    Usual,
    Board {
        spec: Spec,
        rules: DealRules,
        seed: Option<u64>,
    },
    Layout(Layout),
    /// It reports how it stands as it goes, since the player may leave it before the window closes.
    Showcase(Box<(Showcase, Autoplay)>, Sender<Result<Tally, Problem>>),
    Replay(Replay),
}

/// Runs the window until it is closed. An error means that it could not open, and says why.
pub(crate) fn open(start: Start, language: Language) -> Result<(), Problem> {
    guarded(|| _ = app(start, language, Home::locate()).run())
}

pub(crate) fn app(start: Start, language: Language, home: Result<Home, Problem>) -> App {
    let fonts = ui::FontSearch::start();
    let (store, settings, problem) = Store::open(home);
    let mut app = App::new();
    app.add_plugins((engine(&settings), GamePlugin, pacing::plugin));
    let keeper = Keeper::start(store, app.world().resource());
    app.insert_resource(Preferences(settings))
        .insert_resource(keeper)
        .insert_resource(fonts)
        .insert_resource(ui::Speech::new(language))
        .add_plugins((
            analysis::plugin,
            board::plugin,
            chances::plugin,
            exchange::plugin,
            hint::plugin,
            particles::plugin,
            report::plugin,
            saving::plugin,
            startup::plugin,
            ui::plugin,
        ))
        .add_systems(PostUpdate, quit);
    app.world_mut().write_message_batch(problem.map(|problem| Noticed(problem.into())));
    begin(&mut app, start);
    // Every system here is short, and handing one to another thread costs more than running it.
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    app
}

fn engine(settings: &Settings) -> impl PluginGroup + use<> {
    let size = UVec2::from(settings.window_size.unwrap_or(FIRST_SIZE))
        .clamp(SMALLEST_SIZE.as_uvec2(), UVec2::splat(8000));
    let window = Window {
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
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        // bevy_egui takes a pasted picture for an error, and rfd its falling back on zenity.
        .set(LogPlugin {
            level: Level::ERROR,
            filter: "bevy_egui=off,rfd=off".to_owned(),
            ..default()
        })
        // A window that sleeps between frames would not be woken by a shader that became ready.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It would show every click a frame later.
        .disable::<PipelinedRenderingPlugin>()
        // It would act on Ctrl-C only at the next frame. The game survives being killed anyway.
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
}

fn begin(app: &mut App, start: Start) {
    let world = app.world_mut();
    let (spec, rules) = match start {
        Start::Usual => {
            if let Some(unfinished) = world.resource::<Keeper>().recover() {
                world.write_message(unfinished);
                return;
            }
            let preferences = world.resource::<Preferences>();
            (preferences.board, preferences.rules)
        }
        Start::Board { spec, rules, seed } => {
            world.insert_resource(Dealer::new(seed));
            (spec, rules)
        }
        Start::Layout(layout) => {
            world.write_message(NewGame::with_layout(layout));
            return;
        }
        Start::Showcase(showcase, sender) => {
            world.insert_resource(showcase.0);
            world.insert_resource(showcase.1);
            let mut sent = Ok(Tally::default());
            let send = move |showcase: If<Res<Showcase>>| {
                let standing = showcase.failure.clone().map_or(Ok(showcase.tally), Err);
                if std::mem::replace(&mut sent, standing.clone()) != standing {
                    sender.send(standing).ok();
                }
            };
            app.add_systems(Last, send);
            return;
        }
        Start::Replay(replay) => {
            world.write_message(report::Watch(Arc::new(replay)));
            return;
        }
    };
    world.write_message(Command::Deal(spec, rules));
}

fn quit(
    mut requests: MessageReader<Command>,
    mut exit: MessageWriter<AppExit>,
    showcase: Option<Res<Showcase>>,
) {
    if requests.read().any(|&command| command == Command::Quit)
        || showcase.is_some_and(|run| run.is_complete())
    {
        exit.write(AppExit::Success);
    }
}
