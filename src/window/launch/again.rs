//! Starting the program anew, which is the only safe way to change its environment.

use std::process::Command;

pub(super) fn same_command() -> Option<Command> {
    let mut command = Command::new(std::env::current_exe().ok()?);
    command.args(std::env::args_os().skip(1));
    Some(command)
}

/// Replaces this run of the program with a new one. It returns only if that could not be started.
pub(in crate::window) fn start_again(change: impl FnOnce(&mut Command) -> &mut Command) {
    let Some(mut command) = same_command() else { return };
    #[cfg(unix)]
    let _ = std::os::unix::process::CommandExt::exec(change(&mut command));
    #[cfg(windows)]
    if let Ok(status) = change(&mut command).status() {
        std::process::exit(status.code().unwrap_or(1));
    }
}
