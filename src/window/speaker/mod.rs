//! Plays the game's sounds on the system's output. Where there is none, the game is silent.

#[cfg(not(target_os = "linux"))]
mod cpal;
#[cfg(target_os = "linux")]
mod pulse;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use bevy::prelude::*;

#[cfg(not(target_os = "linux"))]
use self::cpal::Output;
#[cfg(target_os = "linux")]
use self::pulse::Output;
use crate::ecs::sound::{PlaySound, Sounds};
use crate::sound::Cue;

/// An open output keeps the sound card awake, so it is closed after so long a silence.
const IDLE: Duration = Duration::from_secs(20);

pub(super) fn plugin(app: &mut App) {
    let (cues, received) = mpsc::channel();
    std::thread::spawn(move || speak(&received));
    let forward = move |mut sounds: MessageReader<PlaySound>| {
        sounds.read().for_each(|sound| _ = cues.send(**sound));
    };
    app.add_systems(Update, forward.after(Sounds));
}

/// Any sound opens the output if need be, so a device that comes or goes needs no more care.
fn speak(cues: &Receiver<Cue>) {
    let mut output: Option<Output> = None;
    loop {
        match cues.recv_timeout(if output.is_some() { IDLE } else { Duration::MAX }) {
            Ok(cue) if output.as_ref().is_some_and(|output| output.play(cue)) => {}
            Ok(cue) => {
                output = Output::open(cue);
                // Opening may have taken long, and stale sounds would all come at once.
                if let Some((output, newest)) = output.as_ref().zip(cues.try_iter().last()) {
                    output.play(newest);
                }
            }
            Err(RecvTimeoutError::Timeout) => output = None,
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
