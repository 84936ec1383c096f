//! Scores a guess by the positions that it can lead to.
//!
//! Each number that the cell might show gets a census of its own, which gives both its chance and the
//! features of the position after it. When the best few cells are close, rounds of deeper search judge
//! those positions by their own best moves, furthest along the likeliest lines of play.

use super::candidates::{Candidate, keep_best, shortlist};
use super::effort::{Breadth, Tuning};
use super::flips::Flips;
use super::surroundings::{Surroundings, progress};
use super::value::value;
use crate::solver::board::{Board, Spot};
use crate::solver::census::Census;

/// High numbers that together have less than this share of the chance are not counted apart.
const NEGLIGIBLE: f64 = 0.004;
/// A round of search costs about this many times the first look.
const ROUND_COST: usize = 6;
/// The most moves that are looked ahead.
pub(super) const LEVELS: usize = 8;

/// The buffers for one move of look-ahead.
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Level {
    pub probe: Census,
    pub flips: Flips,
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
    let work_before = level.probe.work;
    let mut leader = level.try_cells(board, census, tuning.first, tuning);
    if (level.probe.work - work_before + board.span()) * ROUND_COST > tuning.work {
        return leader.spot;
    }
    let mut finalists = level.tried.clone();
    // Cells that score the same are mirror images, and would only crowd the others out.
    finalists.dedup_by_key(|candidate| candidate.score as f32);
    let work = |levels: &[Level]| levels.iter().map(|level| level.probe.work).sum::<usize>();
    let limit = work(deeper) + tuning.work;
    for round in tuning.rounds {
        keep_best(&mut finalists, round.cells);
        if finalists.len() < 2 {
            break;
        }
        for Candidate { spot, score } in &mut finalists {
            *score = level.follow(deeper, board, census, *spot, 1.0 / round.horizon, tuning);
            if work(deeper) > limit {
                return leader.spot;
            }
        }
        keep_best(&mut finalists, Breadth::ALL);
        leader = finalists[0];
    }
    leader.spot
}

impl Level {
    /// Scores the shortlist, and returns the best.
    fn try_cells(
        &mut self,
        board: &mut Board,
        census: &Census,
        breadth: Breadth,
        tuning: &Tuning,
    ) -> Candidate {
        let candidates = shortlist(board, census, &self.flips.relief, 2.0 * breadth.margin, tuning);
        let limit = self.probe.work + tuning.work;
        self.tried.clear();
        let (mut fallback, mut least) = (None, 0.0);
        for Candidate { spot, score: impression } in candidates {
            if impression < least || self.tried.len() == breadth.width {
                break;
            }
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
                least = f64::max(least, impression * (1.0 - breadth.margin));
            }
            if self.probe.work > limit {
                break;
            }
        }
        if self.tried.is_empty() && breadth.margin < 0.5 {
            return self.try_cells(board, census, Breadth { margin: 0.5, ..breadth }, tuning);
        }
        keep_best(&mut self.tried, Breadth::ALL);
        self.tried.first().copied().or(fallback).expect("the shortlist is never empty")
    }

    /// Overlapping coin flips must not make a cell look better than safe.
    pub fn relief(&self, census: &Census, spot: Spot) -> f64 {
        self.flips.relief[spot].min(1.0 / (1.0 - census.chance(spot)))
    }

    /// What opening `spot` is worth. `stake` is the chance of getting here, in horizons.
    pub fn follow(
        &mut self,
        deeper: &mut [Level],
        board: &mut Board,
        census: &Census,
        spot: Spot,
        stake: f64,
        tuning: &Tuning,
    ) -> f64 {
        let mut sum = 0.0;
        each_outcome(&mut self.probe, board, census, spot, |board, after, chance| {
            let searched = appraise(deeper, board, after, stake * chance, tuning);
            sum += chance * searched.unwrap_or_else(|| value(board, after, tuning));
        });
        if census.chance(spot) == 0.0 { sum } else { sum * self.relief(census, spot) }
    }
}

/// The value of a position by its best move, if that is worth a search.
fn appraise(
    levels: &mut [Level],
    board: &mut Board,
    census: &Census,
    stake: f64,
    tuning: &Tuning,
) -> Option<f64> {
    let (level, deeper) = levels.split_first_mut()?;
    if stake < 1.0 || census.layouts.float() < 1.5 {
        return None;
    }
    let safe = census.groups().filter(|&(_, risk)| risk == 0.0).flat_map(|(cells, _)| cells);
    let live = safe.map(|&spot| (spot, Surroundings::of(board, census, spot)));
    let live: Vec<_> = live.filter(|(_, around)| !around.is_dead()).collect();
    if live.len() >= tuning.flowing || live.is_empty() && stake < tuning.guess_horizon {
        return None;
    }
    let promise = |(spot, around)| (spot, progress(board, census, spot, around));
    if let Some((spot, _)) = live.into_iter().map(promise).max_by(|a, b| a.1.total_cmp(&b.1)) {
        return Some(level.follow(deeper, board, census, spot, stake, tuning));
    }
    level.flips.price(board, census, &mut level.probe, tuning);
    let best = level.try_cells(board, census, tuning.later, tuning);
    // Below this, hardly any of its outcomes would be searched.
    let goes_on = stake > 3.0;
    Some(if goes_on {
        level.follow(deeper, board, census, best.spot, stake, tuning)
    } else {
        best.score
    })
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
