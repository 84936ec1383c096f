//! Finds a board in a picture and reads its tiles, in any skin.
//!
//! `finder` proposes grids from the edges alone, `network` names the glyph on each tile, and
//! `classify` lets the tiles and the rules correct one another.

mod annotate;
mod appearance;
mod blanks;
mod classify;
mod contradictions;
mod finder;
mod gradients;
mod grid_candidates;
mod lattice;
pub(crate) mod network;
pub(crate) mod patch;
mod reading;
mod scores;
mod taught;
#[cfg(test)]
mod tests;
mod uneven_cells;

use std::rc::Rc;

use super::picture::{Picture, Rect};
use crate::game::{Cell, Grid};
use crate::text::{Problem, problem};
pub(crate) use annotate::annotate;
use appearance::{Appearance, AppearanceCache, quantile};
use gradients::Gradients;
pub(crate) use lattice::Lattice;
use network::{Glyph, likeliest};
pub(crate) use reading::{Reading, Seen};
use scores::Scores;
pub(crate) use taught::{TaughtTiles, TileLabel};

const MOST_CANDIDATES: usize = 6;
const MOST_COMPARED: usize = 500;
/// A prime, which visits the cells of any board in a scattered order.
const STRIDE: usize = 7919;
const SMALLEST_PICTURE: u32 = 24;
const SMALLEST_CELL: u32 = 6;
/// How much more a number counts than a blank tile, when choosing between grids.
const NUMBER_WEIGHT: f32 = 4.0;

/// What the user says about the board's place.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hints {
    pub area: Option<Rect>,
    pub size: Option<Grid>,
}

#[derive(Default)]
pub(crate) struct Reader {
    pub taught: TaughtTiles,
    cache: AppearanceCache,
}

impl Reader {
    pub fn new(taught: TaughtTiles) -> Self {
        Self { taught, cache: AppearanceCache::default() }
    }

    /// Reads the grid in the picture that looks most like a game.
    pub fn find(&mut self, picture: &Picture, hints: Hints) -> Result<Reading, Problem> {
        hints.check(picture)?;
        match hints {
            Hints { area: Some(area), size: Some(size) } => {
                Ok(self.read(picture, Lattice::filling(area, size)))
            }
            Hints { area: Some(area), size: None } => {
                let found = self.search(&area.cut(picture), None)?;
                Ok(Reading { lattice: found.lattice.moved([area.x, area.y]), ..found })
            }
            Hints { area: None, size } => self.search(picture, size),
        }
    }

    fn search(&mut self, picture: &Picture, size: Option<Grid>) -> Result<Reading, Problem> {
        if picture.width().min(picture.height()) < SMALLEST_PICTURE {
            return Err(problem!("read-no-board"));
        }
        let gradients = Gradients::of(picture);
        let (mut best, mut to_beat) = (None::<Reading>, 0.0);
        for scores in finder::grids(&gradients, size).into_iter().take(MOST_CANDIDATES) {
            let Some(lattice) = scores.lattice() else { continue };
            let is_settled = |best: &Reading| {
                let shared = best.lattice.area().intersect(lattice.area());
                best.doubt.is_none() && shared.area() * 2 > lattice.area().area()
            };
            if scores.total * NUMBER_WEIGHT <= to_beat || best.as_ref().is_some_and(is_settled) {
                continue;
            }
            let lattice = if size.is_some() { Some(lattice) } else { self.trim(picture, scores) };
            let Some(lattice) = lattice else { continue };
            let reading = self.read(picture, uneven_cells::refit(&gradients, lattice));
            if plausibility(&reading) > to_beat {
                (to_beat, best) = (plausibility(&reading), Some(reading));
            }
        }
        best.ok_or_else(|| problem!("read-no-board"))
    }

    /// Reads a board whose place is known.
    pub fn read(&mut self, picture: &Picture, lattice: Lattice) -> Reading {
        let (seen, doubt) = classify::classify(lattice.grid, &self.appearances(picture, lattice));
        Reading { lattice, seen, doubt }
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
        let appearances =
            self.cache.appearances(picture, &[lattice.cell(label.cell)], &self.taught);
        self.taught.add(label.seen, appearances[0].patch.clone());
        self.cache = AppearanceCache::default();
        Ok(())
    }

    fn appearances(&mut self, picture: &Picture, lattice: Lattice) -> Vec<Rc<Appearance>> {
        let areas: Vec<_> = lattice.grid.cells().map(|cell| lattice.cell(cell)).collect();
        self.cache.appearances(picture, &areas, &self.taught)
    }

    /// Drops the outer rows and columns whose lines misled: a frame, a toolbar or text.
    fn trim(&mut self, picture: &Picture, mut scores: Scores) -> Option<Lattice> {
        let lattice = scores.lattice()?;
        let (appearances, grid) = (self.appearances(picture, lattice), lattice.grid);
        // A piece of a frame is repeated only along its own row or column; a tile is everywhere.
        let distances = |index: usize| {
            let (cell, appearances) = (grid.cell(index), &appearances);
            let others = (0..appearances.len().min(MOST_COMPARED))
                .map(move |n| (index + n * STRIDE) % appearances.len());
            let is_apart = move |&other: &usize| {
                grid.cell(other).row != cell.row && grid.cell(other).col != cell.col
            };
            others.filter(is_apart).map(move |other| {
                appearances[other].without_glyph.distance(&appearances[index].without_glyph)
            })
        };
        let nearest =
            |n: usize| distances(n * STRIDE % appearances.len()).fold(f32::INFINITY, f32::min);
        let alike = 5.0 + 2.0 * quantile((0..15).map(nearest), 0.5);
        scores.revise(|index, is_boxed| {
            let is_familiar = distances(index).any(|distance| distance < alike);
            match likeliest(&appearances[index].chances).0 {
                Glyph::Digit(1..) | Glyph::Flag if classify::is_sure(&appearances[index]) => {
                    is_familiar.then_some(true)
                }
                Glyph::Other if !is_boxed => Some(false),
                _ => (!is_familiar).then_some(false),
            }
        });
        scores.best_rectangle().filter(Scores::could_be_a_board)?.lattice()
    }
}

impl Hints {
    fn check(self, picture: &Picture) -> Result<(), Problem> {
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

/// How much a reading looks like a game, rather than a table, a calendar or a keyboard.
fn plausibility(reading: &Reading) -> f32 {
    let worth = |seen: &Seen| match seen {
        Seen::Open(1..) => NUMBER_WEIGHT,
        Seen::Clutter => -2.0,
        _ => 1.0,
    };
    let doubts = reading.doubt.as_ref().map_or(0, |doubt| doubt.cells().len());
    let total = reading.seen.iter().map(worth).sum::<f32>() - 2.0 * doubts as f32;
    let Rect { width, height, .. } = reading.lattice.cell(Cell::default());
    let squareness = (width.min(height) as f32 + 1.0) / width.max(height) as f32;
    total * squareness.min(1.0).powi(4) * if doubts > 0 { 0.7 } else { 1.0 }
}
