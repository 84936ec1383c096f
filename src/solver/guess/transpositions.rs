//! The endgame's memory of the sets of layouts that it has searched.

use rustc_hash::FxHashMap;

/// The most results that are kept. With the entries of one more slice of work, these fit 2^22
/// buckets of 17 bytes: 71 MB, and half as much again while the table grows or is pruned.
const MAX_ENTRIES: usize = 3_500_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct SearchResult {
    /// The layouts that best play wins: exact if above the `alpha` that the search had, and
    /// otherwise an upper bound.
    pub wins: u16,
    pub alpha: u16,
    /// How many layouts the set has.
    pub size: u16,
    pub cell: u8,
}

#[derive(Clone, Debug)]
pub(super) struct Transpositions {
    /// The result for each set, by the sum of its layouts' keys.
    pub results: FxHashMap<u64, SearchResult>,
    pub max_entries: usize,
}

impl Default for Transpositions {
    fn default() -> Self {
        Self { results: FxHashMap::default(), max_entries: MAX_ENTRIES }
    }
}

impl Transpositions {
    /// The wins of a set, if what is known of them will do for a search with this `alpha`.
    #[inline]
    pub fn wins(&self, key: u64, alpha: u16) -> Option<u16> {
        let known = self.results.get(&key)?;
        (known.wins > known.alpha || known.wins <= alpha).then_some(known.wins)
    }

    /// How much work may pass between two calls of [`Self::prune`].
    pub fn slice(&self) -> usize {
        self.max_entries / 4
    }

    /// Once it is full, forgets the smallest sets, which are the quickest to search again.
    pub fn prune(&mut self) {
        if self.results.len() < self.max_entries {
            return;
        }
        let larger_than = |size| self.results.values().filter(|known| known.size > size).count();
        let mut sizes = (1..u16::BITS).map(|power| 1 << power);
        let size =
            sizes.find(|&size| larger_than(size) <= self.max_entries / 2).unwrap_or(u16::MAX);
        // Removing entries in place would leave tombstones, and those would make the table grow.
        let kept: Vec<_> = self.results.drain().filter(|(_, known)| known.size > size).collect();
        self.results.extend(kept);
    }
}

/// Spreads a layout's index over 64 bits, so that sums tell sets apart.
#[inline]
pub(super) fn layout_key(layout: u16) -> u64 {
    let spread = (u64::from(layout) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let product = u128::from(spread) * u128::from(spread ^ 0xd6e8_feb8_6659_fd93);
    product as u64 ^ (product >> 64) as u64
}
