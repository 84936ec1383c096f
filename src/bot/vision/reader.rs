//! Tries the grids that a picture seems to hold, and keeps the one that reads most like a game.

use super::appearance::{AppearanceCache, quantile};
use super::extent::Extent;
use super::finder::{self, MOST_CELLS, Search};
use super::gradients::Gradients;
use super::lattice::Lattice;
use super::network::Glyph;
use super::patch::Patch;
use super::reading::{Border, Borders, Reading, Seen};
use super::scores::Scores;
use super::taught::{TaughtTiles, TileLabel};
use super::{centring, classify, outer_lines, uneven_cells};
use crate::bot::picture::{Picture, Rect, halved};
use crate::game::{Cell, Grid, Side};
use crate::text::{Problem, problem};

const MOST_CANDIDATES: usize = 6;
/// The most pairs of tiles that are compared to trim a grid, and the most for one tile.
const MOST_PAIRS: usize = 2_000_000;
const MOST_COMPARED: usize = 500;
/// A prime, which visits the cells of any board in a scattered order.
const STRIDE: usize = 7919;
const SMALLEST_PICTURE: u32 = 24;
/// A larger picture is searched at half its size. This is enough for a 5K screen.
const MOST_PIXELS: u64 = 16_000_000;
const SMALLEST_CELL: u32 = 6;
/// How much more a number counts than a blank tile, when choosing between grids.
const NUMBER_WEIGHT: f32 = 4.0;
/// The most that a [texture](is_a_texture) counts: less than a Beginner board.
const TEXTURE_WEIGHT: f32 = 60.0;

/// What is known of the board beforehand.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hints {
    pub area: Option<Rect>,
    pub size: Option<Grid>,
    /// All of it is in sight, with nothing over it, as the bot makes sure.
    pub is_in_full_view: bool,
}

#[derive(Default)]
pub(crate) struct Reader {
    cache: AppearanceCache,
}

impl Reader {
    pub fn new(taught: TaughtTiles) -> Self {
        Self { cache: AppearanceCache::new(taught) }
    }

    pub fn taught(&self) -> &TaughtTiles {
        &self.cache.taught
    }

    /// Reads the grid in the picture that looks most like a game.
    pub fn find(&mut self, picture: &Picture, hints: Hints) -> Result<Reading, Problem> {
        hints.check(picture)?;
        self.cache.start_picture();
        let lattice = match (hints.area, hints.size) {
            (None, _) => return self.search(picture, hints),
            (Some(area), Some(size)) => Lattice::filling(area, size),
            (Some(area), None) => {
                self.search(&area.cut(picture), hints)?.lattice.moved([area.x, area.y])
            }
        };
        Ok(self.read_at(picture, lattice, hints))
    }

    /// Reads a board whose place is known.
    pub fn read_at(&mut self, picture: &Picture, lattice: Lattice, hints: Hints) -> Reading {
        self.cache.start_picture();
        let borders = (!hints.is_in_full_view)
            .then(|| Extent::new(picture, &mut self.cache).borders(lattice));
        self.classify(picture, lattice, borders)
    }

    /// Without `borders`, the board is in full view.
    fn classify(
        &mut self,
        picture: &Picture,
        lattice: Lattice,
        borders: Option<Borders>,
    ) -> Reading {
        let tiles = self.cache.of_lattice(picture, lattice);
        match borders {
            Some(borders) => classify::any_picture(lattice, &tiles, borders),
            None => classify::whole_board(lattice, &tiles),
        }
    }

    fn search(&mut self, picture: &Picture, hints: Hints) -> Result<Reading, Problem> {
        if picture.width().min(picture.height()) < SMALLEST_PICTURE {
            return Err(problem!("read-no-board"));
        }
        if Rect::of(picture).area() > MOST_PIXELS {
            let found = self.search(&halved(picture), hints)?;
            return Ok(Reading { lattice: found.lattice.doubled(), ..found });
        }
        let gradients = Gradients::of(picture);
        let (mut best, mut cells_read) = (None::<Reading>, 0);
        for search in [Search::Quick, Search::StrongLines, Search::Full, Search::WithShifts] {
            let strong = (search == Search::StrongLines)
                .then(|| gradients.each_ref().map(Gradients::strong));
            let gradients = strong.as_ref().unwrap_or(&gradients);
            let found = self.best_of(picture, gradients, hints, search, &mut cells_read);
            // A board with faint lines too is found only in part.
            let found = found.filter(|found| strong.is_none() || is_framed_game(found));
            best = found
                .into_iter()
                .chain(best)
                .max_by(|a, b| plausibility(a).total_cmp(&plausibility(b)));
            let is_enough = |best: &Reading| match search {
                Search::Quick => best.doubt.is_none() && is_surely_a_game(best),
                Search::StrongLines => false,
                Search::Full | Search::WithShifts => best.doubt.is_none(),
            };
            if best.as_ref().is_some_and(is_enough) {
                break;
            }
        }
        best.ok_or_else(|| problem!("read-no-board"))
    }

    /// `cells_read` counts towards the bound on work.
    fn best_of(
        &mut self,
        picture: &Picture,
        gradients: &[Gradients; 2],
        hints: Hints,
        search: Search,
        cells_read: &mut usize,
    ) -> Option<Reading> {
        let (mut best, mut to_beat) = (None::<Reading>, 0.0);
        for scores in finder::grids(gradients, hints.size, search).into_iter().take(MOST_CANDIDATES)
        {
            let Some(lattice) = scores.lattice().filter(|_| *cells_read < MOST_CELLS / 2) else {
                continue;
            };
            let is_settled = |best: &Reading| {
                let shared = best.lattice.area().intersect(lattice.area());
                best.is_clear() && shared.area() * 2 > lattice.area().area()
            };
            if scores.total * NUMBER_WEIGHT <= to_beat || best.as_ref().is_some_and(is_settled) {
                continue;
            }
            *cells_read += lattice.grid.area();
            let lattice =
                if hints.size.is_some() { Some(lattice) } else { self.trim(picture, scores) };
            let Some(lattice) = lattice.map(|even| uneven_cells::refit(gradients, even)) else {
                continue;
            };
            let mut extent = Extent::new(picture, &mut self.cache);
            let (lattice, borders) = match hints.size {
                Some(_) => (lattice, extent.borders(lattice)),
                None => extent.fit(lattice),
            };
            let reading = self.read_found(picture, lattice, borders, hints);
            if plausibility(&reading) > to_beat && !is_a_stray_pattern(picture, &reading) {
                (to_beat, best) = (plausibility(&reading), Some(reading));
            }
        }
        best
    }

    /// Reads a lattice that the search found, which may lie a little off or have a row too many.
    fn read_found(
        &mut self,
        picture: &Picture,
        lattice: Lattice,
        borders: Borders,
        hints: Hints,
    ) -> Reading {
        let borders = Some(borders).filter(|_| !hints.is_in_full_view);
        let mut reading = self.classify(picture, lattice, borders);
        if !reading.is_clear()
            && let Some(centred) = centring::centred(picture, &mut self.cache, lattice)
        {
            let second = self.classify(picture, centred, borders);
            if plausibility(&second) > plausibility(&reading) {
                reading = second;
            }
        }
        for side in Side::ALL.into_iter().filter(|_| hints.size.is_none()) {
            let Some(inner) = outer_lines::without_doubtful(picture, &reading, side) else {
                continue;
            };
            // They may be the frame as well as cells, so nothing is known of that side.
            let mut borders = reading.borders;
            borders[side as usize] = Border::Unseen;
            let second = self.classify(picture, inner, Some(borders));
            let is_needed = second.borders[side as usize] == Border::Cut && reading.is_clear();
            if second.doubt.is_none() && !is_needed {
                reading = second;
            }
        }
        reading
    }

    pub fn teach(
        &mut self,
        picture: &Picture,
        lattice: Lattice,
        label: TileLabel,
    ) -> Result<(), Problem> {
        let (Cell { row, col }, grid) = (label.cell, lattice.grid);
        if !grid.contains(label.cell) {
            let (width, height) = (grid.width(), grid.height());
            return Err(problem!(
                "read-lesson-outside",
                row = row,
                col = col,
                width = width,
                height = height
            ));
        }
        self.cache.teach(label.seen, Patch::cut(picture, lattice.cell(label.cell)));
        Ok(())
    }

    /// Drops the outer rows and columns whose lines misled: a frame, a toolbar or text.
    fn trim(&mut self, picture: &Picture, mut scores: Scores) -> Option<Lattice> {
        let lattice = scores.lattice()?;
        let (tiles, grid) = (self.cache.of_lattice(picture, lattice), lattice.grid);
        let compared = tiles.len().min(MOST_COMPARED).min(MOST_PAIRS / tiles.len());
        // A piece of a frame is repeated only along its own row or column; a tile is everywhere.
        let distances = |index: usize| {
            let (cell, tiles) = (grid.cell(index), &tiles);
            let others = (0..compared).map(move |n| (index + n * STRIDE) % tiles.len());
            let is_apart = move |&other: &usize| {
                grid.cell(other).row != cell.row && grid.cell(other).col != cell.col
            };
            others.filter(is_apart).map(move |other| tiles[other].distance(&tiles[index]))
        };
        let nearest = |n: usize| distances(n * STRIDE % tiles.len()).fold(f32::INFINITY, f32::min);
        let alike = 5.0 + 2.0 * quantile((0..15).map(nearest), 0.5);
        let recurs = |index: usize| {
            let others = (1..compared.min(32)).map(|n| &tiles[(index + n * STRIDE) % tiles.len()]);
            others.filter(|other| other.resembles(&tiles[index])).count() >= 4
        };
        scores.revise(|index, is_boxed| {
            let is_familiar = distances(index).any(|distance| distance < alike);
            match tiles[index].glyph {
                Glyph::Digit(1..) | Glyph::Flag if tiles[index].is_sure => {
                    is_familiar.then_some(true)
                }
                Glyph::Other if !is_boxed && !recurs(index) => Some(false),
                _ => (!is_familiar).then_some(false),
            }
        });
        scores.best_rectangle().filter(Scores::could_be_a_board)?.lattice()
    }
}

impl Hints {
    fn check(self, picture: &Picture) -> Result<(), Problem> {
        if self.size.is_some_and(|size| size.area() > MOST_CELLS) {
            return Err(problem!("read-too-many-cells", limit = MOST_CELLS));
        }
        let (Some(area), (width, height)) = (self.area, picture.dimensions()) else {
            return Ok(());
        };
        if area.intersect(Rect::of(picture)) != area {
            let area = area.to_string();
            return Err(problem!("read-area-outside", area = area, width = width, height = height));
        }
        let fits = |length, cells: u16| length >= SMALLEST_CELL * u32::from(cells);
        match self
            .size
            .is_none_or(|size| fits(area.width, size.width()) && fits(area.height, size.height()))
        {
            true => Ok(()),
            false => Err(problem!("read-cells-too-small", limit = SMALLEST_CELL)),
        }
    }
}

/// Whether it has enough numbers that fit the rules, and so little hidden that no other fit of the
/// grid could do much better.
fn is_surely_a_game(reading: &Reading) -> bool {
    let numbers = reading.cells(|seen| matches!(seen, Seen::Open(1..))).len();
    numbers >= 8 && reading.cells(|seen| seen == Seen::Hidden).len() <= 1
}

fn is_framed_game(reading: &Reading) -> bool {
    reading.doubt.is_none() && is_surely_a_game(reading) && walls(reading) >= 2
}

fn walls(reading: &Reading) -> usize {
    reading.borders.iter().filter(|&&border| border == Border::Wall).count()
}

/// Whether it has hardly a number and no frame, as squared paper or an empty spreadsheet.
fn is_a_texture(reading: &Reading) -> bool {
    reading.cells(|seen| matches!(seen, Seen::Open(1..))).len() < 3 && walls(reading) <= 1
}

/// Whether it is a texture, or a scrap of a board, somewhere in the picture: it has no whole frame, and
/// does not fill the picture as a crop would.
fn is_a_stray_pattern(picture: &Picture, reading: &Reading) -> bool {
    let is_narrow = reading.grid().width().min(reading.grid().height()) < 5;
    (is_a_texture(reading) || is_narrow && walls(reading) < 4)
        && reading.lattice.area().area() * 3 < Rect::of(picture).area()
}

/// How much a reading looks like a game, rather than a table, a calendar or a keyboard.
fn plausibility(reading: &Reading) -> f32 {
    let worth = |seen: &Seen| match seen {
        Seen::Open(1..) => NUMBER_WEIGHT,
        Seen::Hidden => -2.0,
        _ => 1.0,
    };
    let doubts = reading.doubt.as_ref().map_or(0, |doubt| doubt.cells().len());
    // The walls only break ties between two fits of one board.
    let total = reading.seen.iter().map(worth).sum::<f32>() - 2.0 * doubts as f32
        + 0.1 * walls(reading) as f32;
    // A larger one still counts a little more, so that a crop of covered cells is read whole.
    let total = match is_a_texture(reading) && total > TEXTURE_WEIGHT {
        true => TEXTURE_WEIGHT + (total / TEXTURE_WEIGHT).ln(),
        false => total,
    };
    let Rect { width, height, .. } = reading.lattice.cell(Cell::default());
    let squareness = (width.min(height) as f32 + 1.0) / width.max(height) as f32;
    total * squareness.min(1.0).powi(4) * if doubts > 0 { 0.7 } else { 1.0 }
}
