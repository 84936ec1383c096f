//! The chords and openings of a board as a graph, less the chords that are never needed.

use crate::game::{Cell, Layout};
use crate::replay::regions::{Kind, Regions};

/// A number that may be chorded, or an opening. Nodes and cells share one numbering: a cell has
/// its index on the grid, and the openings come after all cells.
#[derive(Clone, Default)]
pub(super) struct Node {
    /// The nodes that it joins in a chain. Two borders of one opening are joined through that
    /// opening anyway, and are not listed here.
    pub neighbours: Vec<usize>,
    /// The mines that a chord here needs flagged.
    pub mines: Vec<usize>,
    /// The lone numbers that are open after a chord here, itself included.
    pub uncovers: Vec<usize>,
}

pub(super) struct Graph {
    pub nodes: Vec<Node>,
    pub first_opening: usize,
    /// The order of the search: across the short side of the board, line after line. An opening
    /// comes right after the last of its neighbours.
    pub order: Vec<usize>,
}

impl Graph {
    pub fn of(layout: &Layout, regions: &Regions) -> Self {
        let (grid, first_opening) = (layout.grid(), layout.grid().area());
        let nodes = vec![Node::default(); first_opening + regions.openings];
        let mut graph = Self { nodes, first_opening, order: Vec::new() };
        let is_number = |&cell: &Cell| matches!(regions.at(cell), Kind::Border | Kind::Lone);
        let mut numbers: Vec<_> = grid.cells().filter(is_number).collect();
        if grid.width() > grid.height() {
            numbers.sort_by_key(|cell| (cell.col, cell.row));
        }
        for &cell in &numbers {
            let id = grid.index(cell);
            for other in grid.neighbours(cell).into_iter().chain([cell]) {
                match regions.at(other) {
                    Kind::Mine => graph.nodes[id].mines.push(grid.index(other)),
                    Kind::Lone => graph.nodes[id].uncovers.push(grid.index(other)),
                    Kind::Opening(opening) => graph.join(id, first_opening + opening as usize),
                    Kind::Border => {}
                }
            }
        }
        for &cell in &numbers {
            for other in grid.neighbours(cell).into_iter().filter(is_number) {
                graph.join(grid.index(cell), grid.index(other));
            }
        }
        let mut chords = numbers.iter().map(|&cell| grid.index(cell)).collect();
        graph.drop_needless(&mut chords, |id| {
            grid.neighbours(grid.cell(id)).into_iter().map(|cell| grid.index(cell)).collect()
        });
        graph.set_order(chords);
        graph
    }

    pub fn is_opening(&self, id: usize) -> bool {
        id >= self.first_opening
    }

    /// Whether two nodes are sure to be in one chain if both are chosen.
    pub fn are_joined(&self, one: usize, other: usize) -> bool {
        // An opening has far more neighbours than a chord, so the search goes through the chord's.
        let (chord, other) = (one.min(other), one.max(other));
        !self.is_opening(chord)
            && self.nodes[chord].neighbours.iter().any(|&between| {
                between == other
                    || self.is_opening(between) && self.nodes[other].neighbours.contains(&between)
            })
    }

    fn join(&mut self, one: usize, other: usize) {
        if !self.are_joined(one, other) {
            self.nodes[one].neighbours.push(other);
            self.nodes[other].neighbours.push(one);
        }
    }

    /// Drops each chord that cannot pay for itself, or that a chord on one of the cells `around`
    /// it can stand in for. Either leaves a best choice among the rest.
    fn drop_needless(&mut self, chords: &mut Vec<usize>, around: impl Fn(usize) -> Vec<usize>) {
        let mut is_kept = vec![false; self.first_opening];
        chords.iter().for_each(|&id| is_kept[id] = true);
        loop {
            let before = chords.len();
            chords.retain(|&id| {
                let node = &self.nodes[id];
                // It costs a click and starts a chain, and saves at most one click for each of these.
                let cannot_pay = node.uncovers.len() + node.neighbours.len() <= 2;
                let stands_in = |other: usize| is_kept[other] && self.can_stand_in(other, id);
                if !cannot_pay && !around(id).into_iter().any(stands_in) {
                    return true;
                }
                is_kept[id] = false;
                for neighbour in std::mem::take(&mut self.nodes[id]).neighbours {
                    self.nodes[neighbour].neighbours.retain(|&other| other != id);
                }
                false
            });
            if chords.len() == before {
                return;
            }
        }
    }

    /// Whether `other` needs no further flag, and uncovers and joins all that `id` does.
    fn can_stand_in(&self, other: usize, id: usize) -> bool {
        let (node, rival) = (&self.nodes[id], &self.nodes[other]);
        rival.mines.iter().all(|mine| node.mines.contains(mine))
            && node.uncovers.iter().all(|cell| rival.uncovers.contains(cell))
            && node.neighbours.iter().all(|&next| next == other || self.are_joined(other, next))
    }

    fn set_order(&mut self, chords: Vec<usize>) {
        let mut waiting: Vec<_> = self.nodes.iter().map(|node| node.neighbours.len()).collect();
        let mut order: Vec<_> =
            (self.first_opening..self.nodes.len()).filter(|&id| waiting[id] == 0).collect();
        for chord in chords {
            order.push(chord);
            for &opening in self.nodes[chord].neighbours.iter().filter(|&&id| self.is_opening(id)) {
                waiting[opening] -= 1;
                order.extend((waiting[opening] == 0).then_some(opening));
            }
        }
        self.order = order;
    }
}
