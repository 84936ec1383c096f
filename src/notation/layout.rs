//! Reads where the mines are.

use super::board_text::BoardText;
use super::dialects::BoardKind;
use super::{decode, is_binary, mbf, narrow, tatham};
use crate::game::{Cell, Layout};
use crate::text::{Problem, problem};

#[cfg(test)]
pub(crate) fn layout(bytes: &[u8]) -> Result<Layout, Problem> {
    layout_and_start(bytes).map(|(layout, _)| layout)
}

/// Reads rows of text, an MBF file or a Tatham game ID, with the first click where the notation gives one.
pub(super) fn layout_and_start(bytes: &[u8]) -> Result<(Layout, Option<Cell>), Problem> {
    match mbf::read(bytes) {
        Err(_) if !is_binary(bytes) => {}
        read => return Ok((read?, None)),
    }
    let text = decode(bytes);
    if let Some(game) = tatham::read(&narrow(&text)) {
        return game;
    }
    let layout = match mbf::from_hex(&text).and_then(|bytes| mbf::read(&bytes).ok()) {
        Some(layout) => layout,
        None => layout_of(&BoardText::read(&text, BoardKind::Layout)?)?,
    };
    Ok((layout, None))
}

/// The mines of a board that was read. A finished game shows its mines too, so flags and numbers
/// pass where they agree with them.
fn layout_of(board: &BoardText) -> Result<Layout, Problem> {
    let BoardText { grid, mines, symbols, .. } = board;
    let mined = |&symbol| symbol == b'*' || (symbol == b'F' && mines.is_some());
    let layout = Layout::new(*grid, symbols.iter().map(mined).collect())?;
    let counts = layout.counts();
    let misfit = |cell: &Cell| match symbols[grid.index(*cell)] {
        digit @ b'1'..=b'8' => digit - b'0' != counts[grid.index(*cell)],
        symbol => symbol == b'~' || symbol == b'F' && mines.is_none(),
    };
    if let Some(Cell { row, col }) = grid.cells().find(misfit) {
        return Err(problem!(Unreadable, "notation-not-layout", row = row, col = col));
    }
    match (*mines, layout.spec().mines()) {
        (Some(stated), found) if stated != found => {
            Err(problem!(Unreadable, "notation-mines-differ", stated = stated, found = found))
        }
        (None, 0) if board.has_stand_ins => Err(problem!(Unreadable, "notation-no-mines")),
        _ => Ok(layout),
    }
}
