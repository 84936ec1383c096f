//! Holds each glyph against the rest of its board. The network names a tile from any skin, so it
//! takes a drawn ring for a 0 and a stroke for a 1; but one board has one way to write each glyph.
//!
//! A glyph stands if another tile shows the same. One that stands alone must be written like the
//! board's other digits: as high, in the same place, in as few inks, and within its tile.

use std::rc::Rc;

use super::appearance::{Appearance, quantile, sample_evenly};
use super::ink::Ink;
use super::network::Glyph;
use super::patch::{Colour, median};

/// How many tiles with the same glyph are searched for a twin, and how many are matched closely.
const MOST_PEERS: usize = 32;
const MOST_MATCHED: usize = 6;
/// The correlation of two tiles that show the same glyph in the same ink, and in any ink.
const SAME_WRITING: f32 = 0.85;
const SAME_SHAPE: f32 = 0.65;
/// How far a digit's top or bottom may lie from the usual, in samples of a patch.
const LEEWAY: f32 = 2.5;
/// The share of a digit that may be in a second ink, beyond what the other digits have.
const SECOND_INK: f32 = 0.2;
/// Tiles that differ by fewer levels than this, but for their glyphs, are of one kind.
const ALIKE: f32 = 4.0;
/// The tile of a mine that went off is at least this much redder than grey.
const RED: f32 = 30.0;

struct Style<'a> {
    glyphs: &'a [Glyph],
    tiles: &'a [Rc<Appearance>],
    numbers: Vec<usize>,
    /// What most numbers stand on.
    background: Colour,
}

/// The cells whose glyphs are not written in this board's way.
pub(super) fn strangers(glyphs: &[Glyph], tiles: &[Rc<Appearance>]) -> Vec<usize> {
    let numbers: Vec<_> =
        (0..glyphs.len()).filter(|&index| matches!(glyphs[index], Glyph::Digit(_))).collect();
    let background = median(sample_evenly(&numbers, 31).map(|index| tiles[index].background));
    let style = Style { glyphs, tiles, numbers, background };
    let strangers = Glyph::ALL.into_iter().flat_map(|glyph| style.strangers_among(glyph));
    strangers.filter(|&index| tiles[index].taught.is_none()).collect()
}

impl Style<'_> {
    fn ink(&self, index: usize) -> Ink {
        Ink::of(&self.tiles[index], self.background)
    }

    fn strangers_among(&self, glyph: Glyph) -> Vec<usize> {
        let (glyphs, tiles) = (self.glyphs, self.tiles);
        let cells: Vec<_> = (0..glyphs.len()).filter(|&index| glyphs[index] == glyph).collect();
        match (glyph, &cells[..]) {
            (Glyph::Blank | Glyph::Other, _) => return Vec::new(),
            // Only a lost game crosses a cell out, and it shows its mines.
            (Glyph::Crossed, _) => {
                return if glyphs.contains(&Glyph::Mine) { Vec::new() } else { cells };
            }
            (Glyph::Mine, &[only]) if tiles[only].patch.redness() < RED => return cells,
            (Glyph::Digit(0), [_]) => return cells,
            _ => {}
        }
        let has_twin = |&index: &usize| {
            let mut peers = sample_evenly(&cells, MOST_PEERS).filter(|&other| other != index);
            peers.any(|other| tiles[other].resembles(&tiles[index]))
        };
        let (twins, mut singles): (Vec<_>, Vec<_>) = cells.iter().copied().partition(has_twin);
        if singles.is_empty() {
            return singles;
        }
        let peers =
            sample_evenly(&twins, MOST_MATCHED).chain(sample_evenly(&singles, MOST_MATCHED));
        let peers: Vec<_> = peers.take(MOST_MATCHED).map(|peer| (peer, self.ink(peer))).collect();
        singles.retain(|&index| {
            let (ink, mut shape) = (self.ink(index), 0.0_f32);
            for (_, peer) in peers.iter().filter(|peer| peer.0 != index) {
                let [in_colour, in_grey] = peer.found_in(&ink);
                if in_colour >= SAME_WRITING {
                    return false;
                }
                shape = shape.max(in_grey);
            }
            let is_misshapen = shape < SAME_SHAPE
                && cells.len() > if matches!(glyph, Glyph::Digit(_)) { 1 } else { 2 };
            match glyph {
                Glyph::Digit(_) => is_misshapen || !self.is_like_the_numbers(index, &ink),
                Glyph::Mine => is_misshapen && tiles[index].patch.redness() < RED,
                // Flags and question marks stand on covered tiles.
                _ => {
                    let numbers = sample_evenly(&self.numbers, 24).map(|number| &*tiles[number]);
                    is_misshapen && !tiles[index].is_sure || tiles[index].nearest(numbers) < ALIKE
                }
            }
        });
        singles
    }

    fn is_like_the_numbers(&self, index: usize, ink: &Ink) -> bool {
        let tile = &self.tiles[index];
        let others: Vec<_> = self.numbers.iter().copied().filter(|&other| other != index).collect();
        if others.is_empty() {
            // An open tile differs from the covered ones around it.
            return tile.is_sure
                && quantile(self.tiles.iter().map(|other| tile.distance(other)), 0.7) > ALIKE;
        }
        let inks: Vec<_> = sample_evenly(&others, 11).map(|other| self.ink(other)).collect();
        let usual = |of: &dyn Fn(&Ink) -> f32| quantile(inks.iter().map(of), 0.5);
        let is_in_place = |end: usize| {
            (ink.rows[end] as f32 - usual(&|ink| ink.rows[end] as f32)).abs() <= LEEWAY
        };
        is_in_place(0)
            && is_in_place(1)
            && ink.second_ink <= usual(&|ink| ink.second_ink) + SECOND_INK
            && !ink.runs_out(&inks)
    }
}
