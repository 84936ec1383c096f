//! Drawing primitives, in units of one cell.

use resvg::tiny_skia::{
    self as skia, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, Path,
    PathBuilder, Pixmap, SpreadMode, Stroke, Transform,
};

use crate::bot::Picture;
use crate::bot::vision::patch::Colour;

pub(super) type Point = (f32, f32);

pub(super) struct Canvas {
    pixmap: Pixmap,
    pub place: Transform,
    pub smooth: bool,
    opacity: f32,
}

fn opaque([red, green, blue]: Colour) -> skia::Color {
    skia::Color::from_rgba8(red, green, blue, 255)
}

impl Canvas {
    pub fn new(width: u32, height: u32, colour: Colour) -> Self {
        let mut pixmap = Pixmap::new(width, height).expect("a canvas is not empty");
        pixmap.fill(opaque(colour));
        Self { pixmap, place: Transform::identity(), smooth: true, opacity: 1.0 }
    }

    pub fn of(picture: &Picture) -> Self {
        let mut canvas = Self::new(picture.width(), picture.height(), [0; 3]);
        for (to, from) in canvas.pixmap.data_mut().chunks_exact_mut(4).zip(picture.pixels()) {
            to[..3].copy_from_slice(&from.0);
        }
        canvas
    }

    fn paint(&self, colour: Colour) -> Paint<'static> {
        let mut paint = Paint { anti_alias: self.smooth, ..Paint::default() };
        let mut colour = opaque(colour);
        colour.set_alpha(self.opacity);
        paint.set_color(colour);
        paint
    }

    pub fn fill(&mut self, path: &Path, colour: Colour) {
        self.pixmap.fill_path(path, &self.paint(colour), FillRule::Winding, self.place, None);
    }

    pub fn shade(&mut self, path: &Path, from: (Point, Colour), to: (Point, Colour)) {
        let stops = [(0.0, from.1), (1.0, to.1)].map(|(at, c)| GradientStop::new(at, opaque(c)));
        let (start, end, same) = (from.0.into(), to.0.into(), Transform::identity());
        let mut paint = self.paint(from.1);
        if let Some(shader) = LinearGradient::new(start, end, stops.into(), SpreadMode::Pad, same) {
            paint.shader = shader;
        }
        self.pixmap.fill_path(path, &paint, FillRule::Winding, self.place, None);
    }

    pub fn stroke(&mut self, path: &Path, colour: Colour, width: f32, round: bool) {
        let (line_cap, line_join) = match round {
            true => (LineCap::Round, LineJoin::Round),
            false => (LineCap::Square, LineJoin::Miter),
        };
        let stroke = Stroke { width, line_cap, line_join, miter_limit: 1.6, dash: None };
        self.pixmap.stroke_path(path, &self.paint(colour), &stroke, self.place, None);
    }

    /// Draws within a further transform.
    pub fn within(&mut self, inner: Transform, draw: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place = outer.pre_concat(inner);
        draw(self);
        self.place = outer;
    }

    /// Draws on the unit square only.
    pub fn on_tile(&mut self, draw: impl FnOnce(&mut Self)) {
        let Transform { sx, sy, tx, ty, .. } = self.place;
        let mut tile = Self::new(sx.ceil() as u32, sy.ceil() as u32, [0; 3]);
        tile.pixmap.fill(skia::Color::TRANSPARENT);
        tile.place = Transform::from_scale(sx, sy);
        draw(&mut tile);
        let (paint, same) = (skia::PixmapPaint::default(), Transform::identity());
        let [x, y] = [tx, ty].map(|at| at.round() as i32);
        self.pixmap.draw_pixmap(x, y, tile.pixmap.as_ref(), &paint, same, None);
    }

    pub fn translucent(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        self.opacity = opacity;
        draw(self);
        self.opacity = 1.0;
    }

    pub fn picture(&self) -> Picture {
        let (width, pixels) = (self.pixmap.width(), self.pixmap.pixels());
        Picture::from_fn(width, self.pixmap.height(), |x, y| {
            let pixel = pixels[(y * width + x) as usize];
            [pixel.red(), pixel.green(), pixel.blue()].into()
        })
    }
}

/// Scales by `size`, then moves to `at`.
pub(super) fn placed(at: Point, size: Point) -> Transform {
    Transform::from_row(size.0, 0.0, 0.0, size.1, at.0, at.1)
}

/// Joins the points, cutting each corner by up to `radius`: with a curve, or else straight.
pub(super) fn trace(path: &mut PathBuilder, points: &[Point], radius: f32, curved: bool) {
    let towards = |from: Point, to: Point| {
        let share = (radius / (to.0 - from.0).hypot(to.1 - from.1).max(1e-6)).min(0.5);
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    };
    path.move_to(points[0].0, points[0].1);
    for corner in points.windows(3) {
        let (before, after) = (towards(corner[1], corner[0]), towards(corner[1], corner[2]));
        path.line_to(before.0, before.1);
        match curved && radius > 0.0 {
            true => path.quad_to(corner[1].0, corner[1].1, after.0, after.1),
            false => path.line_to(after.0, after.1),
        }
    }
    path.line_to(points[points.len() - 1].0, points[points.len() - 1].1);
}

fn rounded(points: &[Point], radius: f32) -> Path {
    let mut path = PathBuilder::new();
    trace(&mut path, points, radius, true);
    path.finish().expect("a line has two points")
}

pub(super) fn line(points: &[Point]) -> Path {
    rounded(points, 0.0)
}

pub(super) fn polygon(points: &[Point]) -> Path {
    line(&[points, &points[..1]].concat())
}

pub(super) fn rectangle((left, top): Point, (right, bottom): Point, radius: f32) -> Path {
    let start = ((left + right) / 2.0, top);
    rounded(&[start, (right, top), (right, bottom), (left, bottom), (left, top), start], radius)
}

pub(super) fn disc((x, y): Point, radius: f32) -> Path {
    PathBuilder::from_circle(x, y, radius).expect("the radius is positive")
}
