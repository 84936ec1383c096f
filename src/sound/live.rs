//! Mixes in real time, for an output that may stop asking for samples and start again.

use std::time::{Duration, Instant};

use super::mixer::{Cue, Mixer};

/// A sound that is this late is dropped. It would no longer belong to its move, and all those
/// that had waited would sound at once.
const TOO_LATE: Duration = Duration::from_millis(100);

/// A [`Mixer`] that drops the sounds which cannot be heard in time.
pub(crate) struct LiveMixer {
    mixer: Mixer,
    /// The cues since samples were last asked for, each with its time.
    waiting: Vec<(Cue, Instant)>,
    last_asked: Option<Instant>,
}

impl LiveMixer {
    pub fn new(sample_rate: u32) -> Self {
        Self { mixer: Mixer::new(sample_rate), waiting: Vec::new(), last_asked: None }
    }

    /// Queues a sound that was called for `at` this time.
    pub fn play(&mut self, cue: Cue, at: Instant) {
        self.waiting.retain(|&(_, earlier)| at - earlier < TOO_LATE);
        self.waiting.push((cue, at));
    }

    /// The samples to play from `now` on, until all is silent.
    pub fn samples(&mut self, now: Instant) -> &mut Mixer {
        if self.last_asked.replace(now).is_some_and(|asked| now - asked >= TOO_LATE) {
            self.mixer.silence();
        }
        for (cue, _) in self.waiting.drain(..).filter(|&(_, at)| now - at < TOO_LATE) {
            self.mixer.play(cue);
        }
        &mut self.mixer
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Sound;

    #[test]
    fn what_is_called_for_while_the_output_stands_still_is_never_heard() {
        let (cue, start) = (Cue { sound: Sound::Win, pan: 0.0, gain: 1.0 }, Instant::now());
        let at = |ms| start + Duration::from_millis(ms);
        let mut mixer = LiveMixer::new(48_000);
        mixer.play(cue, at(0));
        assert!(mixer.samples(at(99)).next().is_some());
        assert!(mixer.samples(at(120)).next().is_some(), "it goes on");
        (1..=20).for_each(|flag| mixer.play(cue, at(120 + 50 * flag)));
        assert_eq!(mixer.samples(at(1220)).next(), None);
        mixer.play(cue, at(5000));
        assert!(mixer.samples(at(5001)).next().is_some(), "a pause drops no new sound");
    }
}
