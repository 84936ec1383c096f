//! The window sleeps until an event, a job or `NextFrame` has something new to draw.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use crate::ecs::frame::{NextFrame, Sleep};
use crate::ecs::job::Waker;

pub(super) fn plugin(app: &mut App) {
    let proxy = Mutex::new((**app.world().resource::<EventLoopProxyWrapper>()).clone());
    let wake = move || _ = proxy.lock().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    let waker = Waker(Arc::new(wake));
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(Alarm::start(waker.clone()))
        .insert_resource(waker)
        .add_systems(First, read_the_time.before(TimeSystems))
        .add_systems(Last, sleep.in_set(Sleep));
}

/// Changing winit's own timeout costs an extra frame each time, so a thread does the waiting.
#[derive(Resource)]
struct Alarm(Sender<Option<Instant>>);

impl Alarm {
    fn start(waker: Waker) -> Self {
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
        Self(alarm)
    }
}

/// Bevy would take the time at which the last frame was rendered, which may be a whole sleep ago.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn sleep(
    mut next_frame: ResMut<NextFrame>,
    mut redraw: MessageWriter<RequestRedraw>,
    alarm: Res<Alarm>,
    time: Res<Time<Real>>,
) {
    let wait = next_frame.0.take().map(|due| due.saturating_sub(time.elapsed()));
    if wait == Some(Duration::ZERO) {
        redraw.write(RequestRedraw);
    } else {
        alarm.0.send(wait.zip(time.last_update()).map(|(wait, now)| now + wait)).ok();
    }
}
