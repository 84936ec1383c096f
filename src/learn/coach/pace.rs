//! How long a player takes over a plain move, by the distance that the pointer has to travel.

use super::observe::{Observed, Use};

/// The number of classes of distance to each doubling.
const CLASSES_PER_DOUBLING: f32 = 3.0;
/// The fewest moves of which a median is taken.
const FEWEST_MOVES: usize = 8;

/// A line through the median time of each class of distances, as (cells, seconds).
pub(super) struct Pace(Vec<(f64, f64)>);

impl Use {
    /// Whether the move needed only one number. A chord is left out, since it often comes in one
    /// motion with the flag before it.
    pub(super) fn is_plain(&self) -> bool {
        self.pattern.is_basic() && !self.is_chord
    }

    pub(super) fn seconds(&self) -> f64 {
        f64::from(self.ms) / 1000.0
    }
}

impl Pace {
    /// Fits the pace to the plain moves of `games`. `None` if there are too few.
    pub fn of(games: &[Observed]) -> Option<Self> {
        let class = |used: &Use| (CLASSES_PER_DOUBLING * (1.0 + used.distance).log2()) as u8;
        let uses = games.iter().flat_map(|game| &game.uses);
        let mut plain: Vec<_> = uses.filter(|used| used.is_plain()).collect();
        plain.sort_by_cached_key(|used| class(used));
        let classes = plain.chunk_by(|one, next| class(one) == class(next));
        let points = classes.filter(|class| class.len() >= FEWEST_MOVES).filter_map(|class| {
            let distance = median(class.iter().map(|used| used.distance.into()))?;
            Some((distance, median(class.iter().map(|used| used.seconds()))?))
        });
        Some(Self(points.collect())).filter(|pace| !pace.0.is_empty())
    }

    /// For each of the game's uses, the seconds that it would have taken as a plain move. The game's
    /// own plain moves set the scale, so that a slow day or another mouse is allowed for.
    pub fn expected(&self, game: &Observed) -> Vec<f64> {
        let usual = |used: &Use| self.at(used.distance.into());
        let plain = game.uses.iter().filter(|used| used.is_plain());
        let ratios: Vec<_> = plain.map(|used| used.seconds() / usual(used)).collect();
        let scale = (ratios.len() >= FEWEST_MOVES).then(|| median(ratios)).flatten();
        game.uses.iter().map(|used| scale.unwrap_or(1.0) * usual(used)).collect()
    }

    fn at(&self, distance: f64) -> f64 {
        let (first, last) = (self.0[0], self.0[self.0.len() - 1]);
        let slope = |from: (f64, f64), to: (f64, f64)| (to.1 - from.1) / (to.0 - from.0);
        match self.0.windows(2).find(|ends| distance <= ends[1].0) {
            _ if distance <= first.0 || self.0.len() == 1 => first.1,
            Some(ends) => ends[0].1 + slope(ends[0], ends[1]) * (distance - ends[0].0),
            None => last.1 + slope(first, last).max(0.0) * (distance - last.0),
        }
    }
}

pub(super) fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_unstable_by(f64::total_cmp);
    let lower = values.get(values.len().checked_sub(1)? / 2)?;
    Some(lower.midpoint(values[values.len() / 2]))
}
