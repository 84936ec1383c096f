//! Starting on Linux and macOS.

use std::io::IsTerminal;
use std::os::unix::fs::FileTypeExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs, io};

use super::again::start_again;

/// Steers winit away from a Wayland session that has ended, which it would take whenever the
/// variable is set.
pub(crate) fn prepare(_is_the_game: bool) {
    let Some(socket) = env::var_os("WAYLAND_DISPLAY").filter(|name| !name.is_empty()) else {
        return;
    };
    let folder = env::var_os("XDG_RUNTIME_DIR").unwrap_or_default();
    if UnixStream::connect(Path::new(&folder).join(socket)).is_err() {
        start_again(|command| command.env_remove("WAYLAND_DISPLAY"));
    }
}

#[cfg(target_os = "linux")]
pub(in crate::window) fn has_display() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") || x11rb::connect(None).is_ok()
}

#[cfg(not(target_os = "linux"))]
pub(in crate::window) fn has_display() -> bool {
    true
}

/// Whether there is a desktop, but no person or program to type moves and to read what is printed.
pub(crate) fn is_from_a_menu() -> bool {
    let kind = |stream| fs::metadata(stream).map(|file| file.file_type());
    let has_no_input =
        !io::stdin().is_terminal() && kind("/dev/stdin").is_ok_and(|kind| kind.is_char_device());
    let is_read =
        io::stdout().is_terminal() || kind("/dev/stdout").is_ok_and(|kind| kind.is_fifo());
    has_no_input && !is_read && has_display()
}

/// Shows `text` with no window of our own. Linux has no one program for that.
pub(crate) fn alert(text: &str) {
    if cfg!(target_os = "macos") {
        let dialog = rfd::MessageDialog::new().set_title("Minesweeper").set_description(text);
        dialog.set_level(rfd::MessageLevel::Error).show();
        return;
    }
    let programs: [&[&str]; 4] = [
        &["zenity", "--error", "--no-markup", "--title=Minesweeper", "--text"],
        &["kdialog", "--title", "Minesweeper", "--error"],
        &["xmessage", "-center", "-title", "Minesweeper"],
        &["notify-send", "Minesweeper"],
    ];
    let text = textwrap::fill(text, 70);
    programs.iter().find_map(|words| {
        Command::new(words[0]).args(&words[1..]).arg(&text).stderr(Stdio::null()).status().ok()
    });
}
