//! Finds the grids in a picture.
//!
//! From each seed, two steps alternate until they agree: fit evenly spaced lines to the edges in
//! the area known so far, then score the cells in and around it by the lines on their four sides
//! and keep the rectangle with the highest total.

use std::ops::Range;

use super::edges::Edges;
use super::lattice::Ruler;
use super::scores::Scores;
use super::seeds::{Seed, seeds};
use crate::game::Grid;

const MOST_SEEDS: usize = 400;
/// Two fits of one board can differ by a pixel, and then one may read where the other does not.
const FITS_OF_A_BOARD: usize = 2;
const MOST_ROUNDS: usize = 16;

/// The likeliest first. With a `size`, only grids of that size.
pub(super) fn grids(edges: &[Edges; 2], size: Option<Grid>) -> Vec<Scores> {
    let (mut found, mut tried) = (Vec::<Scores>::new(), 0);
    for seed in seeds(edges) {
        let is_explained = found.iter().any(|found| explains(found, &seed))
            || found.iter().filter(|found| outshines(found, &seed)).count() >= FITS_OF_A_BOARD;
        if tried < MOST_SEEDS && !is_explained {
            found.extend(grow(edges, &seed));
            tried += 1;
        }
    }
    if let Some(size) = size {
        found = found.iter().filter_map(|found| resize(edges, found, size)).collect();
    }
    found.sort_by(|a, b| b.total.total_cmp(&a.total));
    found.dedup_by_key(|found| found.lattice().map(|lattice| lattice.area()));
    found
}

/// Whether the seed is this grid again, or every few of its lines.
fn explains(found: &Scores, seed: &Seed) -> bool {
    (0..2).all(|axis| {
        let (ruler, window) = (found.rulers[axis], &seed.window[axis]);
        let multiple = (seed.pitch[axis] / ruler.pitch).round();
        ruler.span().contains(&window.start.midpoint(window.end))
            && (seed.pitch[axis] - multiple * ruler.pitch).abs() < 1.2
    })
}

/// Whether the seed's window reaches onto a clear grid of cells that are no larger than its own.
fn outshines(found: &Scores, seed: &Seed) -> bool {
    let cells: usize = found.size().iter().product();
    let covers = |axis: usize| {
        let (ruler, window) = (found.rulers[axis], &seed.window[axis]);
        let shared = ruler.span().end.min(window.end) - ruler.start.max(window.start);
        shared > (window.end - window.start) / 3.0 && seed.pitch[axis] > 0.9 * ruler.pitch
    };
    cells >= 200 && found.total >= 0.97 * cells as f32 && (0..2).all(covers)
}

/// The ruler's lines, continued by some cells on each side while they stay in the picture.
fn widen(ruler: Ruler, span: &Range<f32>, cells: f32, edges: &Edges) -> Ruler {
    let margin = cells * ruler.pitch;
    ruler.over((span.start - margin).max(0.0)..(span.end + margin).min(edges.length as f32))
}

fn grow(edges: &[Edges; 2], seed: &Seed) -> Option<Scores> {
    let (mut spans, mut pitch) = (seed.window.clone(), seed.pitch);
    let mut found: Option<Scores> = None;
    for _ in 0..MOST_ROUNDS {
        let rulers = [0, 1].map(|axis| {
            let (span, edges) = (&spans[axis], &edges[axis]);
            let (cells, margin) = ((span.end - span.start) / pitch[axis], pitch[axis] / 8.0);
            let pixels = edges.pixels(span.start - margin..span.end + margin);
            let profile = edges.profile(pixels.clone(), edges.bands_in(spans[1 - axis].clone()));
            let reach = (pitch[axis] / 4.0 / cells).min(1.0);
            let ruler = Ruler::fit(&profile, pixels.start, pitch[axis], reach);
            widen(ruler, span, if found.is_some() { (cells * 0.7).max(3.0) } else { 1.0 }, edges)
        });
        let next = Scores::of(edges, rulers).best_rectangle().filter(|next| next.total >= 3.0)?;
        let settled = found.is_some_and(|found| found.size() == next.size());
        (spans, pitch) = (next.rulers.map(Ruler::span), next.rulers.map(|ruler| ruler.pitch));
        found = Some(next).filter(|next| next.size().iter().all(|&cells| cells >= 2));
        if settled || found.is_none() {
            break;
        }
    }
    found.filter(Scores::could_be_a_board)
}

/// The best place near a found grid for one of the size that the user gave.
fn resize(edges: &[Edges; 2], found: &Scores, size: Grid) -> Option<Scores> {
    let size = [size.width(), size.height()].map(usize::from);
    let rulers = [0, 1].map(|axis| {
        let ruler = found.rulers[axis];
        widen(ruler, &ruler.span(), size[axis].saturating_sub(ruler.cells) as f32, &edges[axis])
    });
    Scores::of(edges, rulers).best_of_size(size)
}
