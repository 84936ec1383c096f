//! One moment of a game as a picture: the counters, the face, the board and the pointer.

use super::sprites::{BAR_ART, Picture, Sprites, UNCHANGED};
use crate::art::{Face, Theme};
use crate::game::{Cell, Cells, Grid, Outcome, Point, Pressed, Tile};
use crate::replay::rerun::Rerun;

const MAX_CELL: usize = 24;
/// Cells shrink to keep the board's longer side within this.
const MAX_BOARD: usize = 1000;
const MARGIN: usize = 10;
const BAR_TOP: usize = 6;
const BOARD_TOP: usize = BAR_ART + 2 * BAR_TOP;
const DIGIT_WIDTH: usize = 14;

pub(super) struct Scene {
    grid: Grid,
    cell_size: usize,
    left: usize,
    sprites: Sprites,
    /// The board as last drawn, and the face of each of its cells.
    board: Picture,
    drawn: Vec<Option<Face>>,
}

impl Scene {
    pub fn new(grid: Grid, theme: Theme) -> Self {
        let [cols, rows] = [grid.width(), grid.height()].map(usize::from);
        let cell_size = (MAX_BOARD / cols.max(rows)).min(MAX_CELL);
        let sprites = Sprites::draw(theme, cell_size);
        let counter = BAR_ART + DIGIT_WIDTH * grid.area().to_string().len().max(3);
        let width = (cols * cell_size + 2 * MARGIN).max(2 * counter + BAR_ART + 2 * MARGIN);
        let height = BOARD_TOP + rows * cell_size + MARGIN;
        let board = Picture { width, pixels: vec![sprites.background; width * height] };
        let left = (width - cols * cell_size) / 2;
        Self { grid, cell_size, left, sprites, board, drawn: vec![None; grid.area()] }
    }

    /// All 256 colours, as red, green and blue.
    pub fn palette(&self) -> Vec<u8> {
        let mut palette = self.sprites.palette.concat();
        palette.resize(3 * 256, 0);
        palette
    }

    pub fn draw(&mut self, rerun: &Rerun, pointer: Option<Point>, timer_ms: u32) -> Picture {
        let (outcome, pressed) = (rerun.field.outcome(), rerun.controller.mouse.pressed());
        let under = rerun.controller.pointer.cell(self.grid);
        let is_pressed = |cell: Cell| match pressed {
            Pressed::Nothing => false,
            Pressed::Cell => under == Some(cell),
            Pressed::Block => under.is_some_and(|under| under.touches(cell)),
        };
        let is_mine = |cell| rerun.field.layout().is_some_and(|layout| layout.is_mine(cell));
        for (cell, drawn) in self.grid.cells().zip(&mut self.drawn) {
            let face = match (outcome, rerun.field.tile(cell)) {
                (None, tile) if tile.can_open() && is_pressed(cell) => Face::Pressed,
                (Some(Outcome::Won), tile) if tile.is_covered() => Face::Flag,
                (Some(Outcome::Lost), Tile::Flagged) if !is_mine(cell) => Face::WrongFlag,
                (Some(Outcome::Lost), tile) if tile.can_open() && is_mine(cell) => Face::Mine,
                (_, tile) => Face::of(tile),
            };
            if drawn.replace(face) != Some(face) {
                let [x, y] = [cell.col, cell.row].map(|place| usize::from(place) * self.cell_size);
                let sprite = &self.sprites.faces[&face.layer()];
                self.board.stamp(sprite, [self.left + x, BOARD_TOP + y], UNCHANGED);
            }
        }
        let mut picture = self.board.clone();
        let (mood, mines_left) = match (outcome, pressed) {
            (Some(Outcome::Won), _) => ("face-won", 0),
            (Some(Outcome::Lost), _) => ("face-lost", rerun.field.mines_left()),
            (None, Pressed::Nothing) => ("face-calm", rerun.field.mines_left()),
            (None, _) => ("face-tense", rerun.field.mines_left()),
        };
        self.draw_bar(&mut picture, mines_left, mood, timer_ms / 1000);
        if let Some(Point { x, y }) = pointer.filter(|point| point.cell(self.grid).is_some()) {
            let [x, y] = [x, y].map(|place| (place * self.cell_size as f32) as usize);
            picture.stamp(&self.sprites.pointer, [self.left + x, BOARD_TOP + y], UNCHANGED);
        }
        picture
    }

    fn draw_bar(&self, picture: &mut Picture, mines_left: i64, mood: &str, seconds: u32) {
        let width = picture.width;
        let mut stamp = |id: &str, left: usize| {
            picture.stamp(&self.sprites.bar[id], [left, BAR_TOP], self.sprites.background);
        };
        stamp(mood, (width - BAR_ART) / 2);
        let time = seconds.min(999_999).to_string();
        let time_left = width - MARGIN - BAR_ART + 4 - DIGIT_WIDTH * time.len().max(3);
        for (icon, text, left) in
            [("icon-flag", mines_left.to_string(), MARGIN - 6), ("icon-clock", time, time_left)]
        {
            stamp(icon, left);
            for (place, glyph) in text.chars().enumerate() {
                let id =
                    if glyph == '-' { "numeral-minus".into() } else { format!("numeral-{glyph}") };
                stamp(&id, left + BAR_ART * 2 / 3 + place * DIGIT_WIDTH);
            }
        }
    }
}
