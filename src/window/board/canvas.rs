//! What each cell looks like, in the form that the shader reads, and which parts have changed.

use std::ops::Range;

use bevy::prelude::*;

use crate::art::Face;
use crate::ecs::aids::chances::Chance;
use crate::game::{Cell, Grid};

/// Changes are tracked, and sent to the graphics card, in bands of this many rows.
const BAND: u16 = 16;
/// No animation of a cell lasts longer.
const ANIMATION_MS: u32 = 600;

/// The face, the chance, two spare bytes, and the time at which the cell's animation starts.
pub(super) type Texel = [u8; 8];

pub(super) struct Patch {
    pub rows: Range<u16>,
    pub cols: Range<u16>,
    pub texels: Vec<Texel>,
}

#[derive(Resource)]
pub(in crate::window) struct Canvas {
    /// The time at which the last animation ends, and at which the winner's wave set out.
    pub(super) animated_until: u32,
    pub(super) cheered: Option<u32>,
    has_chances: bool,
    grid: Grid,
    texels: Vec<Texel>,
    /// The columns that have changed in each band.
    changed: Vec<Option<Range<u16>>>,
}

impl Canvas {
    /// All zeros is a covered board, so nothing has to be sent for a new game.
    pub(super) fn new(grid: Grid) -> Self {
        Self {
            has_chances: false,
            animated_until: 0,
            cheered: None,
            grid,
            texels: vec![[0; 8]; grid.area()],
            changed: vec![None; grid.height().div_ceil(BAND).into()],
        }
    }

    #[inline]
    fn texel(&mut self, cell: Cell) -> &mut Texel {
        let cols = self.changed[usize::from(cell.row / BAND)].get_or_insert(cell.col..cell.col);
        *cols = cols.start.min(cell.col)..cols.end.max(cell.col + 1);
        &mut self.texels[self.grid.index(cell)]
    }

    #[inline]
    pub(super) fn paint(&mut self, cell: Cell, face: Face) {
        self.texel(cell)[0] = face.layer();
    }

    /// An open cell then loses its tint, and a mine flashes.
    #[inline]
    pub(super) fn animate(&mut self, cell: Cell, start_ms: u32) {
        self.texel(cell)[4..].copy_from_slice(&start_ms.to_le_bytes());
        self.animated_until = self.animated_until.max(start_ms.saturating_add(ANIMATION_MS));
    }

    /// Every cell's chance in reading order, or none at all.
    pub(super) fn show_chances(&mut self, chances: &[Chance]) {
        let had_chances = std::mem::replace(&mut self.has_chances, !chances.is_empty());
        if !had_chances && chances.is_empty() {
            return;
        }
        let band_area = usize::from(self.grid.width()) * usize::from(BAND);
        let mut chances = chances.iter().copied();
        for (texels, changed) in self.texels.chunks_mut(band_area).zip(&mut self.changed) {
            let mut differs = false;
            for texel in texels {
                let Chance(chance) = chances.next().unwrap_or_default();
                differs |= std::mem::replace(&mut texel[1], chance) != chance;
            }
            if differs {
                *changed = Some(0..self.grid.width());
            }
        }
    }

    #[cfg(test)]
    pub fn shows(&self, cell: Cell, face: Face) -> bool {
        self.texels[self.grid.index(cell)][0] == face.layer()
    }

    pub(super) fn take_patches(&mut self) -> Vec<Patch> {
        let (grid, texels) = (self.grid, &self.texels);
        let patch = |(band, cols): (u16, &mut Option<Range<u16>>)| {
            let (rows, cols) = (band * BAND..grid.height().min((band + 1) * BAND), cols.take()?);
            let lines = rows
                .clone()
                .map(|row| &texels[grid.index(Cell::new(row, cols.start))..][..cols.len()]);
            Some(Patch { texels: lines.collect::<Vec<_>>().concat(), rows, cols })
        };
        (0..).zip(&mut self.changed).filter_map(patch).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_patches_rebuild_the_canvas() {
        let grid = Grid::new(37, 50).unwrap();
        let mut canvas = Canvas::new(grid);
        let mut copy = canvas.texels.clone();
        for step in 1..40 {
            for index in (step..grid.area()).step_by(step * 53) {
                canvas.paint(grid.cell(index), Face::Open(step as u8 % 9));
            }
            let chance = |index: usize| Chance((index / (step * 20) % 3) as u8);
            let chances: Vec<_> = (0..grid.area()).map(chance).filter(|_| step % 4 > 1).collect();
            canvas.show_chances(&chances);
            let shown = canvas.texels.iter().map(|texel| texel[1]);
            assert!(shown.eq((0..grid.area()).map(|at| chances.get(at).map_or(0, |it| it.0))));
            for Patch { rows, cols, texels } in canvas.take_patches() {
                let cells = rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
                cells.zip(texels).for_each(|(cell, texel)| copy[grid.index(cell)] = texel);
            }
            assert!(copy == canvas.texels && canvas.take_patches().is_empty());
        }
    }
}
