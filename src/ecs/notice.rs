//! Passing messages for the player: a problem, or that something was done.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::frame::{GameSystems, NextFrame};
use crate::text::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, expire.in_set(GameSystems::Draw));
}

/// The notices that wait for the player. They are shown one at a time, each for long enough to be
/// read.
#[derive(Resource, Default)]
pub(crate) struct Notices {
    queue: VecDeque<Phrase>,
    /// When the first of them goes, on the real-time clock.
    until: Option<Duration>,
}

impl Notices {
    pub fn push(&mut self, notice: impl Into<Phrase>) {
        let notice = notice.into();
        if !self.queue.contains(&notice) {
            self.queue.push_back(notice);
        }
    }

    pub fn shown(&self) -> Option<&Phrase> {
        self.queue.front()
    }

    /// Takes back one that is no longer true.
    pub fn withdraw(&mut self, notice: &Phrase) {
        self.until = self.until.filter(|_| self.shown() != Some(notice));
        self.queue.retain(|queued| queued != notice);
    }

    pub fn dismiss(&mut self) {
        self.queue.pop_front();
        self.until = None;
    }
}

/// How long an unhurried reader needs. The English text stands for both languages.
pub(crate) fn reading_time(phrase: &Phrase) -> Duration {
    let words = phrase.say(default()).split_whitespace().count();
    Duration::from_millis(900 + 200 * words as u64)
}

fn expire(mut notices: ResMut<Notices>, mut next_frame: ResMut<NextFrame>, time: Res<Time<Real>>) {
    if notices.until.is_some_and(|until| until <= time.elapsed()) {
        notices.dismiss();
    }
    if let Some(reading) = notices.shown().map(reading_time) {
        next_frame.at(*notices.until.get_or_insert(time.elapsed() + 2 * reading));
    }
}
