//! Connected groups of cells, which are named by their places in reading order.

use crate::game::Grid;

pub(super) fn neighbours(grid: Grid, index: usize) -> impl Iterator<Item = usize> {
    grid.neighbours(grid.cell(index)).into_iter().map(move |cell| grid.index(cell))
}

/// The groups of members that `joins` links to their neighbours, and the group of each cell.
pub(super) fn regions(
    grid: Grid,
    is_member: impl Fn(usize) -> bool,
    joins: impl Fn(usize, usize) -> bool,
) -> (Vec<Vec<usize>>, Vec<Option<usize>>) {
    let (mut regions, mut region_of) = (Vec::new(), vec![None; grid.area()]);
    for start in (0..grid.area()).filter(|&index| is_member(index)) {
        if region_of[start].is_some() {
            continue;
        }
        region_of[start] = Some(regions.len());
        let (mut region, mut next) = (vec![start], 0);
        while let Some(&index) = region.get(next) {
            for near in neighbours(grid, index) {
                if region_of[near].is_none() && is_member(near) && joins(index, near) {
                    region_of[near] = Some(regions.len());
                    region.push(near);
                }
            }
            next += 1;
        }
        regions.push(region);
    }
    (regions, region_of)
}
