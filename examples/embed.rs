//! The game inside somebody else's Bevy app: it adds the plugin, asks for a board, hands it to the
//! solver, and follows the game by its messages and components. It needs no window.

use std::time::Duration;

use bevy::app::ScheduleRunnerPlugin;
use bevy::prelude::*;
use minesweeper::ecs::{
    Autoplay, CellsRevealed, Flagged, GameEnded, GamePlugin, Mine, NewGame, Play,
};
use minesweeper::{Cell, Move, Problem, Spec};

fn main() -> Result<AppExit, Problem> {
    let spec: Spec = "6x6/3".parse()?;
    let mut app = App::new();
    app.add_plugins(MinimalPlugins.set(ScheduleRunnerPlugin::run_loop(Duration::from_millis(10))))
        .add_plugins(GamePlugin)
        .add_systems(PostUpdate, (follow_floods, finish).chain());
    app.world_mut().write_message(NewGame::seeded(spec, 1));
    app.world_mut().write_message(Play::from(Move::Open(Cell::new(2, 2))));
    Ok(app.run())
}

/// After our own first move, the solver takes over.
fn follow_floods(mut floods: MessageReader<CellsRevealed>, mut autoplay: ResMut<Autoplay>) {
    for flood in floods.read() {
        println!("cells opened: {}", flood.len());
        autoplay.set_active(true);
    }
}

fn finish(
    mut ended: MessageReader<GameEnded>,
    mut exit: MessageWriter<AppExit>,
    found: Query<(), (With<Mine>, With<Flagged>)>,
) {
    for ended in ended.read() {
        println!("{:?}, with {} mines flagged", **ended, found.count());
        exit.write(AppExit::Success);
    }
}
