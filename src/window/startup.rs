//! Gets the window open, or finds out why it cannot be. Bevy and winit panic where that fails.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;

use crate::art;
use crate::text::{Problem, problem};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>)).add_systems(
        First,
        note_open.run_if(|frames: Res<bevy::diagnostic::FrameCount>| frames.0 == 2),
    );
}

const ICON_PIXELS: u32 = 128;

/// From here on, a panic is a bug of ours and is reported as one.
static IS_OPEN: AtomicBool = AtomicBool::new(false);

pub(crate) fn guarded(run: impl FnOnce()) -> Result<(), Problem> {
    check_display()?;
    check_adapter()?;
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if IS_OPEN.load(Ordering::Relaxed) {
            usual(info);
        }
    }));
    let result = panic::catch_unwind(AssertUnwindSafe(run));
    let was_open = IS_OPEN.swap(true, Ordering::Relaxed);
    match result {
        Ok(()) => Ok(()),
        Err(panic) if was_open => panic::resume_unwind(panic),
        Err(panic) => {
            let cause = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            Err(problem!(
                "window-failed",
                cause = cause.and_then(|cause| cause.lines().next()).unwrap_or("?")
            ))
        }
    }
}

#[cfg(target_os = "linux")]
fn check_display() -> Result<(), Problem> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    match is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET") || x11rb::connect(None).is_ok() {
        true => Ok(()),
        false => Err(problem!("window-no-display")),
    }
}

#[cfg(not(target_os = "linux"))]
fn check_display() -> Result<(), Problem> {
    Ok(())
}

fn check_adapter() -> Result<(), Problem> {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter = bevy::tasks::block_on(instance.request_adapter(&default()));
    adapter.map(drop).map_err(|_| problem!("window-no-adapter"))
}

fn note_open() {
    IS_OPEN.store(true, Ordering::Relaxed);
}

fn set_icon(_main_thread: NonSendMarker) {
    let icon =
        winit::window::Icon::from_rgba(art::program_icon(ICON_PIXELS), ICON_PIXELS, ICON_PIXELS)
            .ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}
