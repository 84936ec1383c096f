//! A made-up Minesweeper's look, drawn at random from the ways in which real ones differ.

use resvg::tiny_skia::Path;

use super::canvas::{Canvas, Point, disc, line, placed, polygon, rectangle};
use super::dice::{Dice, lighten};
use super::lettering::{Fonts, Hand};
use super::marks::Mark;
use crate::bot::vision::network::Glyph;
use crate::bot::vision::patch::Colour;

const TRADITIONAL_INKS: [Colour; 9] = [
    [128; 3],
    [0, 0, 255],
    [0, 128, 0],
    [255, 0, 0],
    [0, 0, 128],
    [128, 0, 0],
    [0, 128, 128],
    [0; 3],
    [128; 3],
];

/// How an empty tile is drawn. Lengths are in cells.
#[derive(Clone)]
struct Surface {
    colour: Colour,
    /// The gap before and after the tile, through which the grid lines show.
    gap: Point,
    radius: f32,
    /// Its width, and how much lighter the top left is.
    bevel: Option<(f32, f32)>,
    /// Its direction, and its strength.
    gloss: Option<(Point, f32)>,
    /// Its distance from the edge, and how much lighter it is.
    frame: Option<(f32, f32)>,
    /// Faint shapes, each with how much lighter it is: shine, stripes or speckles.
    texture: Vec<(Path, f32)>,
}

impl Surface {
    fn draw(&self, canvas: &mut Canvas, colour: Colour, pixel: f32) {
        let (near, far) = (self.gap.0, 1.0 - self.gap.1);
        let inset = |by: f32| rectangle((near + by, near + by), (far - by, far - by), self.radius);
        if let Some((_, light)) = self.bevel {
            canvas.fill(&inset(0.0), lighten(colour, -light));
            let edge = self.radius / 4.0;
            let corner = [(near + edge, near + edge), (far - edge, near), (near, far - edge)];
            canvas.fill(&polygon(&corner), lighten(colour, light));
        }
        let top = inset(self.bevel.map_or(0.0, |bevel| bevel.0));
        match self.gloss {
            Some((towards, light)) => {
                let (from, to) = (lighten(colour, light), lighten(colour, -light));
                canvas.shade(&top, ((0.0, 0.0), from), (towards, to));
            }
            None => canvas.fill(&top, colour),
        }
        for (shape, light) in &self.texture {
            canvas.fill(shape, lighten(colour, *light));
        }
        if let Some((by, light)) = self.frame {
            canvas.stroke(&inset(by), lighten(colour, light), pixel, false);
        }
    }
}

pub(super) struct Skin {
    /// The side of a cell, in pixels.
    pub cell: u32,
    pub lines: Colour,
    smooth: bool,
    covered: Surface,
    open: Surface,
    /// How much lighter every other tile is.
    chequer: f32,
    /// How much lighter covered tiles get towards one corner of the board.
    sweep: f32,
    hand: Hand,
    /// For each digit, its ink and the colour of its tile.
    digits: [(Colour, Colour); 9],
    question: Colour,
    /// The height of digits and of marks.
    sizes: (f32, f32),
    offset: Point,
    /// The colour, thickness and offset of an outline or shadow.
    halo: Option<(Colour, f32, f32)>,
    /// A letter that stands for the flag.
    flag_letter: Option<char>,
    flag: Mark,
    mine: Mark,
    cross: Mark,
}

fn texture(dice: &mut Dice, strength: f32) -> Vec<(Path, f32)> {
    let (light, low) = (dice.around(strength), dice.between(0.3, 0.6));
    let spot = |dice: &mut Dice| (dice.between(0.2, 0.8), dice.between(0.2, 0.8));
    match dice.below(6) {
        0 => vec![(rectangle((0.15, 0.12), (0.85, low), 0.1), light)],
        1 => vec![(polygon(&[(0.14, 0.14), (0.86, 0.14), (low, low), (0.14, 0.86)]), light)],
        2 => {
            let (x, y) = (dice.between(0.4, 0.6), dice.between(0.4, 0.6));
            (1..6).map(|n| (disc((x, y), 0.48 - 0.07 * n as f32), light * n as f32 / 5.0)).collect()
        }
        3 => {
            let stripe = |y: f32| rectangle((0.12, y), (0.88, y + low / 5.0), 0.0);
            (1..5).map(|n| (stripe(0.18 * n as f32), light * 0.6)).collect()
        }
        _ => (0..24)
            .map(|_| (disc(spot(dice), dice.between(0.03, 0.12)), dice.around(light)))
            .collect(),
    }
}

fn surfaces(dice: &mut Dice, pixel: f32) -> (Surface, Surface, Colour, f32) {
    let whole = |length: f32| (length / pixel).round().max(1.0) * pixel;
    let colour = dice.colour();
    let flat = Surface {
        colour,
        gap: (0.0, 0.0),
        radius: 0.0,
        bevel: None,
        gloss: None,
        frame: None,
        texture: Vec::new(),
    };
    let (mut covered, mut open, mut chequer) = (flat.clone(), flat, 0.0);
    let wish = dice.colour();
    open.colour = dice.against(colour, wish, 22.0);
    let wish = lighten(open.colour, dice.pick(&[-190.0, -70.0, -70.0, -35.0, -20.0, 30.0, 70.0]));
    let mut lines = dice.against(open.colour, wish, 14.0);
    let thin = whole(dice.between(0.02, 0.06));
    open.gap = dice.pick(&[(thin, 0.0), (thin, 0.0), (0.0, thin), (thin, thin)]);
    let style = dice.below(10);
    match style {
        0..=3 => {
            covered.bevel = Some((whole(dice.between(0.04, 0.17)), dice.between(25.0, 90.0)));
            covered.gap = dice.pick(&[(0.0, 0.0), open.gap]);
            if dice.chance(0.6) {
                covered.colour = lighten(open.colour, dice.pick(&[0.0, 0.0, 12.0]));
            }
        }
        4 => (open.gap, chequer) = ((0.0, 0.0), dice.between(7.0, 16.0)),
        5..=7 => {
            let gap = whole(dice.between(0.02, 0.08));
            (open.gap, open.radius) = ((gap, gap), dice.between(-0.05, 0.3).max(0.0));
            (covered.gap, covered.radius) = (open.gap, open.radius);
        }
        _ => covered.gap = open.gap,
    }
    while style > 4 && (0..3).all(|c| lines[c].abs_diff(covered.colour[c]) < 14) {
        let wish = dice.colour();
        lines = dice.against(open.colour, wish, 14.0);
    }
    if (5..=7).contains(&style) && dice.chance(0.3) {
        // No lines between open tiles.
        lines = open.colour;
    }
    for (surface, chance) in [(&mut covered, 0.35), (&mut open, 0.1)] {
        if dice.chance(chance) {
            let towards = dice.pick(&[(0.0, 1.0), (1.0, 1.0), (0.5, 0.5), (0.0, 0.55)]);
            surface.gloss = Some((towards, dice.around(chance * 110.0)));
        }
        if dice.chance(chance) {
            surface.texture = texture(dice, 12.0 + chance * 70.0);
        }
        if dice.chance(chance * 0.7) {
            surface.frame = Some((dice.between(0.02, 0.14), dice.around(chance * 170.0)));
        }
    }
    (covered, open, lines, chequer)
}

impl Skin {
    pub fn random(dice: &mut Dice, fonts: &Fonts) -> Self {
        let smooth = dice.chance(0.72);
        let cell = if smooth { dice.between(3.6, 6.8).powi(2) } else { dice.between(13.0, 26.0) };
        let (cell, pixel) = (cell as u32, 1.0 / cell.floor());
        let (covered, open, lines, chequer) = surfaces(dice, pixel);
        let size = dice.between(0.36, 0.92).max(7.5 * pixel);
        let (traditional, tinted, plain) = (dice.chance(0.45), dice.chance(0.15), dice.chance(0.2));
        let one_ink = dice.colour();
        let digits = TRADITIONAL_INKS.map(|usual| {
            let tile = if tinted { dice.near(open.colour, 60.0) } else { open.colour };
            let wish = match (traditional, plain || tinted) {
                (true, _) => dice.near(usual, 40.0),
                (_, true) => one_ink,
                _ => dice.near([128; 3], 128.0),
            };
            let gap = dice.between(25.0, 70.0);
            (dice.against(tile, wish, gap), tile)
        });
        let (thickness, shift) = dice.pick(&[(0.1, 0.0), (0.0, 0.06), (0.06, 0.04)]);
        let halo = (lighten(open.colour, dice.around(110.0)), thickness, shift);
        let question = dice.pick(&[[0; 3], [255; 3], one_ink]);
        let play = (1.0 - size).min(0.3) / 5.0;
        Self {
            cell,
            lines,
            smooth,
            chequer,
            sweep: if dice.chance(0.15) { dice.around(35.0) } else { 0.0 },
            hand: Hand::random(dice, fonts, size / pixel, smooth),
            digits,
            question: dice.against(covered.colour, question, 55.0),
            sizes: (size, dice.between(0.45, 0.92).max(8.0 * pixel)),
            offset: (0.5 + dice.around(play), 0.5 + dice.around(play)),
            halo: (size / pixel > 11.0 && dice.chance(0.2)).then_some(halo),
            flag_letter: dice.chance(0.06).then(|| dice.pick(&['F', 'F', '!'])),
            flag: Mark::flag(dice, covered.colour),
            mine: Mark::mine(dice, open.colour),
            cross: Mark::cross(dice, open.colour),
            covered,
            open,
        }
    }

    pub fn ground(&self, open: bool) -> Colour {
        if open { self.open.colour } else { self.covered.colour }
    }

    pub fn write(&self, canvas: &mut Canvas, symbol: char, ink: Colour) {
        canvas.within(placed(self.offset, (self.sizes.0, self.sizes.0)), |canvas| {
            if let Some((colour, thickness, shift)) = self.halo {
                let shifted = placed((shift, shift), (1.0, 1.0));
                canvas.within(shifted, |canvas| self.hand.write(canvas, symbol, colour, thickness));
            }
            self.hand.write(canvas, symbol, ink, 0.0);
        });
    }

    /// Draws a tile over the unit square.
    pub fn draw(&self, canvas: &mut Canvas, tile: &Drawn) {
        let pixel = 1.0 / self.cell as f32;
        let (surface, colour) = match tile.glyph {
            Glyph::Digit(count) => (&self.open, self.digits[usize::from(count)].1),
            _ if tile.open => (&self.open, self.open.colour),
            _ => (&self.covered, lighten(self.covered.colour, self.sweep * tile.along)),
        };
        let colour = lighten(tile.lit.unwrap_or(colour), if tile.odd { self.chequer } else { 0.0 });
        canvas.smooth = false;
        canvas.fill(&rectangle((0.0, 0.0), (1.0, 1.0), 0.0), self.lines);
        canvas.smooth = self.smooth;
        surface.draw(canvas, colour, pixel);
        let mark = |canvas: &mut Canvas, mark: &Mark| {
            canvas.within(placed(self.offset, (self.sizes.1, self.sizes.1)), |c| mark.draw(c));
        };
        match (tile.glyph, self.flag_letter) {
            (Glyph::Digit(count), _) => {
                self.write(canvas, char::from(b'0' + count), self.digits[usize::from(count)].0);
            }
            (Glyph::Question, _) => self.write(canvas, '?', self.question),
            (Glyph::Flag, Some(letter)) => self.write(canvas, letter, self.question),
            (Glyph::Flag, None) => mark(canvas, &self.flag),
            (Glyph::Mine, _) => mark(canvas, &self.mine),
            (Glyph::Crossed, _) => {
                if tile.odd {
                    mark(canvas, if tile.open { &self.mine } else { &self.flag });
                }
                mark(canvas, &self.cross);
            }
            (Glyph::Blank | Glyph::Other, _) => {}
        }
        canvas.smooth = true;
    }

    /// A faint edge across the unit square, as of a picture behind the board.
    pub fn watermark(&self, canvas: &mut Canvas, dice: &mut Dice, open: bool) {
        let path = line(&[(0.15, dice.between(0.15, 0.85)), (0.85, dice.between(0.15, 0.85))]);
        let colour = lighten(self.ground(open), dice.around(16.0));
        canvas.stroke(&path, colour, dice.between(0.03, 0.25), true);
    }
}

pub(super) struct Drawn {
    pub glyph: Glyph,
    pub open: bool,
    /// Which colour of a chequer it stands on.
    pub odd: bool,
    /// From -1 at the board's top left to 1 at its bottom right.
    pub along: f32,
    /// A colour of its own, under the pointer or an exploded mine.
    pub lit: Option<Colour>,
}
