//! What is offered under the board until the first click of a game.

use jiff::civil::Date;

use super::modes::learn::Activity;
use crate::daily::{Calendar, DayMark};
use crate::learn::lesson::lessons;
use crate::learn::progress::Progress;
use crate::text::{Phrase, phrase};

const PUZZLES_A_DAY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Offer {
    Daily,
    Practice(Activity),
}

/// What is still to be done today. Someone who has done nothing at all is offered only the rules.
pub(crate) fn offers(
    today: Date,
    calendar: &Calendar,
    progress: &Progress,
    has_played: bool,
) -> Vec<(Phrase, Offer)> {
    if !has_played && progress.next_lesson() == Some(0) {
        return vec![(phrase!("learn-offer"), Offer::Practice(Activity::lesson(0)))];
    }
    let daily = (calendar.mark(today) == DayMark::Unplayed)
        .then(|| (phrase!("today-daily", streak = calendar.streak(today)), Offer::Daily));
    // Someone who plays and has never begun the course is not sent back to its first page.
    let lesson = progress.next_lesson().filter(|&lesson| lesson > 0);
    let lesson = lesson.map(|lesson| {
        (
            phrase!("today-lesson", title = lessons()[lesson].title()),
            Offer::Practice(Activity::lesson(lesson)),
        )
    });
    let left = PUZZLES_A_DAY.saturating_sub(progress.puzzles_on(today));
    let puzzles = (left > 0)
        .then(|| (phrase!("today-puzzles", left = left), Offer::Practice(Activity::Puzzles(None))));
    daily.into_iter().chain(lesson.or(puzzles)).collect()
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::solver::proof::Pattern;
    use crate::store::LearningEvent as Event;

    #[test]
    fn the_offers_follow_what_is_left_to_do() {
        let (today, calendar, mut progress) =
            (crate::daily::today(), Calendar::default(), Progress::default());
        let keys = |progress: &Progress, has_played| {
            offers(today, &calendar, progress, has_played)
                .iter()
                .map(|offer| offer.0.key())
                .collect::<Vec<_>>()
        };
        assert_eq!(keys(&progress, false), ["learn-offer"]);
        assert_eq!(keys(&progress, true), ["today-daily", "today-puzzles"]);
        for _ in 0..PUZZLES_A_DAY {
            progress.apply(Event::Puzzle {
                pattern: Pattern::OneOne,
                rating: 700,
                solved: true,
                unix_time: Timestamp::now().as_second(),
            });
        }
        assert_eq!(keys(&progress, true), ["today-daily"]);
        progress.apply(Event::Lesson { id: lessons()[0].id.clone(), stars: None });
        assert_eq!(keys(&progress, false), ["today-daily", "today-lesson"]);
    }
}
