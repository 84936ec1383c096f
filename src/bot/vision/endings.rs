//! The mines that a finished game shows.

use std::rc::Rc;

use super::appearance::{Appearance, examples, quantile};
use super::reading::Seen;
use super::regions::neighbours;
use crate::game::Grid;

/// The mine that went off is the only one, or the one whose tile is by far the reddest.
pub(super) fn find_explosion(seen: &mut [Seen], tiles: &[Rc<Appearance>]) {
    let mines = (0..seen.len()).filter(|&index| seen[index] == Seen::Mine);
    let mut mines: Vec<_> = mines.map(|index| (tiles[index].patch.redness(), index)).collect();
    mines.sort_by(|a, b| b.0.total_cmp(&a.0));
    match mines[..] {
        [(_, index)] => seen[index] = Seen::Exploded,
        [(most, index), (next, _), ..] if most > next + 15.0 => seen[index] = Seen::Exploded,
        _ => {}
    }
}

/// Some skins mark a cell with a star or a dot, which alone passes for a mine. It is a flag if the
/// board has no other, none went off, and each stands on a covered tile beside an open one.
pub(super) fn flags_for_false_mines(grid: Grid, seen: &mut [Seen], tiles: &[Rc<Appearance>]) {
    let showing = |wanted: fn(Seen) -> bool| -> Vec<_> {
        (0..seen.len()).filter(|&index| wanted(seen[index])).collect()
    };
    let mines = showing(Seen::is_mine);
    let distance_to = |wanted| {
        let known = examples(showing(wanted).into_iter().map(|index| &tiles[index]), 24);
        quantile(mines.iter().map(|&index| tiles[index].nearest(known.iter().copied())), 0.5)
    };
    let are_flags = !seen.contains(&Seen::Flag)
        && (mines.len() == 1 || !seen.contains(&Seen::Exploded))
        && mines.iter().all(|&index| neighbours(grid, index).any(|near| seen[near].is_open()))
        && 2.0 * distance_to(|seen| seen == Seen::Covered) < distance_to(Seen::is_open);
    if are_flags {
        mines.into_iter().for_each(|index| seen[index] = Seen::Flag);
    }
}
