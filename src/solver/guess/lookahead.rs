//! Scores a guess by the positions that it can lead to.
//!
//! Each number that the cell might show gets a census of its own, which gives both its chance and the
//! features of the position after it. When the best few cells are close, those positions are in turn
//! judged by their own best move.

use super::candidates::{Candidate, keep_best, shortlist};
use super::effort::Tuning;
use super::endgame::Endgame;
use super::flips::Flips;
use super::value::{Surroundings, value};
use crate::solver::board::{Board, Spot};
use crate::solver::census::Census;

/// High numbers that together have less than this share of the chance are not counted apart.
const NEGLIGIBLE: f64 = 0.004;
/// Outcomes less likely than this get no second look.
const UNLIKELY: f64 = 0.03;

/// The buffers for one move of look-ahead.
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Level {
    pub probe: Census,
    pub flips: Flips,
    pub endgame: Endgame,
    /// The cells last tried, with their scores.
    pub tried: Vec<Candidate>,
}

/// The first level's coin flips are already priced.
pub(super) fn choose(
    levels: &mut [Level],
    board: &mut Board,
    census: &Census,
    tuning: &Tuning,
) -> Spot {
    let (level, deeper) = levels.split_first_mut().expect("there is a level for the first move");
    let leader = level.try_cells(board, census, tuning.width, tuning);
    let mut finalists = level.tried.clone();
    keep_best(&mut finalists, tuning.finalists, tuning.final_margin);
    if finalists.len() < 2 {
        return leader.spot;
    }
    let work = |levels: &[Level]| levels.iter().map(|level| level.probe.work).sum::<usize>();
    let limit = work(deeper) + tuning.work;
    for Candidate { spot, score } in &mut finalists {
        *score = level.second_look(&mut deeper[..tuning.depth], board, census, *spot, tuning);
        if work(deeper) > limit {
            return leader.spot;
        }
    }
    keep_best(&mut finalists, 1, 0.0);
    finalists[0].spot
}

impl Level {
    /// Scores the shortlist, and returns the best.
    fn try_cells(
        &mut self,
        board: &mut Board,
        census: &Census,
        width: usize,
        tuning: &Tuning,
    ) -> Candidate {
        let candidates = shortlist(board, census, &self.flips.relief, width, tuning);
        let limit = self.probe.work + tuning.work;
        self.tried.clear();
        let mut fallback = None;
        for Candidate { spot, .. } in candidates {
            let (mut sum, mut outcomes) = (0.0, 0);
            each_outcome(&mut self.probe, board, census, spot, |board, after, chance| {
                sum += chance * value(board, after, tuning);
                outcomes += 1;
            });
            let candidate = Candidate { spot, score: sum * self.relief(census, spot) };
            fallback.get_or_insert(candidate);
            // A dead cell teaches nothing but its own safety, which can as well be assumed.
            if outcomes > 1 {
                self.tried.push(candidate);
            }
            if self.probe.work > limit {
                break;
            }
        }
        keep_best(&mut self.tried, usize::MAX, 1.0);
        self.tried.first().copied().or(fallback).expect("the shortlist is never empty")
    }

    /// Overlapping coin flips must not make a cell look better than safe.
    pub fn relief(&self, census: &Census, spot: Spot) -> f64 {
        self.flips.relief[spot].min(1.0 / (1.0 - census.chance(spot)))
    }

    fn second_look(
        &mut self,
        deeper: &mut [Level],
        board: &mut Board,
        census: &Census,
        spot: Spot,
        tuning: &Tuning,
    ) -> f64 {
        let mut sum = 0.0;
        each_outcome(&mut self.probe, board, census, spot, |board, after, chance| {
            let levels = if chance < UNLIKELY { &mut [] } else { &mut *deeper };
            sum += chance * appraise(levels, board, after, tuning);
        });
        if census.chance(spot) == 0.0 { sum } else { sum * self.relief(census, spot) }
    }
}

/// The value of a position, looking a move ahead for each level.
fn appraise(levels: &mut [Level], board: &mut Board, census: &Census, tuning: &Tuning) -> f64 {
    let Some((level, deeper)) = levels.split_first_mut().filter(|_| census.layouts.float() > 1.5)
    else {
        return value(board, census, tuning);
    };
    if let Some((_, chance)) = level.endgame.solve_board(board, census, tuning.inner_endgame) {
        level.flips.price(board, census, &mut level.probe, tuning);
        return (chance / level.flips.winnable).min(1.0);
    }
    let safe = census.frontier().iter().filter(|&&spot| census.chance(spot) == 0.0);
    let live = safe
        .map(|&spot| (spot, Surroundings::of(board, census, spot)))
        .filter(|(_, around)| !around.is_dead());
    if let Some((spot, _)) =
        live.max_by(|(_, one), (_, other)| one.all_clear.total_cmp(&other.all_clear))
    {
        return level.second_look(deeper, board, census, spot, tuning);
    }
    level.flips.price(board, census, &mut level.probe, tuning);
    let best = level.try_cells(board, census, tuning.inner_width, tuning);
    if deeper.is_empty() {
        best.score
    } else {
        level.second_look(deeper, board, census, best.spot, tuning)
    }
}

/// Visits the position after each number that `spot` can show, with its census and its chance.
pub(in crate::solver) fn each_outcome(
    probe: &mut Census,
    board: &mut Board,
    census: &Census,
    spot: Spot,
    mut visit: impl FnMut(&mut Board, &Census, f64),
) {
    let site = board.site(spot);
    let safety = 1.0 - census.chance(spot);
    board.settle(spot, false);
    board.open(spot, -site.need);
    if probe.prepare(board) {
        let mut unseen = safety;
        for need in 0..=site.unknown.count_ones() as u8 {
            if !probe.suppose(board, need) {
                continue;
            }
            let chance = (probe.layouts / census.layouts).float();
            let last = unseen - chance < NEGLIGIBLE * safety;
            board.renumber(spot, need as i8);
            visit(board, probe, if last { unseen } else { chance });
            board.renumber(spot, -(need as i8));
            unseen -= chance;
            if last {
                break;
            }
        }
    }
    board.close(spot, -site.need);
    board.unsettle(spot);
}
