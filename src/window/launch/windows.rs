//! Starting on Windows. The program is a console one, so that its commands print and are waited for.

use std::io::{self, IsTerminal};
use std::os::windows::process::CommandExt;
use std::process::Stdio;

use winapi_util::{HandleRef, console, file};

use super::again::same_command;

/// Keeps a new process, and any that it starts, from showing a console.
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// Gets rid of a console that nobody asked for. A double click opens a console too, unless Windows
/// is new enough to heed the manifest. Such a console is blank, where a shell's has a prompt in it.
/// It closes once the game has left it.
pub(crate) fn prepare(is_the_game: bool) {
    let screen = console::screen_buffer_info(HandleRef::stdout());
    if is_the_game
        && screen.is_ok_and(|screen| screen.cursor_position() == (0, 0))
        && io::stdin().is_terminal()
        && let Some(mut command) = same_command()
    {
        command.creation_flags(CREATE_NO_WINDOW);
        if command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().is_ok()
        {
            std::process::exit(0);
        }
    }
}

pub(in crate::window) fn has_display() -> bool {
    true
}

/// Whether there is no person or program to type moves and to read what is printed.
pub(crate) fn is_from_a_menu() -> bool {
    let is_used = |handle| file::typ(handle).is_ok_and(|kind| kind.is_pipe() || kind.is_disk());
    !(io::stdin().is_terminal() || is_used(HandleRef::stdin()) || is_used(HandleRef::stdout()))
}

pub(crate) fn alert(text: &str) {
    let dialog = rfd::MessageDialog::new().set_title("Minesweeper").set_description(text);
    dialog.set_level(rfd::MessageLevel::Error).show();
}
