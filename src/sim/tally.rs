//! Wins out of games, and the published rates to hold them against.

use std::ops::Add;

use crate::game::{FirstClick, Spec};

/// The number of standard deviations on each side of a 95 % interval.
pub(crate) const Z95: f64 = 1.959_964;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub games: u64,
    pub wins: u64,
    /// The guesses in all games, without their first moves.
    pub guesses: u64,
}

impl Tally {
    pub fn count(&mut self, won: bool) {
        self.games += 1;
        self.wins += u64::from(won);
    }

    pub fn win_rate(self) -> f64 {
        self.per_game(self.wins as f64)
    }

    /// The mean of `total` over the games, or 0 before the first.
    pub fn per_game(self, total: f64) -> f64 {
        if self.games == 0 { 0.0 } else { total / self.games as f64 }
    }

    /// The 95 % confidence interval of the win rate. It is Wilson's, which stays sound with few
    /// games and at rates near 0 and 1.
    pub fn ci95(self) -> [f64; 2] {
        let (wins, losses) = (self.wins as f64, (self.games - self.wins) as f64);
        let (square, rate) = (Z95 * Z95, self.win_rate());
        let spread = Z95 * (rate * losses + square / 4.0).sqrt();
        let bound = |spread: f64| (wins + square / 2.0 + spread) / (wins + losses + square);
        [bound(-spread).clamp(0.0, rate), bound(spread).clamp(rate, 1.0)]
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            wins: self.wins + other.wins,
            guesses: self.guesses + other.guesses,
        }
    }
}

/// The best win rate that another solver has published: David Hill's on Expert, and
/// MineSweeperProb's PSEQ-D256 on the smaller levels.
pub(crate) fn record(spec: Spec, first_click: FirstClick) -> Option<f64> {
    let (classic, modern) = match spec {
        Spec::BEGINNER => (0.9169, 0.9717),
        Spec::INTERMEDIATE => (0.7823, 0.8908),
        Spec::EXPERT => (0.4113, 0.543),
        Spec::RANKED_BEGINNER => return (first_click == FirstClick::Safe).then_some(0.8177),
        _ => return None,
    };
    Some(if first_click == FirstClick::Safe { classic } else { modern })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons() {
        let [low, high] = Tally { games: 100, wins: 40, guesses: 0 }.ci95();
        assert!((low - 0.3094).abs() < 1e-4 && (high - 0.4980).abs() < 1e-4);
        let [low, high] = Tally::default().ci95();
        assert!(low < 1e-9 && high > 1.0 - 1e-9);
    }
}
