//! Tells covered tiles from open zeros, which are both blank and look different in every skin.
//!
//! A zero touches no covered cell, so blank cells that touch form a region that is all one or all
//! the other. A region is covered for certain when some number cannot find its mines without it.
//! Those regions show what covered tiles look like, and the numbers show what open ones look
//! like; each remaining region goes to the side that it resembles.

use std::rc::Rc;

use super::appearance::{Appearance, quantile};
use super::network::Glyph;
use super::reading::Seen;
use crate::game::Grid;

/// A covered region of this size nearly always holds a mine that some number needs.
const LARGE: usize = 4;
const MOST_EXAMPLES: usize = 96;
/// Tiles that differ by fewer levels than this are alike in any picture.
const NOISE: f32 = 4.0;

pub(super) struct Board<'a> {
    pub grid: Grid,
    pub glyphs: &'a [Glyph],
    pub appearances: &'a [Rc<Appearance>],
    /// A factor on how far a covered tile may differ from the known ones.
    pub tolerance: f32,
}

pub(super) struct Blanks {
    pub open: Vec<bool>,
    pub doubts: Vec<usize>,
}

fn sample_evenly(cells: &[usize], most: usize) -> impl Iterator<Item = usize> {
    cells.iter().copied().step_by(cells.len().div_ceil(most).max(1))
}

impl Board<'_> {
    fn around(&self, index: usize) -> impl Iterator<Item = usize> {
        self.grid.neighbours(self.grid.cell(index)).into_iter().map(|cell| self.grid.index(cell))
    }

    fn showing(&self, wanted: impl Fn(Glyph) -> bool) -> Vec<usize> {
        (0..self.glyphs.len()).filter(|&index| wanted(self.glyphs[index])).collect()
    }

    /// The regions, and the one that each cell belongs to.
    fn regions(&self) -> (Vec<Vec<usize>>, Vec<Option<usize>>) {
        let (mut regions, mut region_of) = (Vec::new(), vec![None; self.glyphs.len()]);
        for start in self.showing(|glyph| glyph == Glyph::Blank) {
            let (mut region, mut stack) = (Vec::new(), vec![start]);
            while let Some(index) = stack.pop() {
                if self.glyphs[index] == Glyph::Blank && region_of[index].is_none() {
                    region_of[index] = Some(regions.len());
                    region.push(index);
                    stack.extend(self.around(index));
                }
            }
            regions.extend((!region.is_empty()).then_some(region));
        }
        (regions, region_of)
    }

    /// For each region, whether the rules prove it covered; and whether any number lacks marks.
    fn needed(&self, regions: usize, region_of: &[Option<usize>]) -> (Vec<bool>, bool) {
        let (mut needed, mut lacking) = (vec![false; regions], false);
        for (index, glyph) in self.glyphs.iter().enumerate() {
            let blanks = || self.around(index).filter_map(|index| region_of[index]);
            match *glyph {
                Glyph::Mine => blanks().for_each(|region| needed[region] = true),
                Glyph::Digit(count) => {
                    let is_open = |&at: &usize| matches!(self.glyphs[at], Glyph::Digit(_));
                    let room = self.around(index).filter(|at| !is_open(at)).count();
                    let blanks: arrayvec::ArrayVec<_, 8> = blanks().collect();
                    lacking |= room - blanks.len() < count.into();
                    for &region in &blanks {
                        let share = blanks.iter().filter(|&&other| other == region).count();
                        needed[region] |= room - share < count.into();
                    }
                }
                _ => {}
            }
        }
        (needed, lacking)
    }

    /// A few cells that between them show the different looks of all these.
    fn examples(&self, mut cells: Vec<usize>) -> Vec<usize> {
        let mut known = rustc_hash::FxHashSet::default();
        cells.retain(|&index| known.insert(Rc::as_ptr(&self.appearances[index])));
        sample_evenly(&cells, MOST_EXAMPLES).collect()
    }

    fn nearest(&self, index: usize, examples: impl IntoIterator<Item = usize>) -> f32 {
        let distance = |other: usize| {
            self.appearances[index].without_glyph.distance(&self.appearances[other].without_glyph)
        };
        examples.into_iter().map(distance).fold(f32::INFINITY, f32::min)
    }

    fn distance(&self, region: &[usize], examples: &[usize]) -> f32 {
        quantile(
            sample_evenly(region, 7).map(|index| self.nearest(index, examples.iter().copied())),
            0.5,
        )
    }

    pub fn blanks(&self) -> Blanks {
        let (regions, region_of) = self.regions();
        let numbers = self.examples(self.showing(|glyph| matches!(glyph, Glyph::Digit(_))));
        let mut blanks = Blanks { open: vec![false; self.glyphs.len()], doubts: Vec::new() };
        // A skin that writes its zeros leaves only covered tiles blank.
        if numbers.is_empty() || self.glyphs.contains(&Glyph::Digit(0)) {
            return blanks;
        }
        let (mut needed, lacking) = self.needed(regions.len(), &region_of);
        if lacking && !needed.contains(&true) {
            let unlike = |region: &usize| self.distance(&regions[*region], &numbers);
            let least_like_numbers =
                (0..regions.len()).max_by(|a, b| unlike(a).total_cmp(&unlike(b)));
            least_like_numbers.into_iter().for_each(|region| needed[region] = true);
        }
        let proven = |index: &usize| region_of[*index].is_some_and(|region| needed[region]);
        let proven: Vec<_> = (0..self.glyphs.len()).filter(proven).collect();
        let marked = self.showing(|glyph| matches!(glyph, Glyph::Flag | Glyph::Question));
        let covered = self.examples([proven.as_slice(), &marked].concat());
        let others = |index| sample_evenly(&proven, 32).filter(move |&other| other != index);
        let variety = sample_evenly(&proven, 16).map(|index| self.nearest(index, others(index)));
        let alike =
            self.tolerance * (NOISE + 2.0 * quantile(variety.filter(|d| d.is_finite()), 0.5));

        let mut undecided: Vec<_> =
            regions.iter().zip(needed).filter(|r| !r.1).map(|r| r.0).collect();
        undecided.sort_by_key(|region| std::cmp::Reverse(region.len()));
        // Where each number has a colour of its own, zeros need not look like any of them.
        let mut zeros_known = self.numbers_share_a_background(&numbers, alike);
        let mut open = numbers.clone();
        for region in undecided {
            let (to_covered, to_open) =
                (self.distance(region, &covered), self.distance(region, &open));
            let is_covered = match self.taught(region) {
                Some(seen) => seen == Seen::Covered,
                None if region.len() >= LARGE || !zeros_known => to_covered < alike.min(to_open),
                None => {
                    if to_covered.min(to_open) > 0.8 * to_covered.max(to_open) {
                        blanks.doubts.extend(region);
                    }
                    to_covered < to_open
                }
            };
            if !is_covered {
                region.iter().for_each(|&index| blanks.open[index] = true);
                if region.len() >= LARGE {
                    open.extend(sample_evenly(region, 4));
                    zeros_known = true;
                }
            }
        }
        let blank = self.showing(|glyph| glyph == Glyph::Blank);
        let (zeros, closed): (Vec<_>, Vec<_>) =
            blank.iter().partition(|&&index| blanks.open[index]);
        blanks.doubts.extend(self.outliers(&zeros, &covered));
        // One may be held down under the pointer.
        blanks.doubts.extend(
            Some(self.outliers(&closed, &open)).filter(|s| s.len() > 1).into_iter().flatten(),
        );
        blanks
    }

    fn taught(&self, region: &[usize]) -> Option<Seen> {
        region.iter().find_map(|&index| self.appearances[index].taught)
    }

    fn numbers_share_a_background(&self, numbers: &[usize], alike: f32) -> bool {
        let is_one = |index: &usize| self.glyphs[*index] == Glyph::Digit(1);
        let (ones, higher): (Vec<_>, Vec<_>) = numbers.iter().copied().partition(is_one);
        !higher.is_empty() && self.distance(&higher, &ones) < 2.0 * alike
    }

    /// Those of `cells` that look far more like the other side than the rest do.
    fn outliers(&self, cells: &[usize], other_side: &[usize]) -> Vec<usize> {
        let distance = |index| self.nearest(index, sample_evenly(other_side, 12));
        let distances: Vec<_> = cells.iter().map(|&index| distance(index)).collect();
        let limit = (quantile(distances.iter().copied(), 0.9) * 0.2).min(NOISE);
        let outliers = cells.iter().zip(distances).filter(|(_, distance)| *distance < limit);
        outliers
            .map(|(&index, _)| index)
            .filter(|&index| self.appearances[index].taught.is_none())
            .collect()
    }
}
