//! Questions to Linux's desktop portal. They go through `dbus-send`, as winit's own do, since a
//! D-Bus crate would add minutes to the build.

use std::process::Command;

use bevy::window::WindowTheme;

/// Calls a method of the portal, and returns the last word of its answer.
fn ask(method_and_arguments: [&str; 3]) -> Option<String> {
    // Without a bus, the program would start one.
    std::env::var_os("DBUS_SESSION_BUS_ADDRESS").filter(|_| cfg!(target_os = "linux"))?;
    let answer = Command::new("dbus-send")
        .args(["--print-reply=literal", "--reply-timeout=2000"])
        .args(["--dest=org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"])
        .args(method_and_arguments)
        .output();
    String::from_utf8(answer.ok()?.stdout).ok()?.split_whitespace().last().map(str::to_owned)
}

pub(super) fn theme() -> Option<WindowTheme> {
    let scheme = ask([
        "org.freedesktop.portal.Settings.Read",
        "string:org.freedesktop.appearance",
        "string:color-scheme",
    ])?;
    Some(if scheme == "1" { WindowTheme::Dark } else { WindowTheme::Light })
}

pub(super) fn lacks_file_dialog() -> bool {
    let version = [
        "org.freedesktop.DBus.Properties.Get",
        "string:org.freedesktop.portal.FileChooser",
        "string:version",
    ];
    cfg!(target_os = "linux")
        && ask(version).is_none()
        && Command::new("zenity").arg("--version").output().is_err()
}
