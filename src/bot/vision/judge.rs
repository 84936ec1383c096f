//! Turns the looks of all the tiles into a position, or into a list of doubts.
//!
//! A tile that the network is unsure of borrows the opinion of the tiles that look like it. If it
//! is still unsure, each of its likely glyphs is tried against the rules, for all its look-alikes
//! at once, and it is accepted only if one glyph is left far likelier than the rest.

use std::rc::Rc;

use super::blanks::Board;
use super::clashes::clashes;
use super::look::{Look, SURE};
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
const WIDE_LEEWAY: f32 = 5.0;
const MOST_KINDS: usize = 400;

/// Unsure tiles that look alike.
struct Kind {
    cells: Vec<usize>,
    chances: Chances,
}

struct Trial {
    seen: Vec<Seen>,
    unclear: Vec<usize>,
    clashes: Vec<usize>,
}

impl Trial {
    fn new(grid: Grid, glyphs: &[Glyph], looks: &[Rc<Look>]) -> Self {
        let with = |leeway| {
            let blanks = Board { grid, glyphs, looks, leeway }.blanks();
            let seen: Vec<_> =
                glyphs.iter().zip(blanks.open).map(|(&g, open)| Seen::of(g, open)).collect();
            Self { clashes: clashes(grid, &seen), seen, unclear: blanks.doubts }
        };
        let strict = with(1.0);
        let lenient = (!strict.clashes.is_empty()).then(|| with(WIDE_LEEWAY));
        lenient.filter(|lenient| lenient.faults() == 0).unwrap_or(strict)
    }

    fn faults(&self) -> usize {
        self.unclear.len() + self.clashes.len()
    }
}

pub(super) fn is_sure(look: &Look) -> bool {
    let (glyph, chance) = likeliest(&look.chances);
    chance >= SURE && glyph != Glyph::Other
}

fn kinds(looks: &[Rc<Look>]) -> Option<Vec<Kind>> {
    let mut kinds = Vec::<Kind>::new();
    for (index, look) in looks.iter().enumerate().filter(|(_, look)| !is_sure(look)) {
        let (glyph, count) = (likeliest(&look.chances).0, kinds.len());
        let mut alike = kinds.iter_mut().filter(|kind| looks[kind.cells[0]].resembles(look));
        match alike.find(|kind| likeliest(&looks[kind.cells[0]].chances).0 == glyph) {
            Some(kind) => kind.cells.push(index),
            None if count == MOST_KINDS => return None,
            None => kinds.push(Kind { cells: vec![index], chances: Chances::default() }),
        }
    }
    // Things that no sure tile shows are less likely than the network thinks.
    let shown =
        |glyph| looks.iter().any(|look| is_sure(look) && likeliest(&look.chances).0 == glyph);
    let priors = Glyph::ALL.map(|glyph| match glyph {
        Glyph::Digit(0 | 8) | Glyph::Mine | Glyph::Crossed if !shown(glyph) => 0.2,
        _ => 1.0,
    });
    for kind in &mut kinds {
        for look in looks.iter().filter(|look| look.resembles(&looks[kind.cells[0]])) {
            for ((sum, chance), prior) in kind.chances.iter_mut().zip(look.chances).zip(priors) {
                *sum += chance * prior;
            }
        }
        let total: f32 = kind.chances.iter().sum();
        kind.chances.iter_mut().for_each(|chance| *chance /= total);
    }
    Some(kinds)
}

impl Kind {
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

    fn take_for(&self, glyph: Glyph, glyphs: &mut [Glyph]) {
        self.cells.iter().for_each(|&index| glyphs[index] = glyph);
    }

    /// The weight of this being no tile at all. Each cell that fits the rules speaks against it.
    fn weight_as_clutter(&self) -> f32 {
        self.chances[Glyph::ALL.len() - 1] * 0.3_f32.powi(self.cells.len().min(4) as i32)
    }
}

pub(super) fn judge(grid: Grid, looks: &[Rc<Look>]) -> (Vec<Seen>, Option<Doubt>) {
    let doubt = |make: fn(_) -> Doubt, mut cells: Vec<usize>| {
        cells.sort_unstable();
        cells.dedup();
        (!cells.is_empty()).then(|| make(cells.into_iter().map(|index| grid.cell(index)).collect()))
    };
    let mut glyphs: Vec<_> = looks.iter().map(|look| likeliest(&look.chances).0).collect();
    let Some(kinds) = kinds(looks) else {
        let unsure = (0..looks.len()).filter(|&index| !is_sure(&looks[index])).collect();
        return (Trial::new(grid, &glyphs, looks).seen, doubt(Doubt::Unclear, unsure));
    };
    kinds.iter().for_each(|kind| kind.take_for(likeliest(&kind.chances).0, &mut glyphs));
    let mut trial = Trial::new(grid, &glyphs, looks);
    let (mut unsure, mut trials_left) = (Vec::new(), (MOST_WORK / looks.len()).max(8));
    // A second round lets each kind be judged with the others put right.
    for _ in 0..2 {
        let before = glyphs.clone();
        unsure.clear();
        for kind in &kinds {
            let mut is_sure = kind.is_nearly_sure(&glyphs);
            if (!is_sure || trial.faults() > 0) && kind.has_alternatives() && trials_left > 0 {
                trials_left = trials_left.saturating_sub(kind.choices().count());
                is_sure = settle(kind, grid, &mut glyphs, looks);
            }
            unsure.extend(kind.cells.iter().filter(|_| !is_sure));
        }
        if glyphs == before {
            break;
        }
        trial = Trial::new(grid, &glyphs, looks);
    }
    let Trial { mut seen, unclear, clashes } = trial;
    find_explosion(&mut seen, looks);
    let doubt = doubt(Doubt::Unclear, unsure)
        .or_else(|| doubt(Doubt::Impossible, clashes))
        .or_else(|| doubt(Doubt::Unclear, unclear));
    (seen, doubt)
}

/// Gives the kind the likeliest glyph of those that fit the rules best, and says if that is sure.
fn settle(kind: &Kind, grid: Grid, glyphs: &mut [Glyph], looks: &[Rc<Look>]) -> bool {
    let mut tried = Vec::new();
    for (glyph, chance) in kind.choices() {
        kind.take_for(glyph, glyphs);
        let trial = Trial::new(grid, glyphs, looks);
        tried.push((trial.faults(), chance, glyph, trial.seen[kind.cells[0]].symbol()));
    }
    tried.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
    let (fewest, _, glyph, symbol) = tried[0];
    tried.retain(|other| other.0 == fewest);
    let agreeing: f32 = tried.iter().filter(|other| other.3 == symbol).map(|other| other.1).sum();
    let total = tried.iter().map(|other| other.1).sum::<f32>() + kind.weight_as_clutter();
    let sure = agreeing >= ACCEPTED * total;
    kind.take_for(if sure { glyph } else { likeliest(&kind.chances).0 }, glyphs);
    sure
}

/// The mine that went off is the only one, or the one whose tile is by far the reddest.
fn find_explosion(seen: &mut [Seen], looks: &[Rc<Look>]) {
    let mines = (0..seen.len()).filter(|&index| seen[index] == Seen::Mine);
    let mut mines: Vec<_> = mines.map(|index| (looks[index].patch.redness(), index)).collect();
    mines.sort_by(|a, b| b.0.total_cmp(&a.0));
    match mines[..] {
        [(_, index)] => seen[index] = Seen::Exploded,
        [(most, index), (next, _), ..] if most > next + 15.0 => seen[index] = Seen::Exploded,
        _ => {}
    }
}
