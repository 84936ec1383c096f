//! The window on its desktop: its icon, its size, and the system's light or dark.

use std::sync::{Mutex, mpsc};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{WindowCreated, WindowEvent, WindowFocused, WindowResized, WindowThemeChanged};
use bevy::winit::WINIT_WINDOWS;

use super::portal;
use crate::art;
use crate::ecs::job::Waker;
use crate::ecs::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, (set_icon, tell_first_theme).run_if(on_message::<WindowCreated>))
        .add_systems(Update, remember_size);
    if cfg!(target_os = "linux") {
        follow_the_portal(app);
    }
}

const ICON_PIXELS: u32 = 128;

fn set_icon(_main_thread: NonSendMarker) {
    let icon =
        winit::window::Icon::from_rgba(art::program_icon(ICON_PIXELS), ICON_PIXELS, ICON_PIXELS)
            .ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

/// Windows and macOS send an event only for later changes.
fn tell_first_theme(mut events: MessageWriter<WindowEvent>, window: Single<(Entity, &Window)>) {
    let (window, &Window { window_theme, .. }) = *window;
    events.write_batch(window_theme.map(|theme| WindowThemeChanged { window, theme }.into()));
}

/// Linux sends none at all. So it is asked at the start, and when the player comes back from
/// another window, which is where a theme is changed.
fn follow_the_portal(app: &mut App) {
    let (answers, received) = mpsc::channel();
    let (received, waker) = (Mutex::new(received), app.world().resource::<Waker>().clone());
    let ask = move || {
        let (answers, waker) = (answers.clone(), waker.clone());
        std::thread::spawn(move || {
            portal::theme().map(|theme| answers.send(theme).map(|()| waker.wake()))
        });
    };
    ask();
    let follow = move |mut focus: MessageReader<WindowFocused>,
                       mut events: MessageWriter<WindowEvent>,
                       window: Single<Entity, With<Window>>| {
        focus.read().filter(|focus| focus.focused).for_each(|_| ask());
        let theme = received.lock().ok().and_then(|from| from.try_iter().last());
        events.write_batch(theme.map(|theme| WindowThemeChanged { window: *window, theme }.into()));
    };
    app.add_systems(First, follow);
}

fn remember_size(
    mut preferences: ResMut<Preferences>,
    mut resizes: MessageReader<WindowResized>,
    window: Single<&Window>,
    _main_thread: NonSendMarker,
) {
    let size = window.size().round().as_uvec2();
    // A minimised window has no size.
    if resizes.read().count() == 0 || size.min_element() == 0 {
        return;
    }
    preferences.maximised =
        WINIT_WINDOWS.with_borrow(|all| all.windows.values().any(|window| window.is_maximized()));
    if !preferences.maximised {
        preferences.window_size = Some(size.into());
    }
}
