//! Flags, mines, crosses and pointers, about one unit across and centred on the origin.

use std::f32::consts::TAU;

use resvg::tiny_skia::{Path, Transform};

use super::canvas::{Canvas, Point, disc, line, placed, polygon, rectangle};
use super::rng::{Rng, lighten};
use crate::bot::vision::patch::Colour;

/// Shapes to paint in order. A width of zero fills the shape.
#[derive(Default)]
pub(super) struct Icon(Vec<(Path, Colour, f32)>);

fn polar(turns: f32, radius: f32) -> Point {
    (radius * (turns * TAU).cos(), radius * (turns * TAU).sin())
}

impl Icon {
    fn fill(&mut self, path: Path, colour: Colour) {
        self.0.push((path, colour, 0.0));
    }

    fn stroke(&mut self, path: Path, colour: Colour, width: f32) {
        self.0.push((path, colour, width));
    }

    fn transformed(self, change: Transform) -> Self {
        let moved =
            |(path, colour, width): (Path, _, _)| Some((path.transform(change)?, colour, width));
        Self(self.0.into_iter().filter_map(moved).collect())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for &(ref path, colour, width) in &self.0 {
            match width > 0.0 {
                true => canvas.stroke(path, colour, width, true),
                false => canvas.fill(path, colour),
            }
        }
    }

    pub fn flag(rng: &mut Rng, background: Colour) -> Self {
        let red = rng.near([230, 30, 25], 45.0);
        let preferred = if rng.chance(0.65) { red } else { rng.colour() };
        let cloth =
            rng.contrasting(background, preferred, if preferred == red { 12.0 } else { 45.0 });
        let preferred = rng.pick(&[[0; 3], [0; 3], [60; 3], [235; 3], cloth, cloth]);
        let staff = rng.contrasting(background, preferred, 25.0);
        let (reach, drop) = (rng.between(0.45, 0.85), rng.between(0.42, 0.68));
        // The staff stands at the side, or in the middle of a wide foot.
        let central = rng.chance(0.35);
        let x = if central { rng.between(-0.15, 0.0) } else { -reach / 2.0 };
        let tip = x + if central { reach.min(0.65) } else { reach };
        let (top, low, wave) = (-0.5, drop - 0.5, rng.around(0.1));
        let (middle, half) = (top + drop * rng.between(0.4, 0.62), (x + tip) / 2.0);
        let shape = match rng.below(8) {
            0..=3 => vec![(x, top), (tip, middle), (x, low)],
            4 => vec![
                (x, top),
                (half, top + 0.1 + wave),
                (tip, middle + wave),
                (half, low - 0.1 + wave),
                (x, low),
            ],
            5 => vec![(x, top), (tip, top), (tip - 0.2, middle), (tip, low), (x, low)],
            6 => vec![
                (x, top),
                (half, top + wave),
                (tip, top - wave),
                (tip, low - wave),
                (half, low + wave),
                (x, low),
            ],
            _ => vec![
                (x, top),
                (half, top),
                (half, top + 0.1),
                (tip, top + 0.1),
                (tip, low + 0.1),
                (half, low + 0.1),
                (half, low),
                (x, low),
            ],
        };
        let mut icon = Self::default();
        icon.stroke(line(&[(x, top + 0.04), (x, 0.46)]), staff, rng.between(0.05, 0.15));
        if central || rng.chance(0.4) {
            let foot = if central { rng.between(0.25, 0.48) } else { rng.between(0.12, 0.28) };
            let (rise, neck) = (rng.between(0.08, 0.3), foot * rng.between(0.0, 1.0));
            let corners = [(-foot, 0.5), (-foot, 0.5 - rise * 0.5), (-neck, 0.5 - rise)];
            let sides = corners.iter().map(|&(dx, y)| (x + dx, y));
            let mirrored = corners.iter().rev().map(|&(dx, y)| (x - dx, y));
            icon.fill(polygon(&sides.chain(mirrored).collect::<Vec<_>>()), staff);
        }
        if !central && rng.chance(0.15) {
            // It stands on a mound or a buoy.
            icon.fill(rectangle((x - 0.24, 0.2), (x + 0.24, 0.5), 0.15), rng.colour());
        }
        let hollow = rng.chance(0.06);
        if !hollow {
            icon.fill(polygon(&shape), cloth);
        }
        if hollow || rng.chance(0.4) {
            icon.stroke(polygon(&shape), rng.pick(&[cloth, staff]), rng.between(0.05, 0.1));
        }
        let mirror = if rng.chance(if central { 0.7 } else { 0.2 }) { -1.0 } else { 1.0 };
        let lean = if rng.chance(0.25) { rng.around(25.0) } else { 0.0 };
        icon.transformed(Transform::from_scale(mirror, 1.0).post_rotate(lean))
    }

    /// Squares within squares, each turned a little, with which an outline skin fills a marked tile.
    pub fn hatching(rng: &mut Rng, colour: Colour) -> Self {
        let (twist, shrink, width) =
            (rng.around(0.035), rng.between(0.78, 0.88), rng.between(0.02, 0.045));
        let square = |step: i32| {
            let corner = |at: f32| polar(at + twist * step as f32, 0.7 * shrink.powi(step));
            (polygon(&[0.125, 0.375, 0.625, 0.875].map(corner)), colour, width)
        };
        let mut icon = Self((0..7).map(square).collect());
        icon.fill(disc((0.0, 0.0), rng.between(0.03, 0.13)), colour);
        icon
    }

    pub fn mine(rng: &mut Rng, background: Colour) -> Self {
        let preferred = if rng.chance(0.7) { rng.near([20; 3], 20.0) } else { rng.colour() };
        let body = rng.contrasting(background, preferred, 45.0);
        let (mut icon, mut radius) = (Self::default(), rng.between(0.26, 0.42));
        let (spikes, turn) =
            (rng.pick(&[4, 5, 6, 8, 8, 8, 8, 10, 12]), rng.pick(&[0.0, 0.0, 0.06]));
        let spoke =
            |spike: usize, of: usize, length| polar(turn + spike as f32 / of as f32, length);
        match rng.below(10) {
            0..=4 => {
                let (width, short) = (rng.between(0.06, 0.16), rng.between(0.8, 1.0));
                for spike in 0..spikes {
                    let end = spoke(spike, spikes, 0.48 * if spike % 2 == 1 { short } else { 1.0 });
                    icon.stroke(line(&[(0.0, 0.0), end]), body, width);
                }
            }
            5 | 6 => {
                let points = spikes.max(6) * 2;
                let point = |at| spoke(at, points, [rng.between(0.45, 0.6), radius * 0.8][at % 2]);
                icon.fill(polygon(&(0..points).map(point).collect::<Vec<_>>()), body);
                radius *= 0.8;
            }
            7 => {
                let (angle, spark) = (rng.between(0.62, 0.92), rng.near([250, 170, 30], 60.0));
                icon.stroke(line(&[(0.0, 0.0), polar(angle, radius + 0.06)]), body, 0.2);
                icon.stroke(line(&[polar(angle, radius), polar(angle + 0.03, 0.6)]), body, 0.06);
                icon.fill(disc(polar(angle + 0.04, 0.6), 0.09), spark);
            }
            8 => (0..spikes).for_each(|at| icon.fill(disc(spoke(at, spikes, 0.33), 0.15), body)),
            _ => {}
        }
        let light = lighten(body, rng.pick(&[0.0, 0.0, 0.0, 40.0, 90.0]));
        icon.fill(disc((0.0, 0.0), radius), body);
        icon.fill(disc((-0.04, -0.04), radius * 0.7), light);
        match rng.below(6) {
            0 | 1 => {
                icon.fill(disc((-radius / 3.0, -radius / 3.0), rng.between(0.05, 0.11)), [245; 3])
            }
            2 => icon.fill(rectangle((-0.2, -0.2), (-0.04, -0.04), 0.0), [255; 3]),
            3 => icon.fill(disc((0.0, 0.0), rng.between(0.05, 0.14)), rng.colour()),
            _ => {}
        }
        icon
    }

    pub fn cross(rng: &mut Rng, background: Colour) -> Self {
        let (preferred, reach) =
            (rng.pick(&[[240, 10, 10], [200, 30, 30], [0; 3]]), rng.between(0.4, 0.55));
        let (colour, width) =
            (rng.contrasting(background, preferred, 25.0), rng.between(0.09, 0.2));
        let bar =
            |side: f32| (line(&[(-reach, -reach * side), (reach, reach * side)]), colour, width);
        Self(vec![bar(1.0), bar(-1.0)])
    }

    /// A red cross whose strokes may be as thin as one `pixel`.
    pub fn thin_cross(rng: &mut Rng, pixel: f32) -> Self {
        let (colour, reach, width) = (
            rng.near([235, 20, 20], 30.0),
            rng.between(0.42, 0.58),
            rng.between(0.03, 0.09).max(pixel),
        );
        let bar =
            |side: f32| (line(&[(-reach, -reach * side), (reach, reach * side)]), colour, width);
        Self(vec![bar(1.0), bar(-1.0)])
    }

    /// An arrow whose tip is at `tip`.
    pub fn pointer(rng: &mut Rng, tip: Point, size: f32) -> Self {
        let arrow = [
            (0.0, 0.0),
            (0.6, 0.6),
            (0.35, 0.62),
            (0.5, 0.95),
            (0.36, 1.0),
            (0.22, 0.66),
            (0.0, 0.85),
        ];
        let (inside, edge) =
            rng.pick(&[([255; 3], [0; 3]), ([255; 3], [0; 3]), ([0; 3], [255; 3])]);
        Self(vec![(polygon(&arrow), inside, 0.0), (polygon(&arrow), edge, size * 0.055)])
            .transformed(placed(tip, (size, size)))
    }
}
