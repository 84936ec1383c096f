//! Boards whose cells differ by a pixel. A toolkit that shares a width out among the cells gives the
//! spare pixels to the first few or the last few, and evenly spaced lines then miss by several.

use super::edges::Edges;
use super::lattice::{Lattice, Ruler, phase, regularity};

/// How much more regular the lines must become.
const LEAST_GAIN: f32 = 1.15;
/// Past this, trying every count of spare pixels takes too long.
const MOST_CELLS: usize = 64;

pub(super) fn share_out(edges: &[Edges; 2], lattice: Lattice) -> Lattice {
    let rulers = lattice.rulers;
    let refit = |axis: usize| {
        let (ruler, edges) = (rulers[axis], &edges[axis]);
        let pixels = edges.pixels(ruler.at(-0.3)..ruler.at(ruler.cells as f32 + 0.3));
        let profile = edges.profile(pixels.clone(), edges.bands_in(rulers[1 - axis].span()));
        uneven(ruler, &profile, pixels.start).unwrap_or(ruler)
    };
    Lattice { rulers: [0, 1].map(refit), ..lattice }
}

/// `profile` begins at `offset`.
fn uneven(even: Ruler, profile: &[f32], offset: usize) -> Option<Ruler> {
    let cells = Some(even.cells).filter(|&cells| cells <= MOST_CELLS)?;
    let mean = profile.iter().sum::<f32>() / profile.len() as f32;
    // With a pixel taken from the middle of each wide cell, the right ruler's lines are even again.
    let evened = |ruler: Ruler| {
        let mut profile = profile.to_vec();
        for cell in (ruler.wide[0]..ruler.wide[1]).rev() {
            let middle = (ruler.at(cell as f32 + 0.5) - offset as f32) as usize;
            profile.remove(middle.min(profile.len() - 1));
        }
        profile
    };
    let shares = (1..cells).flat_map(|count| [[0, count], [cells - count, cells]]);
    let rulers = shares.map(|wide| {
        let pitch = (even.pitch - (wide[1] - wide[0]) as f32 / cells as f32).round();
        Ruler { pitch, wide, ..even }
    });
    let scored = rulers.map(|ruler| (ruler, regularity(&evened(ruler), mean, ruler.pitch)));
    let (best, score) = scored.max_by(|one, other| one.1.total_cmp(&other.1))?;
    (score > LEAST_GAIN * regularity(profile, mean, even.pitch)).then(|| {
        let line = offset as f32 + phase(&evened(best), best.pitch);
        Ruler { start: line + ((even.start - line) / best.pitch).round() * best.pitch, ..best }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wide_cells_are_found_and_even_lines_are_left_alone() {
        let refit = |truth: Ruler| {
            let mut profile = vec![0.0; 640];
            (0..=20).for_each(|line| profile[truth.at(line as f32).round() as usize] = 1.0);
            let span = truth.span();
            uneven(Ruler::new(span.start, (span.end - span.start) / 20.0, 20), &profile, 0)
        };
        for wide in [[0, 7], [0, 15], [11, 20]] {
            let truth = Ruler { wide, ..Ruler::new(9.0, 29.0, 20) };
            let found = refit(truth).unwrap();
            assert!(
                (0..=20).all(|line| (found.at(line as f32) - truth.at(line as f32)).abs() < 1.0)
            );
        }
        assert_eq!([29.0, 29.4].map(|pitch| refit(Ruler::new(9.0, pitch, 20))), [None; 2]);
    }
}
