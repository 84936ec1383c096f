//! `minesweeper keys`: every command of the window, with the keys that it has.

use std::io::Write;

use bevy::prelude::App;
use serde_json::json;

use super::{Context, Failure};
use crate::ecs::GamePlugin;
use crate::ecs::input::bindings::Bindings;
use crate::ecs::program::{self, Start};
use crate::session::Store;
use crate::store::{Home, SettingsFile};
use crate::text::problem;

#[derive(clap::Args)]
pub(super) struct Args {
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<(), Failure> {
    let (_, settings, fault) = SettingsFile::load(&Home::locate()?);
    // The features bring their own commands, so the game is put together, with nowhere to write.
    let (mut app, (store, defaults)) = (App::new(), Store::open(Err(problem!("job-failed"))));
    app.add_plugins(GamePlugin);
    program::add(&mut app, store, defaults, Start::Usual);
    let mut bindings = app.world_mut().resource_mut::<Bindings>();
    fault
        .into_iter()
        .chain(bindings.lay_over(&settings.keys))
        .for_each(|problem| context.warn(problem));

    let language = if args.json { Default::default() } else { context.language };
    let rows = bindings.commands().map(|command| {
        let keys: Vec<_> = command.keys.iter().filter_map(|key| key.name()).collect();
        (command.id, command.name.say(language), keys)
    });
    if args.json {
        let rows = rows.map(|(id, name, keys)| json!({"id": id, "name": name, "keys": keys}));
        return Ok(context.print_json(&rows.collect::<Vec<_>>())?);
    }
    for (id, name, keys) in rows {
        writeln!(context.out(), "{id:<18} {:<18} {name}", keys.join(" "))?;
    }
    Ok(())
}
