//! `minesweeper` with no command: the window, or the terminal where no window can open.

use super::{Context, Failure, term};
use crate::text::{Problem, phrase};

pub(super) fn run(args: term::Args, is_bare: bool, context: &Context) -> Result<(), Failure> {
    let Err(problem) = open_window(&args, is_bare, context)? else {
        return Ok(());
    };
    context.warn(problem);
    context.warn(phrase!("playing-here"));
    term::run(args, context)
}

/// The inner error says why there is no window.
#[cfg(feature = "window")]
fn open_window(
    args: &term::Args,
    is_bare: bool,
    context: &Context,
) -> Result<Result<(), Problem>, Failure> {
    use crate::window::{self, Start};
    let choice = args.choose(&context.settings)?;
    let start = if is_bare { Start::Usual } else { Start::Chosen(choice) };
    Ok(window::open(start, context.language))
}

#[cfg(not(feature = "window"))]
fn open_window(_: &term::Args, _: bool, _: &Context) -> Result<Result<(), Problem>, Failure> {
    Ok(Err(crate::text::problem!("no-window-built")))
}
