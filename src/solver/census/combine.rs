//! Ties the pieces together through the mine total.
//!
//! The pieces' counts are multiplied as polynomials in the number of mines, and each total is
//! weighted by the ways to put the other mines in the interior. Going back through the same products
//! tells each piece what each of its own totals is worth.

use super::sweep::{Sweep, share};
use super::wide::{Binomials, Wide};

/// The most coefficients that the partial products may have together.
const MOST_COEFFICIENTS: usize = 4_000_000;

#[derive(Clone, Debug, Default)]
pub(super) struct Combiner {
    binomials: Binomials,
    /// The products of the first 0, 1, 2 .. pieces, end to end.
    products: Vec<Wide>,
    worth: Vec<Wide>,
}

pub(super) struct Combined {
    pub layouts: Wide,
    pub interior_chance: f64,
    pub work: usize,
}

impl Combiner {
    pub fn can_afford(sweeps: &[Sweep]) -> bool {
        let varying = sweeps.iter().map(|sweep| sweep.ways().len() - 1).filter(|&range| range > 0);
        let lengths = varying.scan(1, |length, range| {
            *length += range;
            Some(*length * range)
        });
        lengths.sum::<usize>() <= MOST_COEFFICIENTS
    }

    /// Sets each sweep's weights. `None` if no layout has `mines` mines.
    pub fn combine(
        &mut self,
        sweeps: &mut [Sweep],
        interior: usize,
        mines: isize,
    ) -> Option<Combined> {
        let spare = mines - sweeps.iter().map(|sweep| sweep.fewest as isize).sum::<isize>();
        let mut fixed = Wide::ONE;
        self.products.clear();
        self.products.push(Wide::ONE);
        let mut start = 0;
        for sweep in sweeps.iter_mut() {
            if let [ways] = *sweep.ways() {
                fixed = fixed * ways.into();
                sweep.weights.clear();
                sweep.weights.push(1.0);
                continue;
            }
            let end = self.products.len();
            self.products.resize(2 * end - start + sweep.ways().len() - 1, Wide::ZERO);
            let (before, after) = self.products[start..].split_at_mut(end - start);
            for (extra, &ways) in sweep.ways().iter().enumerate() {
                let ways = Wide::from(ways);
                for (sum, &count) in after[extra..].iter_mut().zip(&*before) {
                    *sum += count * ways;
                }
            }
            start = end;
        }

        self.worth.clear();
        let mut layouts = Wide::ZERO;
        for (used, &count) in self.products[start..].iter().enumerate() {
            let ways = self.binomials.choose(interior, spare - used as isize);
            self.worth.push(ways);
            layouts += count * ways;
        }
        if layouts.is_zero() {
            return None;
        }
        let (mut mined, mut clear) = (0.0, 0.0);
        for (used, (worth, &count)) in
            self.worth.iter_mut().zip(&self.products[start..]).enumerate()
        {
            *worth = *worth / layouts;
            let (chance, inside) = ((*worth * count).float(), (spare - used as isize) as f64);
            mined += chance * inside;
            clear += chance * (interior as f64 - inside);
        }

        for sweep in sweeps.iter_mut().rev().filter(|sweep| sweep.ways().len() > 1) {
            let length = self.worth.len() + 1 - sweep.ways().len();
            start -= length;
            let before = &self.products[start..start + length];
            sweep.weights.clear();
            for extra in 0..sweep.ways().len() {
                sweep.weights.push(dot(before.iter().copied(), &self.worth[extra..]).float());
            }
            for used in 0..length {
                let ways = sweep.ways().iter().map(|&ways| ways.into());
                self.worth[used] = dot(ways, &self.worth[used..]);
            }
            self.worth.truncate(length);
        }
        let interior_chance = if interior == 0 { 0.5 } else { share(mined.abs(), clear.abs()) };
        Some(Combined { layouts: layouts * fixed, interior_chance, work: 4 * self.products.len() })
    }
}

#[inline]
fn dot(left: impl Iterator<Item = Wide>, right: &[Wide]) -> Wide {
    left.zip(right).fold(Wide::ZERO, |sum, (left, &right)| sum + left * right)
}
