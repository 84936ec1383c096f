//! Restates each node of the graph in bit masks.
//!
//! The *front* is the cells and openings that matter both to a node already decided and to one
//! still to come. Each holds a bit while it is on the front, and then leaves it to another.

use super::graph::Graph;

/// A set of things on the front.
pub(super) type Mask = u64;
const WIDEST_FRONT: usize = Mask::BITS as usize;

/// The decision on one node.
pub(super) struct NodeStep {
    pub id: usize,
    /// Whether the node is an opening, which is always chosen and costs only its chain.
    pub is_opening: bool,
    pub bit: Mask,
    pub mines: Mask,
    pub uncovers: Mask,
    pub later_neighbours: Mask,
    /// What leaves the front after this step.
    pub leaving: Mask,
    /// The lone numbers and the openings on the front.
    pub lone: Mask,
    pub openings: Mask,
    /// For each later node on the front, the others that it is joined to.
    pub joined: [Mask; WIDEST_FRONT],
}

/// The steps, or `None` where the front is too wide for a mask.
pub(super) fn steps(graph: &Graph) -> Option<Vec<NodeStep>> {
    let size = graph.nodes.len();
    let (mut place, mut last_use, mut is_lone) = (vec![0; size], vec![0; size], vec![false; size]);
    for (index, &id) in graph.order.iter().enumerate() {
        let node = &graph.nodes[id];
        place[id] = index;
        node.mines.iter().chain(&node.uncovers).chain([&id]).for_each(|&id| last_use[id] = index);
        node.uncovers.iter().for_each(|&id| is_lone[id] = true);
    }
    let mut front = Front([None; WIDEST_FRONT]);
    let step = |(index, &id): (usize, &usize)| {
        let node = &graph.nodes[id];
        let is_later = |id: usize| place[id] > index;
        let step = NodeStep {
            id,
            is_opening: graph.is_opening(id),
            bit: front.admit([id])?,
            mines: front.admit(node.mines.iter().copied())?,
            uncovers: front.admit(node.uncovers.iter().copied())?,
            later_neighbours: front
                .admit(node.neighbours.iter().copied().filter(|&id| is_later(id)))?,
            leaving: front.mask(|id| last_use[id] == index),
            lone: front.mask(|id| is_lone[id]),
            openings: front.mask(|id| graph.is_opening(id)),
            joined: front.0.map(|one| match one.filter(|&one| is_later(one)) {
                Some(one) => {
                    front.mask(|id| id != one && is_later(id) && graph.are_joined(one, id))
                }
                None => 0,
            }),
        };
        bits(step.leaving).for_each(|bit| front.0[bit] = None);
        Some(step)
    };
    graph.order.iter().enumerate().map(step).collect()
}

/// The nodes and cells that still matter at a step, each in the place of its bit.
struct Front([Option<usize>; WIDEST_FRONT]);

impl Front {
    /// The bits of `ids`, each of which gets one if it has none yet.
    fn admit(&mut self, ids: impl IntoIterator<Item = usize>) -> Option<Mask> {
        ids.into_iter().try_fold(0, |mask, id| {
            let held_by = |holder| self.0.iter().position(|&other| other == holder);
            let bit = held_by(Some(id)).or_else(|| held_by(None))?;
            self.0[bit] = Some(id);
            Some(mask | 1 << bit)
        })
    }

    fn mask(&self, is_member: impl Fn(usize) -> bool) -> Mask {
        let members = self.0.iter().enumerate().filter(|(_, id)| id.is_some_and(&is_member));
        members.map(|(bit, _)| 1 << bit).sum()
    }
}

pub(super) fn bits(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(bit)
    })
}
