//! Everything that can be said about one tile without its neighbours.

use std::hash::Hasher;
use std::rc::Rc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHasher};

use super::network::{Chances, Glyph, Network, likeliest};
use super::patch::{Patch, Thumbnail};
use super::reading::Seen;
use super::taught::TaughtTiles;
use crate::bot::picture::{Picture, Rect};

/// A glyph with this chance is not questioned.
pub(super) const SURE: f32 = 0.97;
/// Bounds the memory of a long run on an animated skin.
const MOST_CACHED: usize = 20_000;

pub(super) struct Appearance {
    pub patch: Patch,
    pub chances: Chances,
    /// The strength of its glyph.
    ink: u8,
    pub without_glyph: Thumbnail,
    pub taught: Option<Seen>,
}

impl Appearance {
    fn new(picture: &Picture, area: Rect, taught: &TaughtTiles) -> Self {
        let patch = Patch::cut(picture, area);
        let taught = taught.recall(&patch);
        let chances = match taught {
            Some(seen) => Glyph::ALL.map(|glyph| f32::from(glyph == seen.glyph())),
            None => recognise(&patch, picture, area),
        };
        let without_glyph = patch.without_glyph(likeliest(&chances).0 != Glyph::Blank);
        Self { ink: patch.ink(), patch, chances, without_glyph, taught }
    }

    /// Whether the two are the same tile, but for noise.
    pub fn resembles(&self, other: &Self) -> bool {
        self.patch.resembles(&other.patch, self.ink.max(other.ink))
    }
}

/// A small digit gets a closer look too, which counts if the first look half agrees with it.
fn recognise(patch: &Patch, picture: &Picture, area: Rect) -> Chances {
    let chances = Network::trained().chances(patch);
    let zoom_in = || {
        let zoomed = Network::trained().chances(&Patch::cut(picture, patch.zoomed(area)?));
        let (glyph, chance) = likeliest(&zoomed);
        let first = Glyph::ALL.into_iter().zip(chances).find(|&(other, _)| other == glyph)?.1;
        let is_better = first > 0.1 && chance > likeliest(&chances).1;
        (matches!(glyph, Glyph::Digit(_)) && is_better).then_some(zoomed)
    };
    (likeliest(&chances).1 < SURE).then(zoom_in).flatten().unwrap_or(chances)
}

/// Appearances by the hash of their pixels: a tile that was seen before costs only that hash.
#[derive(Default)]
pub(super) struct AppearanceCache(FxHashMap<u64, Rc<Appearance>>);

impl AppearanceCache {
    pub fn appearances(
        &mut self,
        picture: &Picture,
        areas: &[Rect],
        taught: &TaughtTiles,
    ) -> Vec<Rc<Appearance>> {
        if self.0.len() > MOST_CACHED {
            self.0.clear();
        }
        let keyed = |area: &Rect| {
            let (area, mut hasher) = (area.intersect(Rect::of(picture)), FxHasher::default());
            area.rows(picture).for_each(|row| hasher.write(row));
            (hasher.finish(), area)
        };
        let tiles: Vec<_> = areas.iter().map(keyed).collect();
        let unknown = tiles.iter().copied().filter(|(key, _)| !self.0.contains_key(key));
        let unknown = unknown.collect::<FxHashMap<_, _>>().into_par_iter();
        let new: Vec<_> =
            unknown.map(|(key, area)| (key, Appearance::new(picture, area, taught))).collect();
        self.0.extend(new.into_iter().map(|(key, appearance)| (key, Rc::new(appearance))));
        tiles.iter().map(|(key, _)| self.0[key].clone()).collect()
    }
}

pub(super) fn quantile(values: impl Iterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied().unwrap_or(0.0)
}
