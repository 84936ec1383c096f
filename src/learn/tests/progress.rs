use jiff::{SignedDuration, Timestamp};

use crate::deal::Seed;
use crate::learn::progress::Progress;
use crate::learn::puzzle::typical_rating;
use crate::solver::proof::Pattern;
use crate::store::LearningEvent as Event;

fn hour(hours: i64) -> Timestamp {
    Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hours)
}

fn puzzle(pattern: Pattern, solved: bool, hours: i64) -> Event {
    Event::Puzzle {
        pattern,
        rating: typical_rating(pattern) as u16,
        solved,
        unix_time: hour(hours).as_second(),
    }
}

#[test]
fn the_rating_and_the_puzzles_find_the_players_level() {
    for level in [800, 1300] {
        let (mut progress, random) = (Progress::default(), &mut Seed::first(Some(1)).random());
        for _ in 0..200 {
            let pattern = progress.next_pattern(hour(0), random);
            progress.apply(puzzle(pattern, typical_rating(pattern) < level, 0));
        }
        assert!(progress.rating().abs_diff(level as i32) < 200, "{level}: {}", progress.rating());
    }
}

#[test]
fn a_missed_pattern_comes_back_at_growing_intervals_and_then_rests() {
    let (mut progress, random) = (Progress::default(), &mut Seed::first(Some(1)).random());
    progress.apply(puzzle(Pattern::TShape, false, 0));
    let mut reviews = Vec::new();
    for hours in 0..3000 {
        if progress.due(hour(hours)).count() > 0 {
            assert_eq!(progress.next_pattern(hour(hours), random), Pattern::TShape);
            progress.apply(puzzle(Pattern::TShape, true, hours));
            reviews.push(hours);
        }
        // Solving it in between changes nothing.
        let mut early = progress.clone();
        early.apply(puzzle(Pattern::TShape, true, hours));
        assert!(early.due(hour(hours + 1)).eq(progress.due(hour(hours + 1))));
    }
    assert_eq!(reviews, [1, 21, 93, 261, 765]);
    assert_eq!(progress.due(hour(9000)).count(), 0);
}
