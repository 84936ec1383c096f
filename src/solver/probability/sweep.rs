//! Counts the arrangements of one component without listing them.
//!
//! After each step, partial arrangements that leave the active numbers with the same needs have the
//! same future, so they share a node, which counts them by the mines used. The forward pass builds
//! that graph. The backward pass is told what the rest of the board makes each mine total worth, and
//! finds how much of the whole flows through each choice.
//!
//! Successive positions often differ in a single number, so a sweep reuses the part of its last
//! graph that comes before the first changed step.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::plan::{SLOT_BITS, SLOTS, SweepStep};

/// The top bit of every slot.
const GUARDS: u128 = (((1 << (SLOT_BITS * SLOTS)) - 1) / ((1 << SLOT_BITS) - 1)) << (SLOT_BITS - 1);
/// The number of nodes from which a hash table finds one sooner than a scan.
const MANY_NODES: usize = 24;
/// The most nodes of a graph that is kept for reuse. Keeping larger ones would cost a tangled board
/// much memory.
const MAX_KEPT_NODES: usize = 1000;
/// What an edge costs, in units of one count carried along it.
const EDGE_WORK: usize = 8;

/// Binomial coefficients, as `CHOOSE[cells][mines]`.
pub(super) const CHOOSE: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut entry = 0;
    while entry < 81 {
        let (cells, mines) = (entry / 9, entry % 9);
        table[cells][mines] = match (cells, mines) {
            (_, 0) => 1.0,
            (0, _) => 0.0,
            _ => table[cells - 1][mines - 1] + table[cells - 1][mines],
        };
        entry += 1;
    }
    table
};

#[derive(Clone, Copy, Debug)]
struct SweepNode {
    needs: u128,
    /// The range of the mines used so far.
    fewest: u32,
    most: u32,
    /// Where its counts start.
    at: u32,
}

/// Carries `len` counts from one node to the next, by putting `mines` in the step's group.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub len: u16,
    fewest: u16,
    pub mines: u8,
}

/// The nodes after one step, with how far the graph had grown by then.
#[derive(Clone, Debug)]
struct SweepLayer {
    step: SweepStep,
    nodes: Range<usize>,
    edges: usize,
    counts: usize,
    work: usize,
}

/// Buffers that all sweeps share.
#[derive(Clone, Debug, Default)]
pub(super) struct Scratch {
    next: Vec<SweepNode>,
    places: FxHashMap<u128, usize>,
    completions: Vec<f64>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Sweep {
    layers: Vec<SweepLayer>,
    nodes: Vec<SweepNode>,
    pub edges: Vec<Edge>,
    /// Where each step's edges start.
    pub starts: Vec<usize>,
    pub counts: Vec<f64>,
    pub last_at: usize,
    /// The fewest mines that the component can hold.
    pub fewest: usize,
    /// For each entry of [`Self::ways`], the chance of one such arrangement.
    pub weights: Vec<f64>,
}

impl Sweep {
    /// The arrangements with `fewest` mines, with one more, and so on. Empty if there are none.
    pub fn ways(&self) -> &[f64] {
        &self.counts[self.last_at..]
    }

    /// Counts the arrangements, and returns the work that it takes from the first step on. `None`
    /// if that would pass `budget`.
    pub fn forward(
        &mut self,
        steps: &[SweepStep],
        scratch: &mut Scratch,
        budget: usize,
    ) -> Option<usize> {
        let kept =
            self.layers.iter().zip(steps).take_while(|(old, step)| old.step.counts_same_as(step));
        let (mut nodes, mut work) = self.rewind(kept.count());
        let mut has_all_nodes = true;
        for step in &steps[self.layers.len()..] {
            if work > budget || nodes.is_empty() {
                break;
            }
            let start = self.edges.len();
            self.starts.push(start);
            self.expand_layer(nodes.clone(), step, scratch);
            let mut end = self.counts.len() as u32;
            for node in &mut scratch.next {
                node.at = end;
                end += node.most - node.fewest + 1;
            }
            self.counts.resize(end as usize, 0.0);
            let choose = &CHOOSE[step.cells.len()];
            for edge in &mut self.edges[start..] {
                let target = &scratch.next[edge.to as usize];
                edge.to = target.at + u32::from(edge.fewest) - target.fewest;
                let ways = choose[usize::from(edge.mines)];
                for offset in 0..usize::from(edge.len) {
                    let count = self.counts[edge.from as usize + offset];
                    self.counts[edge.to as usize + offset] += count * ways;
                }
                work += EDGE_WORK + usize::from(edge.len);
            }
            if self.nodes.len() > MAX_KEPT_NODES {
                self.nodes.clear();
                has_all_nodes = false;
            }
            nodes = self.nodes.len()..self.nodes.len() + scratch.next.len();
            self.nodes.extend_from_slice(&scratch.next);
            let (edges, counts) = (self.edges.len(), self.counts.len());
            self.layers.push(SweepLayer {
                step: step.clone(),
                nodes: nodes.clone(),
                edges,
                counts,
                work,
            });
        }
        if work > budget {
            *self = Self::default();
            return None;
        }
        (self.fewest, self.last_at) = match self.nodes[nodes].first() {
            Some(last) => (last.fewest as usize, last.at as usize),
            None => (0, self.counts.len()),
        };
        if !has_all_nodes {
            (self.layers, self.nodes) = Default::default();
        }
        Some(work)
    }

    /// Drops all but the first `steps` steps of the graph. Returns the last nodes and the work so far.
    fn rewind(&mut self, steps: usize) -> (Range<usize>, usize) {
        self.layers.truncate(steps);
        self.starts.truncate(steps);
        let (nodes, edges, counts, work) = match self.layers.last() {
            Some(last) => (last.nodes.clone(), last.edges, last.counts, last.work),
            None => (0..1, 0, 1, 0),
        };
        // These truncate, except in a new sweep, where they add the first node and its count.
        self.nodes.resize(nodes.end, SweepNode { needs: 0, fewest: 0, most: 0, at: 0 });
        self.counts.resize(counts, 1.0);
        self.edges.truncate(edges);
        (nodes, work)
    }

    /// Makes the next layer's nodes, and edges whose `to` is still an index into it.
    #[inline]
    fn expand_layer(&mut self, nodes: Range<usize>, step: &SweepStep, scratch: &mut Scratch) {
        let (layer, Scratch { next, places, .. }) = (&self.nodes[nodes], scratch);
        next.clear();
        let hashed = layer.len() >= MANY_NODES;
        if hashed {
            places.clear();
        }
        for node in layer {
            let mut guarded = (node.needs + step.needs) | GUARDS;
            for mines in 0..=step.cells.len() as u32 {
                let needs = guarded & !GUARDS;
                if ((step.cells_left | GUARDS) - needs) & GUARDS == GUARDS {
                    let (fewest, most) = (node.fewest + mines, node.most + mines);
                    let to = if hashed {
                        *places.entry(needs).or_insert(next.len())
                    } else {
                        next.iter().position(|other| other.needs == needs).unwrap_or(next.len())
                    };
                    match next.get_mut(to) {
                        Some(known) => {
                            known.fewest = known.fewest.min(fewest);
                            known.most = known.most.max(most);
                        }
                        None => next.push(SweepNode { needs, fewest, most, at: 0 }),
                    }
                    self.edges.push(Edge {
                        from: node.at,
                        to: to as u32,
                        len: (most - fewest + 1) as u16,
                        fewest: fewest as u16,
                        mines: mines as u8,
                    });
                }
                guarded -= step.touched;
                if guarded & GUARDS != GUARDS {
                    break;
                }
            }
        }
    }

    /// Writes the chance of a mine for each step's cells, once `weights` is set.
    pub fn backward(&self, steps: &[SweepStep], scratch: &mut Scratch, chances: &mut [f64]) {
        let completions = &mut scratch.completions;
        completions.clear();
        completions.resize(self.last_at, 0.0);
        completions.extend(&self.weights);
        let mut end = self.edges.len();
        for ((step, &start), chance) in steps.iter().zip(&self.starts).zip(chances).rev() {
            let size = step.cells.len();
            let (mut mined, mut clear) = (0.0, 0.0);
            for edge in &self.edges[start..end] {
                let mines = usize::from(edge.mines);
                let mut flow = 0.0;
                for offset in 0..usize::from(edge.len) {
                    let carried = completions[edge.to as usize + offset] * CHOOSE[size][mines];
                    completions[edge.from as usize + offset] += carried;
                    flow += self.counts[edge.from as usize + offset] * carried;
                }
                mined += flow * f64::from(edge.mines);
                clear += flow * f64::from((size - mines) as u8);
            }
            *chance = mine_chance(mined, clear);
            end = start;
        }
    }
}

/// The chance of a mine. Nothing is ever subtracted and nothing underflows on the way here, so a
/// weight is zero only when no layout has it, and the result is 0 or 1 only when that is certain.
#[inline]
pub(super) fn mine_chance(mined: f64, clear: f64) -> f64 {
    let chance = mined / (mined + clear);
    if clear == 0.0 { chance } else { chance.min(1.0 - f64::EPSILON) }
}
