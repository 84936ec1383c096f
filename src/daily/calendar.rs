//! What the tries add up to. Nothing but the tries is stored, so a wrong clock can lose nothing.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};

use super::attempt::{Attempt, Daily};
use super::board::spec;
use crate::game::Outcome;
use crate::text::{Language, Phrase, phrase};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Calendar {
    /// Each day's tries, in the order in which they were stored.
    days: BTreeMap<Date, Vec<Attempt>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayMark {
    Unplayed,
    /// Played, and never won.
    Tried,
    /// Won, but on a later try, on another day or with help.
    Solved,
    /// Won on the day, at the first try and without help. Only this counts for a streak.
    Won,
}

impl DayMark {
    pub fn name(self) -> Phrase {
        match self {
            Self::Unplayed => phrase!("daily-unplayed"),
            Self::Tried => phrase!("daily-tried"),
            Self::Solved => phrase!("daily-solved"),
            Self::Won => phrase!("daily-won"),
        }
    }
}

impl FromIterator<Attempt> for Calendar {
    fn from_iter<I: IntoIterator<Item = Attempt>>(attempts: I) -> Self {
        let mut days = BTreeMap::<_, Vec<_>>::new();
        for attempt in attempts {
            days.entry(attempt.daily.date).or_default().push(attempt);
        }
        Self { days }
    }
}

impl Calendar {
    /// The try that counts: the first that was made on the day itself.
    pub fn first_try(&self, date: Date) -> Option<Attempt> {
        self.attempts(date).find(|attempt| attempt.daily.on_the_day)
    }

    /// The try whose first open was at `started`.
    pub fn find(&self, started: Timestamp) -> Option<Attempt> {
        self.days.values().flatten().copied().find(|attempt| attempt.started == started)
    }

    pub fn mark(&self, date: Date) -> DayMark {
        let is_won = |attempt: Attempt| attempt.outcome == Some(Outcome::Won);
        match self.first_try(date) {
            Some(first) if is_won(first) && !first.daily.aided => DayMark::Won,
            _ if self.attempts(date).any(is_won) => DayMark::Solved,
            _ if self.days.contains_key(&date) => DayMark::Tried,
            _ => DayMark::Unplayed,
        }
    }

    /// The days won in a row. Until today's first try has ended, that is the run up to yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let is_decided = self.first_try(today).is_some_and(|first| first.outcome.is_some());
        // After a journey westward, the run may already reach past the local date.
        match self.mark(today) {
            DayMark::Won => self.run(today, -1) + self.run(today, 1) - 1,
            _ if is_decided => 0,
            _ => today.yesterday().map_or(0, |yesterday| self.run(yesterday, -1)),
        }
    }

    pub fn best_streak(&self) -> usize {
        let ends_run = |date: &&Date| !date.tomorrow().is_ok_and(|next| self.is_won(next));
        self.days.keys().filter(ends_run).map(|&date| self.run(date, -1)).max().unwrap_or(0)
    }

    pub fn days_won(&self) -> usize {
        self.days.keys().filter(|&&date| self.is_won(date)).count()
    }

    /// Whether a try that is about to begin will count.
    pub fn stake(&self, daily: Daily) -> Phrase {
        match self.first_try(daily.date) {
            _ if !daily.on_the_day => phrase!("daily-other-day"),
            None => phrase!("daily-first-try", streak = self.streak(daily.date)),
            Some(_) if self.is_won(daily.date) => phrase!("daily-won-already"),
            Some(_) => phrase!("daily-tried-already"),
        }
    }

    /// The totals in one line.
    pub fn summary(&self, today: Date) -> Phrase {
        let (streak, best, won) = (self.streak(today), self.best_streak(), self.days_won());
        phrase!("daily-summary", streak = streak, best = best, won = won)
    }

    /// Two lines to pass on, about the best try that has ended. They say nothing of the mines.
    pub fn share(&self, date: Date, language: Language) -> Option<String> {
        let ended = || self.attempts(date).filter(|attempt| attempt.outcome.is_some());
        let won = ended().find(|attempt| attempt.outcome == Some(Outcome::Won));
        let counted = self.first_try(date).filter(|_| self.is_won(date));
        let attempt = counted.or(won).or_else(|| ended().next())?;
        let time = minutes(attempt.time_ms);
        let result = match self.mark(date) {
            DayMark::Won => phrase!("daily-share-won", time = time, streak = self.run(date, -1)),
            DayMark::Solved if attempt.daily.aided => phrase!("daily-share-aided", time = time),
            DayMark::Solved => phrase!("daily-share-practice", time = time),
            _ => phrase!("daily-share-lost", time = time),
        };
        let title = phrase!("daily-share", date = date.to_string(), board = spec(date).to_string());
        Some([title, result].map(|line| line.say(language)).join("\n"))
    }

    fn attempts(&self, date: Date) -> impl Iterator<Item = Attempt> {
        self.days.get(&date).into_iter().flatten().copied()
    }

    fn is_won(&self, date: Date) -> bool {
        self.mark(date) == DayMark::Won
    }

    /// The days won in a row from `first` on, forwards for a `step` of 1 and backwards for -1.
    fn run(&self, first: Date, step: i8) -> usize {
        first.series(step.days()).take_while(|&date| self.is_won(date)).count()
    }
}

/// Such as `2:05.3`.
fn minutes(ms: u32) -> String {
    format!("{}:{:02}.{}", ms / 60_000, ms / 1000 % 60, ms / 100 % 10)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn day(day: i8) -> Date {
        date(2027, 3, day)
    }

    /// Each try is a day of the month and a letter: `w`on, `l`ost, `u`nfinished, won with `h`elp, or
    /// won on an`o`ther day.
    fn calendar(tries: &[(i8, char)]) -> Calendar {
        let attempt = |(&(date, kind), second): (&(i8, char), i64)| Attempt {
            daily: Daily { date: day(date), on_the_day: kind != 'o', aided: kind == 'h' },
            // The clock runs backwards, which must make no difference.
            started: Timestamp::from_second(-second).unwrap(),
            outcome: (kind != 'u').then_some(if kind == 'l' {
                Outcome::Lost
            } else {
                Outcome::Won
            }),
            time_ms: 125_380,
        };
        tries.iter().zip(0..).map(attempt).collect()
    }

    #[test]
    fn only_an_unaided_first_try_on_the_day_counts() {
        for (tries, mark) in [
            ("", DayMark::Unplayed),
            ("wl", DayMark::Won),
            ("ow", DayMark::Won),
            ("lw", DayMark::Solved),
            ("uw", DayMark::Solved),
            ("hw", DayMark::Solved),
            ("o", DayMark::Solved),
            ("lu", DayMark::Tried),
        ] {
            let tries: Vec<_> = tries.chars().map(|kind| (1, kind)).collect();
            assert_eq!(calendar(&tries).mark(day(1)), mark, "{tries:?}");
        }
    }

    #[test]
    fn a_streak_waits_for_today_and_ends_with_a_loss_or_a_missed_day() {
        let won = [(1, 'w'), (2, 'w'), (3, 'w'), (4, 'o'), (5, 'w'), (6, 'w')];
        let with_today = |kind| calendar(&[&won[..], &[(7, kind)]].concat()).streak(day(7));
        assert_eq!(['w', 'u', 'l', 'h'].map(with_today), [3, 2, 0, 0]);
        let calendar = calendar(&won);
        assert_eq!([6, 7, 8].map(|today| calendar.streak(day(today))), [2, 2, 0]);
        assert_eq!((calendar.best_streak(), calendar.days_won()), (3, 5));
    }

    #[test]
    fn a_clock_that_goes_back_or_was_once_far_ahead_loses_nothing() {
        let calendar = calendar(&[(1, 'w'), (30, 'l'), (2, 'w'), (3, 'w')]);
        assert_eq!([2, 3, 4].map(|today| calendar.streak(day(today))), [3; 3]);
        assert_eq!([Date::MIN, Date::MAX].map(|today| calendar.streak(today)), [0; 2]);
    }

    #[test]
    fn the_text_to_share_says_whether_the_win_counted() {
        let calendar = calendar(&[(1, 'w'), (2, 'w'), (3, 'l'), (3, 'w'), (4, 'l'), (5, 'u')]);
        let share = |date| calendar.share(day(date), Language::English);
        let won = "Minesweeper daily 2027-03-02 (14x12/28)\n✅ 2:05.3 on the first try · 🔥 2";
        assert_eq!(share(2).unwrap(), won);
        assert!(share(3).unwrap().contains("practice") && share(4).unwrap().contains('💥'));
        assert_eq!(share(5), None);
    }
}
