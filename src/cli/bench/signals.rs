//! How a run is stopped from outside.

use std::io;
use std::sync::atomic::AtomicBool;

use super::args::Args;
use crate::cancel::Token;
use crate::cli::Context;
use crate::solver::Effort;

/// Catches the signals that stop a run. Returns the flag that keeps further games from starting. A
/// game is played to its end, unless that could take long: then `token` is cancelled.
pub(super) fn catch(
    args: &Args,
    token: Token,
    context: &Context,
) -> io::Result<&'static AtomicBool> {
    #[cfg(unix)]
    if args.player.is_some() {
        return catch_all(token);
    }
    let to_cancel = (args.player.is_some() || args.effort == Effort::Exact).then_some(token);
    Ok(context.catch_interrupt_and(move || to_cancel.iter().for_each(Token::cancel)))
}

/// Catches every signal that would end this process, since that would leave a player running in its
/// own process group. A second Ctrl-C therefore does no more than the first.
#[cfg(unix)]
fn catch_all(token: Token) -> io::Result<&'static AtomicBool> {
    use std::sync::atomic::Ordering;

    static STOP: AtomicBool = AtomicBool::new(false);
    let mut signals = crate::solver::ExternalPlayer::ending_signals()?;
    std::thread::spawn(move || {
        for _ in signals.forever() {
            STOP.store(true, Ordering::Relaxed);
            token.cancel();
        }
    });
    Ok(&STOP)
}
