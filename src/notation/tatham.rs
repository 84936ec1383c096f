//! The game ID of Simon Tatham's Mines, alone or at the end of a link: `9x9:4,4,m00b7…`.
//!
//! After the size come the column and row of the first click, then `m` (masked) or `u`, then the
//! mines in hex: one bit a cell, in reading order, highest bit first.

use sha1_smol::Sha1;

use crate::game::{Cell, Grid, Layout};
use crate::text::{Problem, problem};

/// The layout and its first click, or `None` if the text holds no game ID.
pub(super) fn read(text: &str) -> Option<Result<(Layout, Option<Cell>), Problem>> {
    let text = text.to_ascii_lowercase().replace("%3a", ":").replace("%2c", ",");
    text.split_whitespace().find_map(|word| {
        let (parameters, description) = word.rsplit_once(':')?;
        let (width, rest) = parameters.rsplit(['#', '"']).next()?.split_once('x')?;
        let height = rest.split(['n', 'a']).next()?;
        let grid = Grid::new(width.parse().ok()?, height.parse().ok()?);
        let description = description.trim_end_matches(|last: char| !last.is_ascii_alphanumeric());
        (!description.is_empty()).then(|| board(grid?, description))
    })
}

fn board(grid: Grid, description: &str) -> Result<(Layout, Option<Cell>), Problem> {
    let damaged = || problem!(Unreadable, "notation-bad-game-id");
    if description.starts_with('r') {
        return Err(problem!(Unreadable, "notation-unstarted-game-id"));
    }
    let number = |text: &str| text.parse().map_err(|_| damaged());
    let (start, mines) = match description.split(',').collect::<Vec<_>>()[..] {
        [col, row, mines] => (Some(Cell::new(number(row)?, number(col)?)), mines),
        [mines] => (None, mines),
        _ => return Err(damaged()),
    };
    let digits =
        mines.strip_prefix(['m', 'u']).unwrap_or(mines).chars().map(|digit| digit.to_digit(16));
    let digits = digits.collect::<Option<Vec<_>>>();
    let digits =
        digits.filter(|digits| digits.len() == grid.area().div_ceil(4)).ok_or_else(damaged)?;
    let byte = |pair: &[u32]| (pair[0] << 4 | pair.get(1).unwrap_or(&0)) as u8;
    let mut bitmap: Vec<_> = digits.chunks(2).map(byte).collect();
    if mines.starts_with('m') {
        unmask(&mut bitmap, grid.area());
    }
    let is_mine = |index: usize| bitmap[index / 8] & (0x80 >> (index % 8)) != 0;
    let layout = Layout::new(grid, (0..grid.area()).map(is_mine).collect())?;
    match start {
        Some(start) if !grid.contains(start) || layout.is_mine(start) => Err(damaged()),
        _ => Ok((layout, start)),
    }
}

/// Takes off the mask that keeps players from seeing the mines by accident. It is two Feistel
/// rounds over the halves of the bitmap, and the bits past the last cell count as zero in both.
fn unmask(bitmap: &mut [u8], cells: usize) {
    let padding = bitmap.len() * 8 - cells;
    let (first, second) = bitmap.split_at_mut(bitmap.len() / 2);
    xor_with_hashes(second, first);
    second[second.len() - 1] &= 0xff << padding;
    xor_with_hashes(first, second);
}

/// Applies a key stream to `target`: the SHA-1 of `seed` followed by `0`, then by `1`, and so on.
fn xor_with_hashes(target: &mut [u8], seed: &[u8]) {
    let seeded = Sha1::from(seed);
    let stream = (0_usize..).flat_map(|block| {
        let mut hash = seeded.clone();
        hash.update(block.to_string().as_bytes());
        hash.digest().bytes()
    });
    target.iter_mut().zip(stream).for_each(|(byte, mask)| *byte ^= mask);
}
