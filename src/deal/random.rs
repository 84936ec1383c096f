//! Random numbers that are the same on every platform and in every release.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Names one board: the `index`-th of the run called `run`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seed {
    pub run: u64,
    pub index: u64,
}

impl Seed {
    /// The first board of the given run, or of an unpredictable one.
    pub fn first(run: Option<u64>) -> Self {
        Self { run: run.unwrap_or_else(rand::random), index: 0 }
    }

    pub fn next(self) -> Self {
        Self { index: self.index.wrapping_add(1), ..self }
    }

    pub fn random(self) -> Random {
        // Each word depends on both numbers, so that no two runs share a board.
        let mut state = [0; 32];
        for (word, bytes) in (1..).zip(state.chunks_mut(8)) {
            let salted = mix(self.run.wrapping_add(GOLDEN_RATIO.wrapping_mul(word)));
            bytes.copy_from_slice(
                &mix(salted.wrapping_add(GOLDEN_RATIO.wrapping_mul(self.index))).to_le_bytes(),
            );
        }
        Random(Xoshiro256PlusPlus::from_seed(state))
    }
}

const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// The output function of SplitMix64.
fn mix(value: u64) -> u64 {
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Uniform below `bound`, by multiplying and rejecting: `rand`'s own ranges change between releases.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// Removes a random one of `items`, and leaves the rest in another order.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}
