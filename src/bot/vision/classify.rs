//! Turns the appearances of all the tiles into a position, or into a list of doubts.
//!
//! A tile that the network is unsure of takes the mean chances of the tiles that look like it. If it
//! is still unsure, each of its likely glyphs is tried against the rules, for all its look-alikes
//! at once, and it is accepted only if one glyph is left far likelier than the rest.

use std::rc::Rc;

use super::appearance::{Appearance, SURE};
use super::blanks::Board;
use super::contradictions::contradictions;
use super::network::{Chances, Glyph, likeliest};
use super::reading::{Doubt, Seen};
use crate::game::Grid;

/// A glyph with less than this chance is not tried.
const POSSIBLE: f32 = 0.01;
/// The share that one glyph needs, of those that the rules allow.
const ACCEPTED: f32 = 0.85;
/// Trying glyphs takes a pass over the board each, and stops at this many cells in all.
const MOST_WORK: usize = 100_000;
/// In a noisy picture, covered tiles may differ this many times more than they seem to.
const WIDE_TOLERANCE: f32 = 5.0;
const MOST_CLUSTERS: usize = 400;

/// Unsure tiles that look alike.
struct Cluster {
    cells: Vec<usize>,
    chances: Chances,
}

struct Hypothesis {
    seen: Vec<Seen>,
    unclear: Vec<usize>,
    contradictions: Vec<usize>,
}

impl Hypothesis {
    fn new(grid: Grid, glyphs: &[Glyph], appearances: &[Rc<Appearance>]) -> Self {
        let with = |tolerance| {
            let blanks = Board { grid, glyphs, appearances, tolerance }.blanks();
            let seen: Vec<_> =
                glyphs.iter().zip(blanks.open).map(|(&g, open)| Seen::of(g, open)).collect();
            Self { contradictions: contradictions(grid, &seen), seen, unclear: blanks.doubts }
        };
        let strict = with(1.0);
        let lenient = (!strict.contradictions.is_empty()).then(|| with(WIDE_TOLERANCE));
        lenient.filter(|lenient| lenient.faults() == 0).unwrap_or(strict)
    }

    fn faults(&self) -> usize {
        self.unclear.len() + self.contradictions.len()
    }
}

pub(super) fn is_sure(appearance: &Appearance) -> bool {
    let (glyph, chance) = likeliest(&appearance.chances);
    chance >= SURE && glyph != Glyph::Other
}

fn clusters(appearances: &[Rc<Appearance>]) -> Option<Vec<Cluster>> {
    let mut clusters = Vec::<Cluster>::new();
    for (index, appearance) in
        appearances.iter().enumerate().filter(|(_, appearance)| !is_sure(appearance))
    {
        let (glyph, count) = (likeliest(&appearance.chances).0, clusters.len());
        let mut alike = clusters
            .iter_mut()
            .filter(|cluster| appearances[cluster.cells[0]].resembles(appearance));
        match alike.find(|cluster| likeliest(&appearances[cluster.cells[0]].chances).0 == glyph) {
            Some(cluster) => cluster.cells.push(index),
            None if count == MOST_CLUSTERS => return None,
            None => clusters.push(Cluster { cells: vec![index], chances: Chances::default() }),
        }
    }
    // Things that no sure tile shows are less likely than the network thinks.
    let shown = |glyph| {
        appearances
            .iter()
            .any(|appearance| is_sure(appearance) && likeliest(&appearance.chances).0 == glyph)
    };
    let priors = Glyph::ALL.map(|glyph| match glyph {
        Glyph::Digit(0 | 8) | Glyph::Mine | Glyph::Crossed if !shown(glyph) => 0.2,
        _ => 1.0,
    });
    for cluster in &mut clusters {
        for appearance in appearances
            .iter()
            .filter(|appearance| appearance.resembles(&appearances[cluster.cells[0]]))
        {
            for ((sum, chance), prior) in
                cluster.chances.iter_mut().zip(appearance.chances).zip(priors)
            {
                *sum += chance * prior;
            }
        }
        let total: f32 = cluster.chances.iter().sum();
        cluster.chances.iter_mut().for_each(|chance| *chance /= total);
    }
    Some(clusters)
}

impl Cluster {
    fn choices(&self) -> impl Iterator<Item = (Glyph, f32)> {
        let choices = Glyph::ALL.into_iter().zip(self.chances);
        choices.filter(|&(glyph, chance)| chance >= POSSIBLE && glyph != Glyph::Other)
    }

    fn has_alternatives(&self) -> bool {
        self.choices().any(|(glyph, _)| glyph != likeliest(&self.chances).0)
    }

    /// Whether its present glyph would be accepted even if the rules allowed every other.
    fn is_nearly_sure(&self, glyphs: &[Glyph]) -> bool {
        let total = self.choices().map(|choice| choice.1).sum::<f32>() + self.weight_as_clutter();
        self.choices()
            .any(|(glyph, chance)| glyph == glyphs[self.cells[0]] && chance >= ACCEPTED * total)
    }

    fn assign(&self, glyph: Glyph, glyphs: &mut [Glyph]) {
        self.cells.iter().for_each(|&index| glyphs[index] = glyph);
    }

    /// The weight of this being no tile at all. Each cell that fits the rules speaks against it.
    fn weight_as_clutter(&self) -> f32 {
        self.chances[Glyph::ALL.len() - 1] * 0.3_f32.powi(self.cells.len().min(4) as i32)
    }
}

pub(super) fn classify(grid: Grid, appearances: &[Rc<Appearance>]) -> (Vec<Seen>, Option<Doubt>) {
    let doubt = |make: fn(_) -> Doubt, mut cells: Vec<usize>| {
        cells.sort_unstable();
        cells.dedup();
        (!cells.is_empty()).then(|| make(cells.into_iter().map(|index| grid.cell(index)).collect()))
    };
    let mut glyphs: Vec<_> =
        appearances.iter().map(|appearance| likeliest(&appearance.chances).0).collect();
    let Some(clusters) = clusters(appearances) else {
        let unsure =
            (0..appearances.len()).filter(|&index| !is_sure(&appearances[index])).collect();
        return (Hypothesis::new(grid, &glyphs, appearances).seen, doubt(Doubt::Unclear, unsure));
    };
    clusters.iter().for_each(|cluster| cluster.assign(likeliest(&cluster.chances).0, &mut glyphs));
    let mut hypothesis = Hypothesis::new(grid, &glyphs, appearances);
    let (mut unsure, mut trials_left) = (Vec::new(), (MOST_WORK / appearances.len()).max(8));
    // A second round lets each kind be judged with the others put right.
    for _ in 0..2 {
        let before = glyphs.clone();
        unsure.clear();
        for cluster in &clusters {
            let mut is_sure = cluster.is_nearly_sure(&glyphs);
            if (!is_sure || hypothesis.faults() > 0)
                && cluster.has_alternatives()
                && trials_left > 0
            {
                trials_left = trials_left.saturating_sub(cluster.choices().count());
                is_sure = choose_by_rules(cluster, grid, &mut glyphs, appearances);
            }
            unsure.extend(cluster.cells.iter().filter(|_| !is_sure));
        }
        if glyphs == before {
            break;
        }
        hypothesis = Hypothesis::new(grid, &glyphs, appearances);
    }
    let Hypothesis { mut seen, unclear, contradictions } = hypothesis;
    find_explosion(&mut seen, appearances);
    let doubt = doubt(Doubt::Unclear, unsure)
        .or_else(|| doubt(Doubt::Impossible, contradictions))
        .or_else(|| doubt(Doubt::Unclear, unclear));
    (seen, doubt)
}

/// Gives the kind the likeliest glyph of those that fit the rules best, and says if that is sure.
fn choose_by_rules(
    cluster: &Cluster,
    grid: Grid,
    glyphs: &mut [Glyph],
    appearances: &[Rc<Appearance>],
) -> bool {
    let mut tried = Vec::new();
    for (glyph, chance) in cluster.choices() {
        cluster.assign(glyph, glyphs);
        let hypothesis = Hypothesis::new(grid, glyphs, appearances);
        tried.push((
            hypothesis.faults(),
            chance,
            glyph,
            hypothesis.seen[cluster.cells[0]].symbol(),
        ));
    }
    tried.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    let (fewest, _, glyph, symbol) = tried[0];
    tried.retain(|other| other.0 == fewest);
    let agreeing: f32 = tried.iter().filter(|other| other.3 == symbol).map(|other| other.1).sum();
    let total = tried.iter().map(|other| other.1).sum::<f32>() + cluster.weight_as_clutter();
    let sure = agreeing >= ACCEPTED * total;
    cluster.assign(if sure { glyph } else { likeliest(&cluster.chances).0 }, glyphs);
    sure
}

/// The mine that went off is the only one, or the one whose tile is by far the reddest.
fn find_explosion(seen: &mut [Seen], appearances: &[Rc<Appearance>]) {
    let mines = (0..seen.len()).filter(|&index| seen[index] == Seen::Mine);
    let mut mines: Vec<_> =
        mines.map(|index| (appearances[index].patch.redness(), index)).collect();
    mines.sort_by(|a, b| b.0.total_cmp(&a.0));
    match mines[..] {
        [(_, index)] => seen[index] = Seen::Exploded,
        [(most, index), (next, _), ..] if most > next + 15.0 => seen[index] = Seen::Exploded,
        _ => {}
    }
}
