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

/// A thread that wakes the window at a set time. Changing winit's own timeout would cost an extra
/// frame each time.
#[derive(Resource)]
struct Alarm {
    thread: Sender<Option<Instant>>,
    due: Option<Instant>,
}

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
        Self { thread: alarm, due: None }
    }

    /// Sets the alarm, unless it is set to nearly that time already. Waking the thread is a
    /// twentieth of a frame's cost, and most frames ask for the same time as the last, but for
    /// rounding. The alarm may ring that much late, and never early.
    fn set(&mut self, due: Option<Instant>, now: Instant) {
        const ROUNDING: Duration = Duration::from_millis(1);
        let is_set = match (self.due, due) {
            (Some(set), Some(due)) => set > now && (due..=due + ROUNDING).contains(&set),
            (set, due) => set == due,
        };
        if !is_set {
            self.due = due;
            self.thread.send(due).ok();
        }
    }
}

/// Gives Bevy the present time. It would take that at which the last frame was rendered, which may
/// be a whole sleep ago.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn sleep(
    mut next_frame: ResMut<NextFrame>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut alarm: ResMut<Alarm>,
    time: Res<Time<Real>>,
) {
    let wait = next_frame.0.take().map(|due| due.saturating_sub(time.elapsed()));
    if wait == Some(Duration::ZERO) {
        redraw.write(RequestRedraw);
    } else if let Some(now) = time.last_update() {
        alarm.set(wait.map(|wait| now + wait), now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_alarm_is_set_again_unless_it_would_ring_in_time_anyway() {
        let (thread, settings) = mpsc::channel();
        let (mut alarm, start) = (Alarm { thread, due: None }, Instant::now());
        let at = |micros| start + Duration::from_micros(micros);
        let frames = [
            (0, None, false),
            (0, Some(9000), true),
            (10, Some(8500), false),
            (20, Some(9100), true),
            (30, Some(5000), true),
            (5000, Some(5000), true),
            (5010, None, true),
            (5020, None, false),
        ];
        for (now, due, is_sent) in frames {
            alarm.set(due.map(at), at(now));
            assert_eq!(settings.try_recv().ok(), is_sent.then_some(due.map(at)), "at {now}");
        }
    }
}
