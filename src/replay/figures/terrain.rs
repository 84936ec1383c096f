//! The openings and islands of a layout, from which its 3BV follows.

use crate::game::{Cell, Grid, Layout, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Mine,
    /// A 0, with the number of its opening.
    Opening(u32),
    /// A number that an opening uncovers.
    Rim,
    /// A number that needs a click of its own.
    Lone,
}

pub(super) struct Terrain {
    grid: Grid,
    ground: Vec<Ground>,
    pub openings: usize,
    pub islands: usize,
    pub bbbv: usize,
}

impl Terrain {
    pub fn of(layout: &Layout) -> Self {
        let (grid, counts) = (layout.grid(), layout.counts());
        let start = |cell| if layout.is_mine(cell) { Ground::Mine } else { Ground::Lone };
        let mut ground: Vec<_> = grid.cells().map(start).collect();
        let is_zero = |cell| counts[grid.index(cell)] == 0 && !layout.is_mine(cell);
        let openings = groups(grid, is_zero, |cell, opening| {
            ground[grid.index(cell)] = Ground::Opening(opening);
            for neighbour in grid.neighbours(cell) {
                if counts[grid.index(neighbour)] > 0 {
                    ground[grid.index(neighbour)] = Ground::Rim;
                }
            }
        });
        let mut lone = 0;
        let islands =
            groups(grid, |cell| ground[grid.index(cell)] == Ground::Lone, |_, _| lone += 1);
        Self { grid, ground, openings, islands, bbbv: openings + lone }
    }

    #[inline]
    pub fn at(&self, cell: Cell) -> Ground {
        self.ground[self.grid.index(cell)]
    }

    /// The open lone cells, and the openings that have every 0 open.
    pub fn solved(&self, view: &View) -> usize {
        let mut unfinished = vec![false; self.openings];
        let mut unsolved = 0;
        for (ground, _) in self.ground.iter().zip(view.tiles()).filter(|pair| pair.1.is_covered()) {
            unsolved += usize::from(match *ground {
                Ground::Opening(opening) => {
                    !std::mem::replace(&mut unfinished[opening as usize], true)
                }
                other => other == Ground::Lone,
            });
        }
        self.bbbv - unsolved
    }
}

/// Counts the connected groups of members, and visits each member with its group's number.
fn groups(grid: Grid, is_member: impl Fn(Cell) -> bool, mut visit: impl FnMut(Cell, u32)) -> usize {
    let mut waiting: Vec<_> = grid.cells().map(is_member).collect();
    let mut claim = |cell: &Cell| std::mem::take(&mut waiting[grid.index(*cell)]);
    let (mut count, mut stack) = (0, Vec::new());
    for first in grid.cells() {
        if !claim(&first) {
            continue;
        }
        stack.push(first);
        while let Some(cell) = stack.pop() {
            visit(cell, count);
            stack.extend(grid.neighbours(cell).into_iter().filter(&mut claim));
        }
        count += 1;
    }
    count as usize
}
