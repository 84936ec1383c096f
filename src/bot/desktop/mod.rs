//! The [`Desktop`] trait, and its back end for each system.

mod interface;
mod keys;
#[cfg(any(windows, target_os = "macos"))]
mod native;
#[cfg(any(windows, target_os = "macos", test))]
mod overlays;
#[cfg(any(windows, target_os = "macos", test))]
mod steering;
#[cfg(target_os = "linux")]
mod x11;

use crate::text::Problem;
pub(crate) use interface::{Button, Desktop, Point, Pointer, Window};
use interface::{KEY_HOLD, failed};
pub(crate) use keys::{Key, KeyCombo};

pub(crate) fn connect() -> Result<Box<dyn Desktop>, Problem> {
    cfg_select! {
        target_os = "linux" => { Ok(Box::new(x11::X11::connect()?)) }
        any(windows, target_os = "macos") => { Ok(Box::new(native::Native::connect()?)) }
        _ => { Err(failed(std::io::ErrorKind::Unsupported)) }
    }
}
