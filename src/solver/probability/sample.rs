//! Draws one layout of the frontier, with every layout of the board equally likely.
//!
//! It walks back through the counts that have just been made, and takes each choice in proportion
//! to the layouts behind it: first the mines on the whole frontier, then those of each component,
//! then those of each group, and last their places within the group.

use super::big_float::BigFloat;
use super::combine::Combiner;
use super::plan::SweepStep;
use super::probabilities::Probabilities;
use super::sweep::{CHOOSE, Sweep};
use crate::deal::Random;
use crate::solver::board::CellId;

impl Probabilities {
    /// Draws the frontier: each of its cells, and whether it is a mine. The last count must have
    /// been exact, and of a board with so many unknown cells and mines among them.
    pub fn sample(
        &mut self,
        unknown: usize,
        mines: isize,
        random: &mut Random,
    ) -> Vec<(CellId, bool)> {
        let (plan, sweeps) = (&self.plan, &self.sweeps[..self.plan.components.len()]);
        let extras = self.combiner.sample(sweeps, unknown - plan.cells.len(), mines, random);
        let mut layout = Vec::with_capacity(plan.cells.len());
        for ((component, sweep), extra) in plan.components.iter().zip(sweeps).zip(extras) {
            for (step, mines) in sweep.sample(&plan.steps[component.steps.clone()], extra, random) {
                let mut group = plan.cells[step.cells.clone()].to_vec();
                random.choose_first(mines, &mut group);
                layout.extend(group.into_iter().enumerate().map(|(place, id)| (id, place < mines)));
            }
        }
        layout
    }
}

impl Combiner {
    /// Draws, for each sweep, how many more mines than its fewest it holds.
    fn sample(
        &mut self,
        sweeps: &[Sweep],
        interior: usize,
        mines: isize,
        random: &mut Random,
    ) -> Vec<usize> {
        let spare = mines - sweeps.iter().map(|sweep| sweep.fewest as isize).sum::<isize>();
        let mut length = 1 + sweeps.iter().map(|sweep| sweep.ways().len() - 1).sum::<usize>();
        let mut start = self.products.len() - length;
        let totals = self.products[start..].iter().zip(0..);
        let weights =
            totals.map(|(&count, used)| count * self.binomials.choose(interior, spare - used));
        let mut used = pick(weights.collect(), random);

        let mut extras = vec![0; sweeps.len()];
        let varying = sweeps.iter().zip(&mut extras).filter(|(sweep, _)| sweep.ways().len() > 1);
        for (sweep, extra) in varying.rev() {
            length -= sweep.ways().len() - 1;
            start -= length;
            let before = &self.products[start..start + length];
            let weight = |(own, &ways): (usize, &f64)| {
                let others = used.checked_sub(own).and_then(|rest| before.get(rest));
                others.map_or(BigFloat::ZERO, |&count| count * ways.into())
            };
            *extra = pick(sweep.ways().iter().enumerate().map(weight).collect(), random);
            used -= *extra;
        }
        extras
    }
}

impl Sweep {
    /// Draws the mines of each step, in an arrangement that has `extra` more than the fewest.
    fn sample<'a>(
        &self,
        steps: &'a [SweepStep],
        extra: usize,
        random: &mut Random,
    ) -> Vec<(&'a SweepStep, usize)> {
        // The place in `counts` of the node and the mine total that the walk has come to.
        let (mut place, mut end) = (self.last_at + extra, self.edges.len());
        let step_back = |(step, &start): (&'a SweepStep, &usize)| {
            let edges = &self.edges[start..std::mem::replace(&mut end, start)];
            let arriving = edges.iter().filter_map(|edge| {
                let offset = place.checked_sub(edge.to as usize)?;
                (offset < edge.len.into()).then(|| (edge.from as usize + offset, edge.mines.into()))
            });
            let arriving: Vec<(usize, usize)> = arriving.collect();
            let weight = |&(from, mines): &(usize, usize)| {
                self.counts[from] * CHOOSE[step.cells.len()][mines]
            };
            let weights: Vec<_> = arriving.iter().map(weight).collect();
            let (from, mines) = arriving[random.weighted(&weights)];
            place = from;
            (step, mines)
        };
        steps.iter().zip(&self.starts).rev().map(step_back).collect()
    }
}

fn pick(weights: Vec<BigFloat>, random: &mut Random) -> usize {
    let total = weights.iter().fold(BigFloat::ZERO, |sum, &weight| sum + weight);
    let shares: Vec<_> = weights.into_iter().map(|weight| (weight / total).to_f64()).collect();
    random.weighted(&shares)
}
