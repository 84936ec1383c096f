//! Two players on the same boards.

use std::ops::Add;

use super::tally::Z95;

/// The results of two players on the same boards. Only the games that just one of them wins say
/// which is better, so those are counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Paired {
    pub games: u64,
    pub only_first: u64,
    pub only_second: u64,
}

impl Paired {
    pub fn count(&mut self, first_won: bool, second_won: bool) {
        self.games += 1;
        self.only_first += u64::from(first_won && !second_won);
        self.only_second += u64::from(second_won && !first_won);
    }

    /// The first player's win rate, less the second's.
    pub fn difference(self) -> f64 {
        (self.only_first as f64 - self.only_second as f64) / self.games.max(1) as f64
    }

    /// The 95 % confidence interval of the difference. Agresti and Min's interval: Wald's, after
    /// half a game is added to each of the four outcomes. That keeps it sound when the players
    /// seldom differ.
    pub fn ci95(self) -> [f64; 2] {
        let games = self.games as f64 + 2.0;
        let (first, second) = (self.only_first as f64 + 0.5, self.only_second as f64 + 0.5);
        let spread = Z95 * (first + second - (first - second).powi(2) / games).sqrt();
        [-spread, spread].map(|spread| ((first - second + spread) / games).clamp(-1.0, 1.0))
    }
}

impl Add for Paired {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            only_first: self.only_first + other.only_first,
            only_second: self.only_second + other.only_second,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::Seed;

    #[test]
    fn the_interval_covers_the_true_difference_19_times_in_20() {
        let mut random = Seed { run: 1, index: 0 }.random();
        let is_covered = |_: &_| {
            let mut paired = Paired::default();
            // The first wins 40 %, the second 36 %, and both 34 %.
            for draw in (0..300).map(|_| random.below(100)) {
                paired.count(draw < 40, (6..42).contains(&draw));
            }
            let [low, high] = paired.ci95();
            (low..high).contains(&0.04)
        };
        let covered = (0..2000).filter(is_covered).count();
        assert!((1860..1950).contains(&covered), "{covered}");
    }
}
