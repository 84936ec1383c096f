//! What each cell looks like, in the form that the shader reads, and which parts have changed.

use std::ops::Range;

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::BoardSystems;
use crate::art::Face;
use crate::ecs::{Game, GameStarted};
use crate::game::{Cell, Grid, Spec};

pub(super) fn plugin(app: &mut App) {
    let canvas = Canvas::new(Spec::BEGINNER.grid(), &mut app.world_mut().resource_mut());
    app.insert_resource(canvas)
        .add_systems(Update, clear.run_if(on_message::<GameStarted>).in_set(BoardSystems::Clear));
}

/// Changes are tracked, and sent to the graphics card, in bands of this many rows.
const BAND: u16 = 16;
/// No animation of a cell lasts longer.
const ANIMATION_MS: u32 = 600;

/// A chance of a mine, rounded for display but never to certainty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::window) struct Chance(u8);

impl Chance {
    pub const NONE: Self = Self(0);

    pub fn of(chance: f64) -> Self {
        Self(match chance * 100.0 {
            _ if chance <= 0.0 => 1,
            _ if chance >= 1.0 => 103,
            percent => (percent.round() as u8) + 2,
        })
    }
}

/// The face, the chance, two spare bytes, and the time at which the cell's animation starts.
pub(super) type Texel = [u8; 8];

pub(super) struct Patch {
    pub rows: Range<u16>,
    pub cols: Range<u16>,
    pub texels: Vec<Texel>,
}

#[derive(Resource)]
pub(in crate::window) struct Canvas {
    pub(super) image: Handle<Image>,
    /// The time at which the last animation ends, and at which the winner's wave set out.
    pub(super) animated_until: u32,
    pub(super) cheered: Option<u32>,
    grid: Grid,
    texels: Vec<Texel>,
    /// The columns that have changed in each band.
    changed: Vec<Option<Range<u16>>>,
}

impl Canvas {
    /// All zeros is a covered board, so nothing has to be sent for a new game.
    fn new(grid: Grid, images: &mut Assets<Image>) -> Self {
        let size = Extent3d {
            width: grid.width().into(),
            height: grid.height().into(),
            depth_or_array_layers: 1,
        };
        let image = Image::new_uninit(
            size,
            TextureDimension::D2,
            TextureFormat::Rg32Uint,
            RenderAssetUsages::RENDER_WORLD,
        );
        Self {
            image: images.add(image),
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
    pub fn paint(&mut self, cell: Cell, face: Face) {
        self.texel(cell)[0] = face.layer();
    }

    /// An open cell then loses its tint, and a mine flashes.
    #[inline]
    pub(super) fn animate(&mut self, cell: Cell, start_ms: u32) {
        self.texel(cell)[4..].copy_from_slice(&start_ms.to_le_bytes());
        self.animated_until = self.animated_until.max(start_ms.saturating_add(ANIMATION_MS));
    }

    /// Every cell's chance, in reading order.
    pub fn show_chances(&mut self, chances: impl Iterator<Item = Chance>) {
        for (index, chance) in chances.enumerate().take(self.grid.area()) {
            if self.texels[index][1] != chance.0 {
                self.texel(self.grid.cell(index))[1] = chance.0;
            }
        }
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

fn clear(mut canvas: ResMut<Canvas>, mut images: ResMut<Assets<Image>>, game: Res<Game>) {
    *canvas = Canvas::new(game.spec.grid(), &mut images);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chance_is_shown_as_certain_only_when_it_is() {
        let codes =
            [0.0, 1e-12, 0.0023, 0.5, 0.9977, 1.0 - 1e-12, 1.0].map(|chance| Chance::of(chance).0);
        assert_eq!(codes, [1, 2, 2, 52, 102, 102, 103]);
    }

    #[test]
    fn the_patches_rebuild_the_canvas() {
        let grid = Grid::new(37, 50).unwrap();
        let mut canvas = Canvas::new(grid, &mut Assets::default());
        let mut copy = canvas.texels.clone();
        for step in 1..40 {
            for index in (step..grid.area()).step_by(step * 53) {
                canvas.paint(grid.cell(index), Face::Open(step as u8 % 9));
            }
            for Patch { rows, cols, texels } in canvas.take_patches() {
                let cells = rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
                cells.zip(texels).for_each(|(cell, texel)| copy[grid.index(cell)] = texel);
            }
            assert!(copy == canvas.texels && canvas.take_patches().is_empty());
        }
    }
}
