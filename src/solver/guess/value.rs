//! What a position is worth: the chance of winning it, with the coin flips written off.

use super::effort::Tuning;
use super::network::logistic;
use crate::game::Cell;
use crate::solver::board::{Board, Spot};
use crate::solver::census::Census;

pub(crate) const FEATURES: usize = 32;

/// Larger positions look like one of this many cells, the largest that the fit has seen.
const MOST_CELLS: f64 = 500.0;

pub(super) fn value(board: &Board, census: &Census, tuning: &Tuning) -> f64 {
    if census.layouts.float() < 1.5 {
        return 1.0;
    }
    match &tuning.networks {
        Some(networks) => logistic(networks.value.apply(&features(board, census))),
        None => next_safety(board, census),
    }
}

fn next_safety(board: &Board, census: &Census) -> f64 {
    let interior = (board.unknown > census.frontier().len()).then(|| census.interior_chance());
    1.0 - census.groups().map(|(_, chance)| chance).chain(interior).fold(1.0, f64::min)
}

/// The uncertain neighbours of a cell, taken as independent.
#[derive(Clone, Copy)]
pub(super) struct Surroundings {
    pub frontier: f64,
    pub interior: f64,
    pub all_clear: f64,
    pub all_mined: f64,
    pub interior_clear: f64,
    /// Of the mines among the frontier neighbours.
    pub variance: f64,
}

impl Surroundings {
    #[inline]
    pub fn of(board: &Board, census: &Census, spot: Spot) -> Self {
        let mut around = Self {
            frontier: 0.0,
            interior: 0.0,
            all_clear: 1.0,
            all_mined: 1.0,
            interior_clear: 1.0,
            variance: 0.0,
        };
        for neighbour in board.unknown_around(spot) {
            let chance = census.chance(neighbour);
            if chance == 0.0 || chance == 1.0 {
                continue;
            }
            around.all_clear *= 1.0 - chance;
            around.all_mined *= chance;
            if board.site(neighbour).numbers == 0 {
                around.interior += 1.0;
                around.interior_clear *= 1.0 - chance;
            } else {
                around.frontier += 1.0;
                around.variance += chance * (1.0 - chance);
            }
        }
        around
    }

    pub fn is_dead(self) -> bool {
        self.frontier + self.interior == 0.0
    }
}

/// What opening the safe cells may bring.
#[derive(Default)]
struct Gains {
    cells: f64,
    live: f64,
    /// Those with one or two uncertain neighbours.
    sharp: f64,
    /// Those that touch both the frontier and the interior.
    bridging: f64,
    frontier: f64,
    interior: f64,
    variance: f64,
    /// The chance that one of them decides all its neighbours.
    decisive: f64,
    /// The chance that one of them has no mine on its interior side.
    advancing: f64,
}

impl Gains {
    fn add(&mut self, around: Surroundings) {
        self.cells += 1.0;
        if around.is_dead() {
            return;
        }
        self.live += 1.0;
        self.sharp += f64::from(around.frontier + around.interior <= 2.0);
        self.bridging += f64::from(around.frontier > 0.0 && around.interior > 0.0);
        self.frontier += around.frontier;
        self.interior += around.interior;
        self.variance += around.variance;
        self.decisive += (1.0 - self.decisive) * (around.all_clear + around.all_mined);
        if around.interior > 0.0 {
            self.advancing += (1.0 - self.advancing) * around.interior_clear;
        }
    }
}

/// The guesses to fall back on.
struct Options {
    /// The three lowest risks, one to a group, of cells that are not dead.
    risks: [f64; 3],
    /// The lowest risk beside the interior.
    outward_risk: f64,
    /// The best chance that a guess shows no new mine.
    breakthrough: f64,
    /// The best mix of safety and that chance.
    appeal: f64,
}

impl Options {
    fn add_group(&mut self, mut risk: f64) {
        for known in &mut self.risks {
            (*known, risk) = (known.min(risk), known.max(risk));
        }
    }

    fn add_cell(&mut self, risk: f64, around: Surroundings) {
        if around.interior > 0.0 {
            self.outward_risk = self.outward_risk.min(risk);
        }
        self.breakthrough = self.breakthrough.max((1.0 - risk) * around.all_clear);
        self.appeal = self.appeal.max((1.0 - risk) * (1.0 + 0.2 * around.all_clear));
    }
}

/// Each is scaled to a spread of about 1.
pub(in crate::solver) fn features(board: &Board, census: &Census) -> [f32; FEATURES] {
    let mut gains = Gains::default();
    let mut options =
        Options { risks: [0.5; 3], outward_risk: 0.5, breakthrough: 0.0, appeal: 0.5 };
    let (mut mined, mut frontier, mut groups, mut variance, mut even) = (0.0, 0.0, 0.0, 0.0, 0.0);
    let (mut enclosed, mut dead) = (0.0, 0.0);
    for (cells, risk) in census.groups() {
        let size = cells.len() as f64;
        let surroundings = cells.iter().map(|&spot| Surroundings::of(board, census, spot));
        if risk == 1.0 {
            mined += size;
        } else if risk == 0.0 {
            surroundings.for_each(|around| gains.add(around));
        } else {
            let spread = risk * (1.0 - risk);
            (frontier, groups, variance) =
                (frontier + size, groups + 1.0, variance + size * spread);
            even += if spread > 0.24 { size } else { 0.0 };
            let dead_before = dead;
            for around in surroundings {
                enclosed += if around.interior == 0.0 { spread } else { 0.0 };
                dead += f64::from(around.is_dead());
                if !around.is_dead() {
                    options.add_cell(risk, around);
                }
            }
            if dead - dead_before < size {
                options.add_group(risk);
            }
        }
    }

    let mut interior = (board.unknown - census.frontier().len()) as f64;
    let (density, mut corners) = (census.interior_chance(), 0.0);
    if density == 0.0 || density == 1.0 {
        mined += interior * density;
        gains.cells += interior * (1.0 - density);
        interior = 0.0;
    }
    if interior > 0.0 {
        options.add_group(density);
        let (bottom, right) = (board.grid().height() - 1, board.grid().width() - 1);
        for (row, col) in [(0, 0), (0, right), (bottom, 0), (bottom, right)] {
            let spot = board.spot(Cell::new(row, col));
            if board.is_unknown(spot) && board.site(spot).numbers == 0 {
                corners += 1.0;
                options.add_cell(density, Surroundings::of(board, census, spot));
            }
        }
    }

    let uncertain = frontier + interior;
    let mines = board.mines_left as f64 - mined;
    let root = |count: f64, most: f64| count.min(most).sqrt();
    let bits = census.layouts.log2().max(0.0);
    [
        root(uncertain, MOST_CELLS) / 8.0 - 1.5,
        root(interior, MOST_CELLS) / 8.0 - 1.5,
        interior.min(12.0) / 6.0 - 1.5,
        root(mines, MOST_CELLS / 4.0) / 3.0 - 2.0,
        (mines / uncertain.max(1.0)).min(0.6) * 12.0 - 2.5,
        if interior > 0.0 { density.min(0.6) * 12.0 - 2.5 } else { 0.0 },
        root(bits, MOST_CELLS) / 6.0 - 1.5,
        bits.min(30.0) / 8.0 - 3.0,
        root(board.opened as f64, 40.0) / 2.0 - 2.0,
        corners / 1.5 - 1.0,
        root(frontier, 120.0) / 2.0 - 2.0,
        root(groups, 80.0) / 1.5 - 2.0,
        root(variance, 25.0) * 1.2 - 2.0,
        root(enclosed, 10.0) * 2.0 - 1.0,
        root(even, 30.0) / 1.2 - 1.0,
        root(dead, 6.0),
        root(mined, 10.0),
        options.risks[0] * 12.0 - 1.5,
        options.risks[1] * 10.0 - 2.0,
        options.risks[2] * 8.0 - 2.0,
        options.outward_risk * 10.0 - 1.5,
        options.breakthrough * 6.0 - 2.5,
        options.appeal * 12.0 - 11.0,
        gains.live.min(1.0) * 2.0 - 1.0,
        root(gains.live, 16.0) - 1.0,
        root(gains.cells - gains.live, 6.0),
        root(gains.sharp, 6.0),
        root(gains.bridging, 10.0) - 0.5,
        root(gains.interior, 30.0) / 1.5 - 1.0,
        root(gains.variance + gains.frontier / 20.0, 8.0) * 2.0 - 1.0,
        gains.decisive * 3.0 - 1.0,
        gains.advancing * 3.0 - 1.0,
    ]
    .map(|feature| feature as f32)
}
