//! Scores a guess by the positions that it can lead to.
//!
//! The layouts are counted anew for each number that the cell might show, which gives both that
//! number's chance and the features of the position after it. When the best few cells are close,
//! rounds of deeper search judge those positions by their own best moves.
//!
//! A line of play ends when the chance of reaching it falls below the round's *cutoff*, so the
//! likeliest lines go deepest. The search passes down `cutoff_ratio`, which is that chance divided by
//! the cutoff: below 1, the line ends.

use super::candidates::{Candidate, keep_best, shortlist};
use super::effort::{Beam, Tuning};
use super::fifty_fifty::FiftyFifties;
use super::neighbourhood::{Neighbourhood, progress};
use super::value::value;
use crate::cancel;
use crate::solver::board::{Board, CellId};
use crate::solver::probability::Probabilities;

/// High numbers that together have less than this share of the chance are not counted apart.
const NEGLIGIBLE: f64 = 0.004;
/// A round of search costs about this many times the first look.
const ROUND_COST: usize = 6;
/// The margin to fall back on when every cell within the usual one is dead.
const WIDE_MARGIN: f64 = 0.5;
/// Below this `cutoff_ratio`, hardly any outcome of a guess would be searched further.
const MIN_RATIO_TO_DEEPEN: f64 = 3.0;
/// The most moves that are looked ahead.
pub(super) const MAX_PLIES: usize = 8;

/// The buffers for one move of look-ahead.
#[derive(Clone, Debug, Default)]
pub(in crate::solver) struct Ply {
    pub hypothetical: Probabilities,
    pub fifty_fifties: FiftyFifties,
    /// The cells last tried, with their scores.
    pub tried: Vec<Candidate>,
}

/// The best cell. The first ply's 50/50s are already evaluated.
pub(super) fn choose(
    plies: &mut [Ply],
    board: &mut Board,
    probabilities: &Probabilities,
    tuning: &Tuning,
) -> CellId {
    let (ply, deeper) = plies.split_first_mut().expect("there is a ply for the first move");
    let work_before = ply.hypothetical.work;
    let mut leader = ply.try_cells(board, probabilities, tuning.first, tuning);
    if (ply.hypothetical.work - work_before + board.id_count()) * ROUND_COST > tuning.work {
        return leader.id;
    }
    let mut finalists = ply.tried.clone();
    // Cells that score the same are mirror images, and would only crowd the others out.
    finalists.dedup_by_key(|candidate| candidate.score as f32);
    let work = |plies: &[Ply]| plies.iter().map(|ply| ply.hypothetical.work).sum::<usize>();
    let limit = work(deeper) + tuning.work;
    for round in tuning.rounds {
        cancel::checkpoint();
        keep_best(&mut finalists, round.cells);
        if finalists.len() < 2 {
            break;
        }
        for Candidate { id, score } in &mut finalists {
            *score = ply.search_move(deeper, board, probabilities, *id, 1.0 / round.cutoff, tuning);
            if work(deeper) > limit {
                return leader.id;
            }
        }
        keep_best(&mut finalists, Beam::ALL);
        leader = finalists[0];
    }
    leader.id
}

impl Ply {
    /// Scores the shortlist, and returns the best.
    pub(super) fn try_cells(
        &mut self,
        board: &mut Board,
        probabilities: &Probabilities,
        beam: Beam,
        tuning: &Tuning,
    ) -> Candidate {
        let candidates = shortlist(
            board,
            probabilities,
            &self.fifty_fifties.safety_bonus,
            2.0 * beam.margin,
            tuning,
        );
        let limit = self.hypothetical.work + tuning.work;
        self.tried.clear();
        let (mut fallback, mut min_prior) = (None, 0.0);
        for Candidate { id, score: prior } in candidates {
            if prior < min_prior || self.tried.len() == beam.width {
                break;
            }
            let (mut sum, mut outcomes) = (0.0, 0);
            each_outcome(
                &mut self.hypothetical,
                board,
                probabilities,
                id,
                |board, after, chance| {
                    sum += chance * value(board, after, tuning);
                    outcomes += 1;
                },
            );
            let candidate = Candidate { id, score: sum * self.safety_bonus(probabilities, id) };
            fallback.get_or_insert(candidate);
            // A dead cell teaches nothing but its own safety, which can as well be assumed.
            if outcomes > 1 {
                self.tried.push(candidate);
                min_prior = f64::max(min_prior, prior * (1.0 - beam.margin));
            }
            if self.hypothetical.work > limit {
                break;
            }
        }
        if self.tried.is_empty() && beam.margin < WIDE_MARGIN {
            return self.try_cells(
                board,
                probabilities,
                Beam { margin: WIDE_MARGIN, ..beam },
                tuning,
            );
        }
        keep_best(&mut self.tried, Beam::ALL);
        self.tried.first().copied().or(fallback).expect("the shortlist is never empty")
    }

    /// Overlapping 50/50s must not make a cell look better than safe.
    pub fn safety_bonus(&self, probabilities: &Probabilities, id: CellId) -> f64 {
        self.fifty_fifties.safety_bonus[id].min(1.0 / (1.0 - probabilities.chance(id)))
    }

    /// The value of opening `id`, with each outcome searched as far as the cutoff allows.
    pub fn search_move(
        &mut self,
        deeper: &mut [Ply],
        board: &mut Board,
        probabilities: &Probabilities,
        id: CellId,
        cutoff_ratio: f64,
        tuning: &Tuning,
    ) -> f64 {
        let mut sum = 0.0;
        each_outcome(&mut self.hypothetical, board, probabilities, id, |board, after, chance| {
            let searched = search_position(deeper, board, after, cutoff_ratio * chance, tuning);
            sum += chance * searched.unwrap_or_else(|| value(board, after, tuning));
        });
        if probabilities.chance(id) == 0.0 {
            sum
        } else {
            sum * self.safety_bonus(probabilities, id)
        }
    }
}

/// The value of a position by its best move, if that is worth a search.
fn search_position(
    plies: &mut [Ply],
    board: &mut Board,
    probabilities: &Probabilities,
    cutoff_ratio: f64,
    tuning: &Tuning,
) -> Option<f64> {
    let (ply, deeper) = plies.split_first_mut()?;
    if cutoff_ratio < 1.0 || probabilities.has_one_layout() {
        return None;
    }
    let safe = probabilities.groups().filter(|&(_, risk)| risk == 0.0).flat_map(|(cells, _)| cells);
    let live = safe.map(|&id| (id, Neighbourhood::of(board, probabilities, id)));
    let live: Vec<_> = live.filter(|(_, around)| !around.is_dead()).collect();
    if live.len() >= tuning.max_safe_cells
        || live.is_empty() && cutoff_ratio < tuning.guess_cutoff_factor
    {
        return None;
    }
    let with_progress = |(id, around)| (id, progress(board, probabilities, id, around));
    if let Some((id, _)) = live.into_iter().map(with_progress).max_by(|a, b| a.1.total_cmp(&b.1)) {
        return Some(ply.search_move(deeper, board, probabilities, id, cutoff_ratio, tuning));
    }
    ply.fifty_fifties.evaluate(board, probabilities, &mut ply.hypothetical, tuning);
    let best = ply.try_cells(board, probabilities, tuning.later, tuning);
    Some(if cutoff_ratio > MIN_RATIO_TO_DEEPEN {
        ply.search_move(deeper, board, probabilities, best.id, cutoff_ratio, tuning)
    } else {
        best.score
    })
}

/// Visits the position after each number that `id` can show, with its probabilities and the chance
/// of that number.
pub(in crate::solver) fn each_outcome(
    hypothetical: &mut Probabilities,
    board: &mut Board,
    probabilities: &Probabilities,
    id: CellId,
    mut visit: impl FnMut(&mut Board, &Probabilities, f64),
) {
    let info = board.info(id);
    let safety = 1.0 - probabilities.chance(id);
    board.assign(id, false);
    board.open(id, -info.need);
    if hypothetical.prepare_outcomes(board) {
        let mut unseen = safety;
        for need in 0..=info.unknown.count_ones() as u8 {
            if !hypothetical.compute_outcome(board, need) {
                continue;
            }
            let chance = (hypothetical.layouts / probabilities.layouts).to_f64();
            let last = unseen - chance < NEGLIGIBLE * safety;
            board.change_number(id, need as i8);
            visit(board, hypothetical, if last { unseen } else { chance });
            board.change_number(id, -(need as i8));
            unseen -= chance;
            if last {
                break;
            }
        }
    }
    board.close(id, -info.need);
    board.unassign(id);
}
