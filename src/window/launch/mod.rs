//! How the program was started, and what each system needs before a window opens.

mod again;
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod system;

pub(super) use again::start_again;
pub(super) use system::has_display;
pub(crate) use system::{alert, is_from_a_menu, prepare};
