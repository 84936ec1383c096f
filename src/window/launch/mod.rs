//! How the program was started, and what each system needs before a window opens.

mod again;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use self::unix as system;
#[cfg(windows)]
use self::windows as system;

pub(super) use again::start_again;
pub(super) use system::has_display;
pub(crate) use system::{alert, is_from_a_menu, prepare};
