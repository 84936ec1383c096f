//! Plays the game's sounds on the system's output. Where there is none, the game is silent.

#[cfg(not(target_os = "linux"))]
mod cpal;
#[cfg(target_os = "linux")]
mod pulse;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use bevy::prelude::*;

#[cfg(not(target_os = "linux"))]
use self::cpal::Output;
#[cfg(target_os = "linux")]
use self::pulse::Output;
use crate::ecs::sound::{PREPARE_INTERVAL, PlaySound, PrepareOutput, Sounds};
use crate::sound::Cue;

/// How long the output stays open without a request, since it keeps the sound card awake. It is
/// longer than the interval, so that the output stays open while the player is active.
const IDLE: Duration = PREPARE_INTERVAL.saturating_mul(2);

enum Request {
    Open,
    /// A sound, with the time at which it was called for.
    Play(Cue, Instant),
}

pub(super) fn plugin(app: &mut App) {
    let (requests, received) = mpsc::channel();
    std::thread::spawn(move || speak(&received));
    let forward = move |mut prepare: MessageReader<PrepareOutput>,
                        mut sounds: MessageReader<PlaySound>| {
        prepare.read().for_each(|_| _ = requests.send(Request::Open));
        sounds.read().for_each(|sound| _ = requests.send(Request::Play(**sound, Instant::now())));
    };
    app.add_systems(Update, forward.after(Sounds));
}

/// Serves requests until the game ends. Any request opens the output if need be, so a device that
/// comes or goes needs no more care.
fn speak(requests: &Receiver<Request>) {
    let mut output: Option<Output> = None;
    loop {
        match requests.recv_timeout(if output.is_some() { IDLE } else { Duration::MAX }) {
            Ok(Request::Open) if output.as_ref().is_some_and(Output::is_working) => {}
            Ok(Request::Play(cue, at))
                if output.as_ref().is_some_and(|output| output.play(cue, at)) => {}
            Ok(request) => {
                output = Output::open();
                // What came in the meantime must not start another try, if this one failed.
                for request in std::iter::once(request).chain(requests.try_iter()) {
                    if let (Some(output), Request::Play(cue, at)) = (&output, request) {
                        output.play(cue, at);
                    }
                }
            }
            Err(RecvTimeoutError::Timeout) => output = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
