//! Draws one slide of a proof: its numbers, its groups, and what follows from them.

use bevy_egui::egui::{Align2, Color32, Mesh, Rect, Shape, Stroke, Vec2, vec2};
use rustc_hash::FxHashSet;

use super::symbol;
use crate::art::Face;
use crate::ecs::aids::pages::Tone;
use crate::ecs::board::cells::BoardReader;
use crate::game::{Cell, Tile};
use crate::solver::proof::{Group, Slide};
use crate::window::ui::context::{ink, rectangle};
use crate::window::ui::pen::Pen;

/// With more cells than this around the slide, the ones between its own are not faded.
const MOST_FADED: usize = 2000;
/// A label is tried beside so many of its group's cells.
const MOST_TRIED: usize = 12;
/// Cells smaller than this have no room for a group's shape.
const SMALLEST_WITH_SHAPE: f32 = 14.0;

/// Places the slide's cells, which may lie past an open edge of the board.
#[derive(Clone, Copy)]
struct Places {
    first: Rect,
    origin: Cell,
}

impl Places {
    fn rect(self, cell: Cell) -> Rect {
        let steps = |cell: Cell| vec2(cell.col.into(), cell.row.into());
        self.first.translate((steps(cell) - steps(self.origin)) * self.first.width())
    }

    fn tile(self, board: &BoardReader, cell: Cell) -> Tile {
        let inner =
            cell.row.checked_sub(self.origin.row).zip(cell.col.checked_sub(self.origin.col));
        let inner =
            inner.map(|(row, col)| Cell::new(row, col)).filter(|&cell| board.contains(cell));
        inner.map_or(Tile::Covered, |cell| board.tile(cell))
    }
}

pub(super) fn draw(
    pen: &mut Pen,
    board: &BoardReader,
    slide: &Slide,
    goal: Cell,
    origin: Cell,
    fades: bool,
) {
    let places = Places { first: rectangle(pen.viewport.cell_rect(Cell::new(0, 0))), origin };
    let (painter, palette, side) = (pen.painter(), pen.cx.palette(), places.first.width());
    // Autoplay leaves a slide up while it plays the moves.
    let covered = |cells: &[Cell]| {
        let cells = cells.iter().filter(|&&cell| places.tile(board, cell).is_covered());
        let rects = cells.map(|&cell| (places.rect(cell), places.tile(board, cell)));
        rects.filter(|(rect, _)| painter.clip_rect().intersects(*rect)).collect::<Vec<_>>()
    };
    if fades {
        // A reader checks a number against all that is around it.
        let around = slide.clues.iter().flat_map(|clue| block_around(clue.cell, 1));
        fade_the_rest(pen, places, slide.cells().chain([goal]).chain(around).collect());
    }
    slide.groups.iter().for_each(|group| shade(pen, places, group));
    for clue in &slide.clues {
        let stroke = Stroke::new((side / 11.0).clamp(1.8, 4.5), symbol::colour(palette, clue.key));
        let middle = places.rect(clue.cell).center();
        painter.add(symbol::shape(clue.key, middle, side * 0.9, Color32::TRANSPARENT, stroke));
    }
    for (rect, _) in covered(&slide.known_safe) {
        pen.mark(rect.shrink(side * 0.24), Tone::Safe);
    }
    for (rect, _) in covered(&slide.known_mines).into_iter().filter(|it| it.1 != Tile::Flagged) {
        pen.cx.picture(&painter, "flag", rect.center(), side.floor(), Color32::WHITE);
    }
    for (cells, tone) in [(&slide.supposed_mines, Tone::Mine), (&slide.supposed_safe, Tone::Safe)] {
        covered(cells).into_iter().for_each(|(rect, _)| suppose(pen, rect, tone));
    }
    for (cells, tone) in [(&slide.mined, Tone::Mine), (&slide.safe, Tone::Safe)] {
        covered(cells).into_iter().for_each(|(rect, _)| pen.mark(rect.shrink(side * 0.14), tone));
    }
    for (rect, _) in covered(&[goal]).into_iter().filter(|_| !slide.settles(goal)) {
        dashed_outline(pen, rect.shrink(side * 0.18), ink(palette.text));
    }
    if let Some(rect) = slide.broken.map(|cell| places.rect(cell).shrink(side * 0.1)) {
        let stroke = Stroke::new((side / 14.0).max(1.5), pen.colour(Tone::Mine));
        painter.line_segment([rect.left_top(), rect.right_bottom()], stroke);
        painter.line_segment([rect.right_top(), rect.left_bottom()], stroke);
    }
    // The mine that lost the game must not vanish under its own proof.
    for rect in board.exploded().map(|cell| places.rect(cell).shrink(side * 0.08)) {
        for part in Face::Exploded.parts() {
            pen.cx.picture(&painter, &part, rect.center(), rect.width().floor(), Color32::WHITE);
        }
    }
    let marked = slide.cells().chain([goal]).chain(board.exploded()).map(|cell| places.rect(cell));
    let mut keep_clear = marked.filter(|rect| painter.clip_rect().intersects(*rect)).collect();
    slide.groups.iter().for_each(|group| label(pen, board, places, &mut keep_clear, group));
}

fn block_around(cell: Cell, reach: u16) -> impl Iterator<Item = Cell> {
    let near = move |line: u16| line.saturating_sub(reach)..=line + reach;
    near(cell.row).flat_map(move |row| near(cell.col).map(move |col| Cell::new(row, col)))
}

fn fade_the_rest(pen: &mut Pen, places: Places, cells: FxHashSet<Cell>) {
    let (painter, veil) = (pen.painter(), ink(pen.cx.palette().background).gamma_multiply(0.5));
    let board = rectangle(pen.viewport.board_rect());
    let span = |of: fn(&Cell) -> u16| {
        cells.iter().map(of).min().unwrap_or(0)..=cells.iter().map(of).max().unwrap_or(0)
    };
    let (rows, cols) = (span(|cell| cell.row), span(|cell| cell.col));
    let inner = places.rect(Cell::new(*rows.start(), *cols.start()))
        | places.rect(Cell::new(*rows.end(), *cols.end()));
    let middle = Rect::from_x_y_ranges(board.x_range(), inner.y_range());
    let around = [
        board.with_max_y(inner.top()),
        board.with_min_y(inner.bottom()),
        middle.with_max_x(inner.left()),
        middle.with_min_x(inner.right()),
    ];
    let between = (rows.len() * cols.len() <= MOST_FADED)
        .then(|| rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col))));
    let between = between.into_iter().flatten().filter(|cell| !cells.contains(cell));
    // One mesh has no seams between its rectangles.
    let mut mesh = Mesh::default();
    let rects = around.into_iter().chain(between.map(|cell| places.rect(cell)));
    rects
        .map(|rect| rect.intersect(board))
        .filter(Rect::is_positive)
        .for_each(|rect| mesh.add_colored_rect(rect, veil));
    painter.add(mesh);
}

/// Tints the group's cells, puts its shape in a corner of each, and draws one line round them all.
fn shade(pen: &mut Pen, places: Places, group: &Group) {
    let (painter, palette, side) = (pen.painter(), pen.cx.palette(), places.first.width());
    let (colour, width) = (symbol::colour(palette, group.key), (side / 12.0).clamp(1.5, 4.0));
    let cells: FxHashSet<_> = group.cells.iter().copied().collect();
    for &cell in &group.cells {
        let rect = places.rect(cell);
        if !painter.clip_rect().intersects(rect) {
            continue;
        }
        painter.rect_filled(rect, 0, ink(palette.panel).lerp_to_gamma(colour, 0.36));
        let inner = rect.shrink(width);
        let edges = [
            ((-1, 0), rect.with_max_y(inner.top())),
            ((1, 0), rect.with_min_y(inner.bottom())),
            ((0, -1), rect.with_max_x(inner.left())),
            ((0, 1), rect.with_min_x(inner.right())),
        ];
        for ((down, right), edge) in edges {
            let beyond =
                Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
            if !cells.contains(&beyond) {
                painter.rect_filled(edge, 0, colour);
            }
        }
        if side >= SMALLEST_WITH_SHAPE {
            painter.add(symbol::shape(group.key, rect.center(), side * 0.34, colour, Stroke::NONE));
        }
    }
}

/// Says how many mines the group holds, where that hides the least: in words if there is room for
/// them. `keep_clear` gains the label's own place.
fn label(
    pen: &mut Pen,
    board: &BoardReader,
    places: Places,
    keep_clear: &mut Vec<Rect>,
    group: &Group,
) {
    const ICON: Option<&str> = Some("icon-flag");
    let sides =
        [Align2::CENTER_BOTTOM, Align2::CENTER_TOP, Align2::RIGHT_CENTER, Align2::LEFT_CENTER];
    let (clip, texts) =
        (pen.painter().clip_rect(), [pen.cx.say(group.mines.label()), group.mines.symbol()]);
    let cells =
        group.cells.iter().filter(|&&cell| clip.intersects(places.rect(cell))).take(MOST_TRIED);
    let shows_something =
        |&cell: &Cell| matches!(places.tile(board, cell), Tile::Open(1..) | Tile::Flagged);
    let mut options = Vec::new();
    for text in texts {
        let size = pen.tag_size(&text, ICON);
        for (&cell, align) in cells.clone().flat_map(|cell| sides.map(|side| (cell, side))) {
            let own = places.rect(cell);
            let edge = own.center() - align.to_sign() * own.width() / 2.0;
            let tag = align.anchor_size(edge, size);
            let hidden = |rect: Rect| tag.intersect(rect).size().max(Vec2::ZERO);
            let area = |rect: Rect| hidden(rect).x * hidden(rect).y;
            let needed =
                keep_clear.iter().map(|&rect| area(rect)).sum::<f32>() + tag.area() - area(clip);
            let others =
                block_around(cell, 3).filter(shows_something).map(|cell| area(places.rect(cell)));
            options.push(((10.0 * needed + others.sum::<f32>()) as u32 / 16, tag, text.clone()));
        }
    }
    if let Some((_, tag, text)) = options.into_iter().min_by_key(|option| option.0) {
        pen.tag(
            tag.center(),
            Align2::CENTER_CENTER,
            text,
            ICON,
            symbol::colour(pen.cx.palette(), group.key),
        );
        keep_clear.push(tag);
    }
}

/// What is only supposed has a dashed outline, and no ground.
fn suppose(pen: &mut Pen, rect: Rect, tone: Tone) {
    let (painter, colour, side) = (pen.painter(), pen.colour(tone), rect.width());
    let rect = rect.shrink(side * 0.1);
    painter.rect_filled(rect, 0, ink(pen.cx.palette().panel));
    dashed_outline(pen, rect, colour);
    let (icon, tint) =
        if tone == Tone::Safe { ("icon-check", colour) } else { ("mine", Color32::WHITE) };
    pen.cx.picture(&painter, icon, rect.center(), (side * 0.8).floor(), tint);
}

fn dashed_outline(pen: &mut Pen, rect: Rect, colour: Color32) {
    let corners = [
        rect.left_top(),
        rect.right_top(),
        rect.right_bottom(),
        rect.left_bottom(),
        rect.left_top(),
    ];
    let (side, painter) = (rect.width(), pen.painter());
    let stroke = Stroke::new((side / 11.0).max(1.5), colour);
    painter.extend(Shape::dashed_line(&corners, stroke, side / 5.0, side / 7.0));
}
