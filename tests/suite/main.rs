//! The product from outside. One binary, since each one links Bevy again.

mod bot;
mod command_line;
mod dealing;
#[cfg(target_os = "linux")]
mod disk_faults;
mod history;
mod imports;
mod known_answers;
mod learning;
mod library;
mod luck;
mod notations;
mod players;
mod program;
#[cfg(feature = "window")]
mod real_window;
mod records;
mod replays;
#[cfg(feature = "ecs")]
mod schedules;
mod solving;
mod stats;
mod stream;
mod terminal;
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "most of its users need X11"))]
mod xvfb;
