//! `minesweeper term`.

use std::path::PathBuf;

use super::options::BoardArgs;
use super::{Context, Failure};
use crate::deal::{self, DealRules};
use crate::notation;
use crate::session::{Choice, Store};
use crate::store::{Home, Settings};
use crate::terminal;
use crate::text::problem;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    board: BoardArgs,
    #[arg(long, value_name = "FILE")]
    layout: Option<PathBuf>,
}

impl Args {
    /// The boards to play: those of the arguments, or else the last ones used.
    pub fn choose(&self, settings: &Settings) -> Result<Choice, Failure> {
        let (given, seed) = (self.board.spec()?, self.board.seed);
        let path = self.layout.as_deref();
        let read = |_| {
            let bytes = notation::read_file(path)?;
            notation::layout(&bytes).map_err(|cause| notation::in_file(path, cause))
        };
        let layout = path.map(read).transpose()?;
        let spec = layout.as_ref().map(|layout| layout.spec()).or(given).unwrap_or(settings.board);
        if let Some(given) = given.filter(|&given| given != spec) {
            let (given, found) = (given.to_string(), spec.to_string());
            return Err(Failure::Usage(problem!("term-two-boards", given = given, found = found)));
        }
        // A command that names its boards means the same whatever was played before.
        let continues = given.is_none() && seed.is_none();
        let saved =
            (continues && deal::check(spec, settings.rules).is_ok()).then_some(settings.rules);
        let rules: DealRules = self.board.rules().or(saved).unwrap_or_default();
        if layout.is_none() {
            deal::check(spec, rules)?;
        }
        Ok(Choice { spec, rules, rules_named: self.board.rules().is_some(), seed, layout })
    }
}

pub(super) fn run(args: Args, context: &Context) -> Result<(), Failure> {
    let (mut store, mut settings) = Store::open(Home::locate());
    let choice = args.choose(&settings)?;
    choice.remember(&mut settings);
    store.save_settings(&settings);
    let warn = |problem| context.warn(problem);
    store.news().into_iter().for_each(warn);
    Ok(terminal::play(&choice, store, context.language, &settings, warn)?)
}
