//! Picks the few cells that are worth a look ahead, by a first impression of each.

use super::effort::Tuning;
use super::value::Surroundings;
use crate::solver::board::{Board, Spot, State, picture};
use crate::solver::census::Census;

pub(crate) const PROSPECTS: usize = 20;

/// No cell gets an impression unless its safety is this share of the best.
const LEAST_SAFETY: f64 = 0.8;
/// The most cells that get one.
const MOST_IMPRESSIONS: usize = 200;

#[derive(Clone, Copy, Debug)]
pub(in crate::solver) struct Candidate {
    pub spot: Spot,
    /// The first impression, until look-ahead replaces it.
    pub score: f64,
}

/// Best first, and at least one.
pub(super) fn shortlist(
    board: &Board,
    census: &Census,
    relief: &[f64],
    width: usize,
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
    let safety =
        |spot| Candidate { spot, score: ((1.0 - census.chance(spot)) * relief[spot]).min(1.0) };
    let mut candidates: Vec<_> = board.unknown_spots().filter(distinct).map(safety).collect();
    keep_best(&mut candidates, MOST_IMPRESSIONS, 1.0 - LEAST_SAFETY);
    let risks = Risks::of(board, census);
    for Candidate { spot, score } in &mut candidates {
        *score *= match &tuning.networks {
            Some(networks) => networks.promise.apply(&prospects(board, census, risks, *spot)).exp(),
            None => 1.0 + 0.2 * Surroundings::of(board, census, *spot).all_clear,
        };
    }
    keep_best(&mut candidates, width, tuning.margin);
    candidates
}

/// Sorts, and keeps up to `count` whose scores are within `margin` of the best.
pub(super) fn keep_best(candidates: &mut Vec<Candidate>, count: usize, margin: f64) {
    let best = candidates.iter().map(|candidate| candidate.score).fold(0.0, f64::max);
    candidates.retain(|candidate| candidate.score >= best * (1.0 - margin));
    // Symmetric cells differ by rounding only, which should not decide between them.
    candidates.sort_by(|one, other| (other.score as f32).total_cmp(&(one.score as f32)));
    candidates.truncate(count.max(1));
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
    let own = picture(site.unknown) << (2 * 8 + 2);
    let (mut contained, mut least_own, mut least_theirs, mut least_apart) = (0, 8, 4, 8);
    let mut nearly_full = 0;
    for (rows, cols) in (-2..=2).flat_map(|rows| (-2..=2).map(move |cols| (rows, cols))) {
        let other = board.site(board.shifted(spot, rows, cols));
        if other.state != State::Open {
            continue;
        }
        let theirs = picture(other.unknown) << ((rows + 2) * 8 + cols + 2);
        let touching = theirs >> (3 * 8 + 3) & 1 == 1;
        nearly_full += u32::from(touching && other.unknown.count_ones() as i8 == other.need + 1);
        if own & theirs != 0 {
            let only_own = (own & !theirs).count_ones();
            let only_theirs = (theirs & !own).count_ones() - u32::from(touching);
            contained += u32::from(only_theirs == 0);
            least_own = least_own.min(only_own);
            least_theirs = least_theirs.min(only_theirs);
            least_apart = least_apart.min(only_own + 2 * only_theirs);
        }
    }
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
        lowest * 6.0 - 1.5,
        highest * 4.0 - 1.5,
        f64::from(contained.min(3)),
        f64::from(nearly_full.min(2)) * 1.5,
        f64::from(least_own) / 2.0 - 2.0,
        f64::from(least_theirs) / 1.5 - 1.0,
        f64::from(least_apart) / 2.0 - 2.5,
    ]
    .map(|feature| feature as f32)
}
