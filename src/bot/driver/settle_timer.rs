//! Measures how long a board has stayed unchanged.

use std::time::{Duration, Instant};

const LONGEST_FRAME: Duration = Duration::from_millis(400);
/// Some skins never stop repainting. There, the reading must stay the same this many times as long
/// as the pixels would have to.
const ANIMATED_SKIN_FACTOR: u32 = 4;
/// A board that is still changing after this long is taken as it is.
const LONGEST_ANIMATION: Duration = Duration::from_secs(10);

pub(super) struct SettleTimer {
    start: Instant,
    repainted: Instant,
    changed: Instant,
    /// The longest time between two frames of an animation. A shorter pause does not count.
    pub frame: Duration,
}

impl SettleTimer {
    pub fn new(start: Instant, frame: Duration) -> Self {
        Self { start, repainted: start, changed: start, frame }
    }

    /// The pixels have changed.
    pub fn repaint(&mut self, now: Instant) {
        self.repainted = now;
    }

    /// The pixels have changed by themselves.
    pub fn animate(&mut self, now: Instant) {
        self.frame = self.frame.max(now - self.repainted).min(LONGEST_FRAME);
        self.repaint(now);
    }

    /// What they show has changed.
    pub fn change(&mut self, now: Instant) {
        (self.repainted, self.changed) = (now, now);
    }

    pub fn still_for(&self, now: Instant) -> Duration {
        let since = |then: Instant| (now - then).saturating_sub(self.frame);
        let overdue = (now - self.start).saturating_sub(LONGEST_ANIMATION);
        since(self.repainted).max(since(self.changed) / ANIMATED_SKIN_FACTOR).max(overdue)
    }
}
