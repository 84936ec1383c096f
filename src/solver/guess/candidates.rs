//! Picks the few cells that are worth a look ahead, by a first impression of each.

use super::effort::{Breadth, Tuning};
use super::surroundings::{Surroundings, overlaps, progress};
use crate::solver::board::{Board, Spot};
use crate::solver::census::Census;

pub(crate) const PROSPECTS: usize = 21;

/// The most cells that get an impression.
const MOST_IMPRESSIONS: usize = 200;

#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Candidate {
    pub spot: Spot,
    /// The first impression, until look-ahead replaces it.
    pub score: f64,
}

/// The uncertain cells whose safety is within `margin` of the best, by their first impression.
pub(super) fn shortlist(
    board: &Board,
    census: &Census,
    relief: &[f64],
    margin: f64,
    tuning: &Tuning,
) -> Vec<Candidate> {
    // Far from everything known, cells with equally many neighbours are all alike.
    let mut kinds_met = [false; 9];
    let distinct = |&spot: &Spot| {
        let site = board.site(spot);
        let remote = site.numbers == 0
            && site.need == 0
            && board.unknown_around(spot).all(|other| board.site(other).numbers == 0);
        !remote || !std::mem::replace(&mut kinds_met[site.unknown.count_ones() as usize], true)
    };
    let is_uncertain = |&spot: &Spot| 0.0 < census.chance(spot) && census.chance(spot) < 1.0;
    let safety =
        |spot| Candidate { spot, score: ((1.0 - census.chance(spot)) * relief[spot]).min(1.0) };
    let mut candidates: Vec<_> =
        board.unknown_spots().filter(is_uncertain).filter(distinct).map(safety).collect();
    keep_best(&mut candidates, Breadth { width: MOST_IMPRESSIONS, margin });
    let risks = Risks::of(board, census);
    for Candidate { spot, score } in &mut candidates {
        *score *= match &tuning.networks {
            Some(networks) => networks.promise.apply(&prospects(board, census, risks, *spot)).exp(),
            None => 1.0 + 0.2 * Surroundings::of(board, census, *spot).all_clear,
        };
    }
    keep_best(&mut candidates, Breadth::ALL);
    candidates
}

/// Sorts, and keeps at least one.
pub(super) fn keep_best(candidates: &mut Vec<Candidate>, Breadth { width, margin }: Breadth) {
    let best = candidates.iter().map(|candidate| candidate.score).fold(0.0, f64::max);
    candidates.retain(|candidate| candidate.score >= best * (1.0 - margin));
    // Symmetric cells differ by rounding only, which should not decide between them.
    candidates.sort_by(|one, other| (other.score as f32).total_cmp(&(one.score as f32)));
    candidates.truncate(width.max(1));
}

/// What the position as a whole offers, against which a cell's prospects count.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Risks {
    lowest: f64,
    second: f64,
    interior: f64,
}

impl Risks {
    pub fn of(board: &Board, census: &Census) -> Self {
        let interior = if board.unknown > census.frontier().len() {
            census.interior_chance().min(0.5)
        } else {
            0.5
        };
        census.groups().fold(
            Self { lowest: interior, second: 0.5, interior },
            |risks, (_, risk)| Self {
                lowest: risks.lowest.min(risk),
                second: risks.second.min(risks.lowest.max(risk)),
                ..risks
            },
        )
    }
}

/// What can be seen of a cell without counting anything. Each is scaled to a spread of about 1.
pub(in crate::solver) fn prospects(
    board: &Board,
    census: &Census,
    risks: Risks,
    spot: Spot,
) -> [f32; PROSPECTS] {
    let (site, risk) = (board.site(spot), census.chance(spot));
    let around = Surroundings::of(board, census, spot);
    let nearby = board.unknown_around(spot).filter(|&other| board.site(other).numbers != 0);
    let (lowest, highest) = nearby
        .map(|other| census.chance(other))
        .fold((0.5, 0.0), |(low, high), chance| (chance.min(low), chance.max(high)));

    // The two-number rule is likely to apply where a number's cells nearly coincide with this one's.
    let (mut contained, mut least_own, mut least_theirs, mut least_apart) = (0, 8, 4, 8);
    for overlap in overlaps(board, spot) {
        let (only_own, only_theirs) =
            (overlap.only_own.count_ones(), overlap.only_theirs.count_ones());
        contained += u32::from(only_theirs == 0);
        least_own = least_own.min(only_own);
        least_theirs = least_theirs.min(only_theirs);
        least_apart = least_apart.min(only_own + 2 * only_theirs);
    }
    let numbers = board.numbers_around(spot).map(|number| board.site(number));
    let nearly_full =
        numbers.filter(|site| site.unknown.count_ones() as i8 == site.need + 1).count();
    let alike = census.group_size(spot).min(5);
    [
        risk * 10.0 - 2.0,
        risks.lowest * 12.0 - 1.5,
        risks.second * 10.0 - 2.0,
        risks.interior * 10.0 - 2.5,
        (board.unknown.min(500) as f64).sqrt() / 8.0 - 1.5,
        f64::from(site.numbers.count_ones()) / 1.5 - 1.0,
        alike as f64 / 1.5 - 1.0,
        around.frontier / 1.5 - 1.5,
        around.interior / 2.0 - 1.5,
        around.all_clear * 6.0 - 1.5,
        around.all_mined.sqrt() * 6.0 - 0.5,
        around.interior_clear * 4.0 - 2.0,
        around.variance * 4.0 - 1.5,
        progress(board, census, spot, around) * 4.0 - 1.5,
        lowest * 6.0 - 1.5,
        highest * 4.0 - 1.5,
        f64::from(contained.min(3)),
        nearly_full.min(2) as f64 * 1.5,
        f64::from(least_own) / 2.0 - 2.0,
        f64::from(least_theirs) / 1.5 - 1.0,
        f64::from(least_apart) / 2.0 - 2.5,
    ]
    .map(|feature| feature as f32)
}
