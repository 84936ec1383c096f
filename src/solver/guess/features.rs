//! Describes a position to the value network: its size, its frontier, the safe cells that wait to be
//! opened, and the guesses to fall back on.

use super::flips;
use super::surroundings::{Surroundings, progress};
use crate::game::Cell;
use crate::solver::board::{Board, Spot, State};
use crate::solver::census::{Census, Piece};

pub(crate) const FEATURES: usize = 48;

/// Larger positions look like one of this many cells, the largest that the fit has seen.
const MOST_CELLS: f64 = 500.0;
/// About what a guess gains by leading to a safe cell.
const PROGRESS_WORTH: f64 = 0.13;
/// A cell that is this much riskier than the safest is not worth a closer look.
const RIVALRY: f64 = 0.07;

/// What opening the safe cells may bring.
#[derive(Default)]
struct Gains {
    dead: f64,
    live: f64,
    /// Those with one or two uncertain neighbours.
    sharp: f64,
    /// Those that touch the interior, and of them, those that touch the frontier too.
    outward: f64,
    bridging: f64,
    frontier: f64,
    interior: f64,
    variance: f64,
    /// The chance that one of them leads to another safe cell, and does so beside the interior.
    progress: f64,
    outward_progress: f64,
    best_progress: f64,
    total_progress: f64,
    /// The chance that one of them has no mine on its interior side.
    advancing: f64,
}

impl Gains {
    fn add(&mut self, around: Surroundings, progress: f64) {
        self.live += 1.0;
        self.sharp += f64::from(around.frontier + around.interior <= 2.0);
        self.frontier += around.frontier;
        self.interior += around.interior;
        self.variance += around.variance;
        self.progress += (1.0 - self.progress) * progress;
        self.best_progress = self.best_progress.max(progress);
        self.total_progress += progress;
        if around.interior > 0.0 {
            self.outward += 1.0;
            self.bridging += f64::from(around.frontier > 0.0);
            self.outward_progress += (1.0 - self.outward_progress) * progress;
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
    /// The three best mixes of safety and progress.
    appeals: [f64; 3],
    /// Of the cell with the best mix.
    progress: f64,
    interior: f64,
}

impl Options {
    const NONE: Self = Self {
        risks: [0.5; 3],
        outward_risk: 0.5,
        appeals: [0.5; 3],
        progress: 0.0,
        interior: 0.0,
    };

    fn add_group(&mut self, mut risk: f64) {
        for known in &mut self.risks {
            (*known, risk) = (known.min(risk), known.max(risk));
        }
    }

    fn add_cell(&mut self, risk: f64, around: Surroundings, progress: impl FnOnce() -> f64) {
        if around.interior > 0.0 {
            self.outward_risk = self.outward_risk.min(risk);
        }
        if (1.0 - risk) * (1.0 + PROGRESS_WORTH) <= self.appeals[2] {
            return;
        }
        let progress = if risk > self.risks[0] + RIVALRY { around.all_clear } else { progress() };
        let mut appeal = (1.0 - risk) * (1.0 + PROGRESS_WORTH * progress);
        if appeal > self.appeals[0] {
            (self.progress, self.interior) = (progress, around.interior);
        }
        for known in &mut self.appeals {
            (*known, appeal) = (known.max(appeal), known.min(appeal));
        }
    }
}

/// The uncertain cells that touch a number.
#[derive(Default)]
struct Frontier {
    cells: f64,
    groups: f64,
    variance: f64,
    /// The part of the variance in cells that do not touch the interior.
    enclosed: f64,
    even: f64,
    dead: f64,
    outward: f64,
    /// The expected number of coin flips that are still forming.
    flips: f64,
    /// The pieces that touch the interior, and those that nothing but the mine count can help.
    open_pieces: f64,
    pockets: f64,
    /// The sum of those pockets' lowest risks, where their mines are not known and where they are.
    pocket_risks: [f64; 2],
}

struct Survey<'a> {
    board: &'a Board,
    census: &'a Census,
    gains: Gains,
    options: Options,
    frontier: Frontier,
}

impl Survey<'_> {
    fn add_groups(&mut self) {
        let board = self.board;
        let is_live = |&spot: &Spot| board.is_unknown(spot) && board.site(spot).unknown != 0;
        for (_, risk) in self.census.groups().filter(|(cells, _)| cells.iter().any(is_live)) {
            self.frontier.groups += 1.0;
            self.options.add_group(risk);
        }
    }

    fn add_piece(&mut self, piece: Piece) {
        let Self { board, census, gains, options, frontier } = self;
        let (live, outward) = (gains.live, frontier.outward);
        let mut lowest = 1.0;
        for &spot in piece.cells.iter().filter(|&&spot| board.site(spot).state != State::Mine) {
            let around = Surroundings::of(board, census, spot);
            let progress = || progress(board, census, spot, around);
            match (board.is_unknown(spot), around.is_dead()) {
                (false, true) => gains.dead += 1.0,
                (false, false) => gains.add(around, progress()),
                (true, is_dead) => {
                    let risk = census.chance(spot);
                    frontier.add_cell(risk, around);
                    if risk > 0.2 && around.interior < 3.0 {
                        frontier.flips += flips::forming(board, census, spot);
                    }
                    lowest = risk.min(lowest);
                    if !is_dead {
                        options.add_cell(risk, around, progress);
                    }
                }
            }
        }
        if frontier.outward > outward {
            frontier.open_pieces += 1.0;
        } else if gains.live == live && lowest < 1.0 {
            frontier.pockets += 1.0;
            frontier.pocket_risks[usize::from(piece.fixed.is_some())] += lowest;
        }
    }

    /// Returns how many corners lie in the interior.
    fn add_interior(&mut self) -> f64 {
        let (board, census, mut corners) = (self.board, self.census, 0.0);
        self.options.add_group(census.interior_chance());
        let (bottom, right) = (board.grid().height() - 1, board.grid().width() - 1);
        for (row, col) in [(0, 0), (0, right), (bottom, 0), (bottom, right)] {
            let spot = board.spot(Cell::new(row, col));
            if board.is_unknown(spot) && board.site(spot).numbers == 0 {
                corners += 1.0;
                let around = Surroundings::of(board, census, spot);
                self.options.add_cell(census.interior_chance(), around, || around.all_clear);
            }
        }
        corners
    }
}

impl Frontier {
    fn add_cell(&mut self, risk: f64, around: Surroundings) {
        let spread = risk * (1.0 - risk);
        self.cells += 1.0;
        self.variance += spread;
        self.enclosed += f64::from(around.interior == 0.0) * spread;
        self.even += f64::from(spread > 0.24);
        self.dead += f64::from(around.is_dead());
        self.outward += f64::from(around.interior > 0.0);
    }
}

/// Each is scaled to a spread of about 1. The board is the same afterwards.
pub(in crate::solver) fn features(board: &mut Board, census: &Census) -> [f32; FEATURES] {
    let interior = board.unknown - census.frontier().len();
    for (cells, risk) in census.groups().filter(|&(_, risk)| risk == 0.0 || risk == 1.0) {
        cells.iter().for_each(|&spot| board.settle(spot, risk == 1.0));
    }
    let flips = flips::survive_sealed(board, census);
    let features = describe(board, census, interior as f64, flips as f64);
    for &spot in census.frontier() {
        if !board.is_unknown(spot) {
            board.unsettle(spot);
        }
    }
    features
}

fn describe(board: &Board, census: &Census, mut interior: f64, flips: f64) -> [f32; FEATURES] {
    let (gains, frontier) = Default::default();
    let mut survey = Survey { board, census, gains, options: Options::NONE, frontier };
    survey.add_groups();
    let (density, mut mines) = (census.interior_chance(), board.mines_left as f64);
    if density == 0.0 || density == 1.0 {
        mines -= interior * density;
        survey.gains.live += interior * (1.0 - density);
        interior = 0.0;
    }
    let corners = if interior > 0.0 { survey.add_interior() } else { 0.0 };
    census.pieces().for_each(|piece| survey.add_piece(piece));

    let Survey { gains, options, frontier, .. } = survey;
    let uncertain = frontier.cells + interior;
    let root = |count: f64, most: f64| count.min(most).sqrt();
    let bits = (census.layouts.log2() - flips).max(0.0);
    [
        root(uncertain, MOST_CELLS) / 8.0 - 1.5,
        root(interior, MOST_CELLS) / 8.0 - 1.5,
        interior.min(12.0) / 6.0 - 1.5,
        root(mines.max(0.0), MOST_CELLS / 4.0) / 3.0 - 2.0,
        (mines / uncertain.max(1.0)).min(0.6) * 12.0 - 2.5,
        if interior > 0.0 { density.min(0.6) * 12.0 - 2.5 } else { 0.0 },
        root(bits, MOST_CELLS) / 6.0 - 1.5,
        bits.min(30.0) / 8.0 - 3.0,
        bits / uncertain.max(1.0) * 6.0 - 3.5,
        root(board.opened as f64, 40.0) / 2.0 - 2.0,
        corners / 1.5 - 1.0,
        root(frontier.cells, 120.0) / 2.0 - 2.0,
        root(frontier.groups, 80.0) / 1.5 - 2.0,
        root(frontier.variance, 25.0) * 1.2 - 2.0,
        root(frontier.enclosed, 10.0) * 2.0 - 1.0,
        root(frontier.even, 30.0) / 1.2 - 1.0,
        root(frontier.dead, 6.0),
        root(frontier.outward, 100.0) / 1.5 - 2.0,
        root(frontier.flips, 3.0) * 3.0 - 0.5,
        root(frontier.open_pieces, 9.0) * 2.0 - 2.5,
        frontier.pockets.min(3.0),
        frontier.pocket_risks[0].min(1.0) * 4.0,
        frontier.pocket_risks[1].min(1.5) * 4.0,
        options.risks[0] * 12.0 - 1.5,
        options.risks[1] * 10.0 - 2.0,
        options.risks[2] * 8.0 - 2.0,
        options.outward_risk * 10.0 - 1.5,
        options.appeals[0] * 12.0 - 11.0,
        options.appeals[1] * 11.0 - 9.5,
        options.appeals[2] * 10.0 - 8.5,
        options.progress * 4.0 - 2.0,
        options.interior / 1.5 - 1.5,
        gains.live.min(1.0) * 2.0 - 1.0,
        root(gains.live, 25.0) - 1.0,
        root(gains.dead, 6.0),
        root(gains.sharp, 6.0),
        root(gains.outward, 16.0) - 1.0,
        gains.outward.min(1.0) * 2.0 - 1.0,
        root(gains.bridging, 10.0) - 0.5,
        root(gains.interior, 40.0) / 1.5 - 1.0,
        root(gains.frontier, 30.0) / 1.2 - 1.0,
        root(gains.variance, 8.0) * 2.0 - 1.0,
        gains.progress * 3.0 - 1.5,
        gains.outward_progress * 3.0 - 1.5,
        gains.best_progress * 3.0 - 1.0,
        root(gains.total_progress, 12.0) * 1.5 - 1.0,
        gains.advancing * 3.0 - 1.0,
        (frontier.outward / (interior + 1.0)).min(2.0) * 2.0 - 0.7,
    ]
    .map(|feature| feature as f32)
}
