//! The output of Windows and macOS.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Instant;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, OutputCallbackInfo, Stream, StreamConfig};

use crate::sound::{Cue, LiveMixer};

pub(super) struct Output {
    cues: mpsc::Sender<(Cue, Instant)>,
    has_failed: Arc<AtomicBool>,
    _stream: Stream,
}

impl Output {
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config: StreamConfig = device.default_output_config().ok()?.into();
        let (mut mixer, channels) = (LiveMixer::new(config.sample_rate), config.channels.into());
        let (cues, received) = mpsc::channel();
        let fill = move |samples: &mut [f32], _: &OutputCallbackInfo| {
            received.try_iter().for_each(|(cue, at)| mixer.play(cue, at));
            samples.fill(0.0);
            for (frame, [left, right]) in
                samples.chunks_mut(channels).zip(mixer.samples(Instant::now()))
            {
                match frame {
                    [first, second, ..] => (*first, *second) = (left, right),
                    mono => mono.fill((left + right) / 2.0),
                }
            }
        };
        let has_failed = Arc::<AtomicBool>::default();
        let failed = has_failed.clone();
        let fail = move |error: cpal::Error| {
            use ErrorKind::*;
            let is_passing = matches!(error.kind(), DeviceChanged | Xrun | RealtimeDenied);
            failed.fetch_or(!is_passing, Ordering::Relaxed);
        };
        let stream = device.build_output_stream(config, fill, fail, None).ok()?;
        stream.play().ok()?;
        Some(Self { cues, has_failed, _stream: stream })
    }

    /// Plays a sound that was called for `at` this time. False if the output has gone away.
    pub fn play(&self, cue: Cue, at: Instant) -> bool {
        self.is_working() && self.cues.send((cue, at)).is_ok()
    }

    pub fn is_working(&self) -> bool {
        !self.has_failed.load(Ordering::Relaxed)
    }
}
