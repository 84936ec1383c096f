//! The window sleeps until there is something new to draw.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use crate::ecs::{
    Autoplay, Clock, Command, Devices, Fuses, Game, NewGame, Phase, Playback, Showcase, Viewport,
    Waker,
};

pub(super) fn plugin(app: &mut App) {
    let proxy = std::sync::Mutex::new((**app.world().resource::<EventLoopProxyWrapper>()).clone());
    let waker =
        Waker::new(move || _ = proxy.lock().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp)));
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Pace::new(waker.clone()))
        .insert_resource(waker)
        .add_systems(First, read_the_time.before(TimeSystems))
        .add_systems(Last, (follow_requests, follow_motion, follow_clocks, sleep).chain());
}

/// Systems say here, each frame, when they next need one.
#[derive(Resource)]
pub(super) struct Pace {
    next_frame: Option<Duration>,
    /// Changing winit's own timeout costs an extra frame each time, so a thread does the waiting.
    alarm: Sender<Option<Instant>>,
}

impl Pace {
    fn new(waker: Waker) -> Self {
        let (alarm, settings) = mpsc::channel();
        std::thread::spawn(move || {
            let mut due: Option<Instant> = None;
            loop {
                let wait =
                    due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
                due = match settings.recv_timeout(wait) {
                    Ok(due) => due,
                    Err(RecvTimeoutError::Disconnected) => return,
                    Err(RecvTimeoutError::Timeout) => {
                        waker.wake();
                        None
                    }
                };
            }
        });
        Self { next_frame: None, alarm }
    }

    /// `time` is on the real-time clock.
    pub fn wake_at(&mut self, time: Duration) {
        self.next_frame = Some(self.next_frame.map_or(time, |next| next.min(time)));
    }

    pub fn stay_awake(&mut self) {
        self.wake_at(Duration::ZERO);
    }
}

/// Bevy would take the time at which the last frame was rendered, which may be a whole sleep ago.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// These take effect in the next frame, so there has to be one.
fn follow_requests(
    mut pace: ResMut<Pace>,
    mut requests: MessageReader<Command>,
    new_games: Res<Messages<NewGame>>,
    devices: Res<Devices>,
) {
    if requests.read().count() > 0 || !new_games.is_empty() || devices.has_backlog() {
        pace.stay_awake();
    }
}

fn follow_motion(
    mut pace: ResMut<Pace>,
    fuses: Res<Fuses>,
    viewport: Res<Viewport>,
    playback: Option<Res<Playback>>,
) {
    if fuses.are_burning()
        || viewport.is_moving()
        || playback.is_some_and(|playback| playback.is_moving())
    {
        pace.stay_awake();
    }
}

fn follow_clocks(
    mut pace: ResMut<Pace>,
    game: Res<Game>,
    clock: Res<Clock>,
    autoplay: Res<Autoplay>,
    showcase: Option<Res<Showcase>>,
    time: Res<Time<Real>>,
) {
    let to_next_second = Duration::from_millis((1000 - game.time_ms(&clock) % 1000).into());
    let tick = (game.phase == Phase::Playing && game.clock_runs())
        .then(|| time.elapsed() + to_next_second);
    let next_game = showcase.and_then(|showcase| showcase.due(&autoplay));
    for due in [tick, autoplay.due(), next_game].into_iter().flatten() {
        pace.wake_at(due);
    }
}

pub(super) fn sleep(
    mut pace: ResMut<Pace>,
    mut redraw: MessageWriter<RequestRedraw>,
    time: Res<Time<Real>>,
) {
    let wait = pace.next_frame.take().map(|due| due.saturating_sub(time.elapsed()));
    if wait == Some(Duration::ZERO) {
        redraw.write(RequestRedraw);
    } else {
        pace.alarm.send(wait.zip(time.last_update()).map(|(wait, now)| now + wait)).ok();
    }
}
