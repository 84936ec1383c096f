//! What people draw on a screenshot before they post it, and the dialogs that open over a game.
//! Lengths are in cells.

use std::f32::consts::TAU;

use super::canvas::{Canvas, Point, disc, line, placed, polygon, rectangle};
use super::icons::Icon;
use super::lettering::{Fonts, Typeface, write_random_text};
use super::overlays::pen;
use super::rng::{Rng, lighten};

fn towards((x, y): Point, angle: f32, length: f32) -> Point {
    (x + length * angle.cos(), y + length * angle.sin())
}

/// A freehand line that passes through `at`.
fn scribble(rng: &mut Rng, at: Point, bend: f32) -> Vec<Point> {
    let (mut angle, length) = (rng.between(0.0, TAU), rng.between(0.8, 4.0));
    let mut points = vec![towards(at, angle, -length / 2.0)];
    for step in 0..12 {
        angle += rng.around(bend);
        points.push(towards(points[step], angle, length / 12.0));
    }
    points
}

/// A freehand ring, whose ends need not meet.
fn ring(rng: &mut Rng, (x, y): Point) -> Vec<Point> {
    let radius = rng.between(0.65, 1.5).powi(2);
    let (stretch, start, turns) =
        (rng.between(0.75, 1.3), rng.around(TAU), rng.between(0.95, 1.15));
    let (wobble, spiral) = (rng.between(0.0, 0.06), rng.around(0.15));
    let point = |step: u8| {
        let along = f32::from(step) / 48.0;
        let angle = start + TAU * turns * along;
        let radius = radius * (1.0 + wobble * (3.0 * angle).sin() + spiral * along);
        (x + radius * stretch * angle.cos(), y + radius * angle.sin())
    };
    (0..=48).map(point).collect()
}

/// Draws a ring, a box, an arrow, a stroke or a streak of highlighter at this place.
pub(super) fn stroke(canvas: &mut Canvas, rng: &mut Rng, at: Point) {
    let (colour, width) = (pen(rng), rng.between(0.22, 0.5).powi(2));
    match rng.below(8) {
        0..=2 => {
            let ring = ring(rng, at);
            if rng.chance(0.2) {
                let tint = pen(rng);
                canvas.translucent(0.25, |canvas| canvas.fill(&polygon(&ring), tint));
            }
            let opacity = rng.pick(&[1.0, 1.0, 0.6]);
            canvas.translucent(opacity, |canvas| canvas.stroke(&line(&ring), colour, width, true));
        }
        3 => {
            let [left, top, right, bottom] = [(); 4].map(|()| rng.between(0.4, 1.7));
            let shape = rectangle((at.0 - left, at.1 - top), (at.0 + right, at.1 + bottom), 0.0);
            canvas.stroke(&shape, colour, width, false);
        }
        4 => {
            let (angle, head) = (rng.between(0.0, TAU), rng.between(0.3, 0.8));
            let tail = towards(at, angle, rng.between(1.5, 4.0));
            let barbs = [towards(at, angle - 0.5, head), at, towards(at, angle + 0.5, head)];
            canvas.stroke(&line(&[tail, at]), colour, width, true);
            canvas.stroke(&line(&barbs), colour, width, true);
        }
        5 | 6 => canvas.stroke(&line(&scribble(rng, at, 0.4)), colour, width, true),
        _ => {
            let streak = line(&scribble(rng, at, 0.1));
            let tint = rng.pick(&[[255, 240, 0], [80, 255, 60], [255, 80, 200], colour]);
            let (opacity, width) = (rng.between(0.25, 0.55), rng.between(0.5, 1.2));
            canvas.translucent(opacity, |canvas| canvas.stroke(&streak, tint, width, true));
        }
    }
}

/// Draws a stroke, a note, a caption, a pointer or a dialog on the cell whose middle is given.
pub(super) fn any(canvas: &mut Canvas, rng: &mut Rng, fonts: &Fonts, middle: Point) {
    let mut near = |reach: f32| (middle.0 + rng.around(reach), middle.1 + rng.around(reach));
    let (on_cell, about) = (near(0.1), near(0.4));
    match rng.below(16) {
        0 => canvas.fill(&disc(on_cell, rng.between(0.12, 0.4)), pen(rng)),
        1 => canvas.within(placed(on_cell, (0.7, 0.7)), |canvas| {
            Icon::cross(rng, [190; 3]).draw(canvas);
        }),
        2 => {
            let (height, symbol) = (rng.between(0.5, 1.1), rng.pick(&['1', '2', '3', '?', 'A']));
            let typeface = Typeface::random(rng, fonts, 16.0, true);
            canvas.within(placed(on_cell, (height, height)), |canvas| {
                typeface.write(canvas, symbol, pen(rng), 0.0);
            });
        }
        3 => {
            let (place, colour) = ((about, rng.between(0.4, 1.0), 3 + rng.below(6)), pen(rng));
            write_random_text(canvas, rng, fonts, place, colour);
        }
        4 => {
            let size = rng.between(0.6, 1.3);
            Icon::pointer(rng, about, size).draw(canvas);
        }
        5 => dialog(canvas, rng, fonts, about),
        _ => stroke(canvas, rng, about),
    }
}

fn dialog(canvas: &mut Canvas, rng: &mut Rng, fonts: &Fonts, (left, top): Point) {
    let (width, height) = (rng.between(2.5, 7.0), rng.between(1.5, 4.5));
    let (paper, ink) = rng.pick(&[([240; 3], [0; 3]), ([255; 3], [30; 3]), ([50; 3], [230; 3])]);
    let shape = rectangle((left, top), (left + width, top + height), rng.between(0.0, 0.2));
    canvas.fill(&shape, paper);
    canvas.stroke(&shape, lighten(paper, -70.0), 0.05, true);
    for row in 1..(height / 0.7) as usize {
        let place = ((left + 0.5, top + 0.7 * row as f32), 0.4, rng.below((width * 2.5) as usize));
        write_random_text(canvas, rng, fonts, place, ink);
    }
}
