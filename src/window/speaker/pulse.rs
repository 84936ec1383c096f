//! Linux's output: a PulseAudio server, or PipeWire in its place.

use std::os::unix::net::UnixStream;
use std::pin::Pin;
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll, Waker};

use bevy::tasks::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{Client, PlaybackSource, PlaybackStream};

use crate::sound::{Cue, Mixer};

const SAMPLE_RATE: u32 = 48_000;
const FRAME_BYTES: usize = size_of::<[f32; 2]>();
/// The server would otherwise buffer two seconds.
const BUFFER_MS: u32 = 24;
const COOKIE_BYTES: usize = 256;

pub(super) struct Output {
    source: Source,
    stream: PlaybackStream,
}

/// The mixer, and what wakes the client when it has been silent.
#[derive(Clone)]
struct Source(Arc<Mutex<(Mixer, Option<Waker>)>>);

impl Output {
    pub fn open() -> Option<Self> {
        let source = Source(Arc::new(Mutex::new((Mixer::new(SAMPLE_RATE), None))));
        let format = SampleFormat::Float32Le;
        let params = PlaybackStreamParams {
            sample_spec: SampleSpec { format, channels: 2, sample_rate: SAMPLE_RATE },
            channel_map: ChannelMap::stereo(),
            buffer_attr: BufferAttr {
                target_length: SAMPLE_RATE / 1000 * BUFFER_MS * FRAME_BYTES as u32,
                pre_buffering: FRAME_BYTES as u32,
                ..BufferAttr::default()
            },
            flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
            ..PlaybackStreamParams::default()
        };
        let stream = block_on(connect()?.create_playback_stream(params, source.clone())).ok()?;
        Some(Self { source, stream })
    }

    /// False if the output has gone away.
    pub fn play(&self, cue: Cue) -> bool {
        if let Ok(mut source) = self.source.0.lock() {
            source.0.play(cue);
            source.1.take().into_iter().for_each(Waker::wake);
        }
        self.is_working()
    }

    pub fn is_working(&self) -> bool {
        block_on(self.stream.timing_info()).is_ok()
    }
}

/// `Client::from_env` sends an empty cookie if the user has no cookie file. A server refuses that, even
/// one that needs no cookie.
fn connect() -> Option<Client> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?;
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    Client::new_unix(c"Minesweeper", socket, cookie.or(Some(vec![0; COOKIE_BYTES]))).ok()
}

/// No silence is sent, so that the next sound has nothing to wait behind.
impl PlaybackSource for Source {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context, buffer: &mut [u8]) -> Poll<usize> {
        let Ok(mut source) = self.0.lock() else { return Poll::Ready(0) };
        let mut written = 0;
        for (bytes, frame) in buffer.chunks_exact_mut(FRAME_BYTES).zip(&mut source.0) {
            bytes.copy_from_slice(frame.map(f32::to_le_bytes).as_flattened());
            written += FRAME_BYTES;
        }
        source.1 = Some(context.waker().clone());
        if written == 0 { Poll::Pending } else { Poll::Ready(written) }
    }
}
