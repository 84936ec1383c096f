//! Positions and layouts as people type, paste and save them.

mod code;
mod encoding;
mod file;
pub(crate) mod mbf;
mod sheet;

use crate::game::{Cell, FirstClick, Layout, Spec, Tile, View};
use crate::text::{Problem, problem};
pub(crate) use code::BoardCode;
pub(crate) use encoding::{decode, decode_legacy, is_binary, lines, narrow};
pub(crate) use file::{at_byte, at_line, in_file, read_file};
use sheet::Sheet;

/// Reads what a player sees. The mine total is the text's own, else `mines`, else the level's.
pub(crate) fn position(bytes: &[u8], mines: Option<usize>) -> Result<View, Problem> {
    if is_binary(bytes) {
        return Err(problem!("notation-not-text"));
    }
    let sheet = Sheet::read(&decode(bytes))?;
    if sheet.symbols.contains(&b'*') && !sheet.symbols.iter().any(u8::is_ascii_digit) {
        return Err(problem!("notation-not-position"));
    }
    let (width, height) = (sheet.grid.width(), sheet.grid.height());
    let spec = match sheet.mines.or(mines) {
        Some(mines) => Spec::new(sheet.grid, mines)?,
        None => Spec::standard(sheet.grid)
            .ok_or_else(|| problem!("board-no-total", width = width, height = height))?,
    };
    let tile = |&symbol| match symbol {
        b'.' => Tile::Covered,
        // The mines that a lost game shows are, like flags, left for the solver to judge.
        b'F' | b'*' => Tile::Flagged,
        digit => Tile::Open(digit - b'0'),
    };
    Ok(View::new(spec, FirstClick::default(), sheet.symbols.iter().map(tile).collect()))
}

/// The clean form, which [`position`] reads back.
pub(crate) fn position_text(view: &View) -> String {
    format!("{}\n{}\n", view.spec(), view.rows().join("\n"))
}

/// Reads where the mines are, from text or from an MBF file.
pub(crate) fn layout(bytes: &[u8]) -> Result<Layout, Problem> {
    match mbf::read(bytes) {
        Err(_) if !is_binary(bytes) => {}
        read => return read,
    }
    let text = decode(bytes);
    mbf::read_hex(&text).map_or_else(|| layout_of(&Sheet::read(&text)?), Ok)
}

/// A finished game shows its mines too, so flags and numbers pass where they tell the whole truth.
fn layout_of(sheet: &Sheet) -> Result<Layout, Problem> {
    let Sheet { grid, mines, symbols, .. } = sheet;
    let mined = |&symbol| symbol == b'*' || (symbol == b'F' && mines.is_some());
    let layout = Layout::new(*grid, symbols.iter().map(mined).collect())?;
    let counts = layout.counts();
    let misfit = |cell: &Cell| match symbols[grid.index(*cell)] {
        digit @ b'1'..=b'8' => digit - b'0' != counts[grid.index(*cell)],
        symbol => symbol == b'F' && mines.is_none(),
    };
    if let Some(Cell { row, col }) = grid.cells().find(misfit) {
        return Err(problem!("notation-not-layout", row = row, col = col));
    }
    match (*mines, layout.spec().mines()) {
        (Some(stated), found) if stated != found => {
            Err(problem!("notation-mines-differ", stated = stated, found = found))
        }
        (None, 0) if sheet.has_stand_ins => Err(problem!("notation-no-mines")),
        _ => Ok(layout),
    }
}

#[cfg(test)]
mod tests;
