//! A hash by which a game is known again in any file format.

use crate::game::Recording;
use crate::replay::timed_moves;

/// Covers the layout and the timed moves. It is stored, so it must never change: 64-bit FNV-1a.
pub(super) fn fingerprint(recording: &Recording) -> i64 {
    let (layout, grid) = (&recording.layout, recording.layout.grid());
    let size = [grid.width().into(), grid.height().into(), layout.spec().mines() as u32];
    let mines = layout.mines().map(|mine| grid.index(mine) as u32);
    let moves = timed_moves(recording).flat_map(|(ms, cell)| [ms, grid.index(cell) as u32]);
    let bytes = size.into_iter().chain(mines).chain(moves).flat_map(u32::to_le_bytes);
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.fold(0xcbf2_9ce4_8422_2325, step).cast_signed()
}
