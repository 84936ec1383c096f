//! Boards that logic alone can clear.
//!
//! The mines are laid at random, and the board is deduced from the first click. Where that sticks,
//! one mine is laid or lifted beside a stuck number, and the deduction goes on from there: see
//! [`proof`] for why it need not start again. Laying and lifting take turns, so that every part of
//! the board keeps its share of the mines and the total comes out right.

mod proof;

use arrayvec::ArrayVec;

use super::ground::Spot;
use super::{Logic, Random, Style, spread};
use crate::game::{Cell, Layout, Spec};
use crate::text::{Problem, problem};
use proof::{Proof, Reach};

/// About a second.
const WORK_LIMIT: u64 = 90_000_000;
/// Work a cell, after which a fresh deal promises more than further repairs.
const WORK_A_CELL: u64 = 3000;
/// How many stuck numbers are searched for a change that helps at once.
const TRIES: usize = 12;
/// How far the total may stray before mines are laid or lifted away from the stuck numbers.
const SLACK: usize = 3;
/// Taking back this many cells is cheap.
const RECENT: usize = 64;

pub(super) fn deal(
    spec: Spec,
    style: Style,
    logic: Logic,
    start: Cell,
    random: &mut Random,
) -> Result<Layout, Problem> {
    let (reach, too_easy) = match logic {
        Logic::Easy => (Reach::One, None),
        Logic::Medium => (Reach::Two, Some(Reach::One)),
        Logic::Hard => (Reach::Three, Some(Reach::Two)),
        Logic::Any => (Reach::Three, None),
    };
    let (mut work, mut found_easier) = (0, false);
    while work < WORK_LIMIT {
        let (ground, laying) = spread::lay(spec, style, start, random);
        work += laying;
        let start = ground.spot(start);
        let mut search = Search {
            proof: Proof::new(ground, reach, start),
            wanted: spec.mines(),
            counts_mines: reach == Reach::Three,
            undecided: Vec::new(),
            random,
        };
        let allowed = WORK_LIMIT.saturating_sub(work).min(WORK_A_CELL * spec.grid().area() as u64);
        let cleared = search.run(allowed);
        work += search.proof.work;
        if !cleared {
            continue;
        }
        let Some(reach) = too_easy else {
            return search.proof.ground.layout();
        };
        let mut easier = Proof::new(search.proof.ground, reach, start);
        easier.advance();
        if easier.undecided_safe() > 0 {
            return easier.ground.layout();
        }
        (work, found_easier) = (work + easier.work, true);
    }
    let (board, style) = (spec.to_string(), style.name());
    Err(match found_easier {
        true => problem!("deal-only-easier", board = board, style = style),
        false => problem!("deal-not-found", board = board, style = style),
    })
}

struct Search<'a> {
    proof: Proof,
    wanted: usize,
    /// Whether the player is expected to see that the last cells are safe once all mines are found.
    counts_mines: bool,
    /// Cells that were undecided when the list was made.
    undecided: Vec<Spot>,
    random: &'a mut Random,
}

impl Search<'_> {
    fn run(&mut self, allowed: u64) -> bool {
        let mut depth = RECENT;
        while self.proof.work < allowed {
            self.proof.work += 4;
            self.proof.advance();
            let proof = &self.proof;
            let cleared =
                proof.undecided_safe() == 0 || self.counts_mines && proof.undecided_mines() == 0;
            match (cleared, self.error()) {
                (true, 0) => return true,
                (true, _) => {
                    self.correct_total(depth);
                    depth += depth / 8;
                    depth = depth.min(self.proof.latest().len());
                }
                (false, error) => {
                    if error > SLACK {
                        self.correct_unseen();
                    }
                    if !self.unstick() {
                        self.breach_walls();
                    }
                }
            }
        }
        false
    }

    fn error(&self) -> usize {
        self.proof.ground.mines.abs_diff(self.wanted)
    }

    fn can_change(&self, spot: Spot) -> bool {
        self.proof.ground.is_mine(spot) || self.proof.ground.has_room(spot)
    }

    /// Whether `spot` can change, and that brings the total closer or it is right as it is.
    fn suits_total(&self, spot: Spot) -> bool {
        let ground = &self.proof.ground;
        (self.error() == 0 || ground.is_mine(spot) == (ground.mines > self.wanted))
            && self.can_change(spot)
    }

    fn would_bury(&mut self, spot: Spot) -> bool {
        let ground = &mut self.proof.ground;
        ground.flip(spot);
        let buries = ground.is_mine(spot) && ground.has_buried_mine(spot);
        ground.flip(spot);
        buries
    }

    /// Changes a cell beside a stuck number. False if there is no such number.
    fn unstick(&mut self) -> bool {
        let mut fallback = None;
        for _ in 0..TRIES {
            let Some(number) = self.proof.stuck_number(|count| self.random.below(count)) else {
                return false;
            };
            let mut cells: ArrayVec<_, 8> = self.proof.undecided_around(number).collect();
            let first = self.random.below(cells.len());
            cells.rotate_left(first);
            for spot in cells {
                if self.suits_total(spot) && !self.would_bury(spot) && self.proof.would_help(spot) {
                    self.proof.change(spot);
                    return true;
                }
                // Lifting mines helps in the end, as it leaves a number with none to find.
                if self.proof.ground.is_mine(spot) {
                    fallback.get_or_insert(spot);
                }
            }
        }
        fallback.inspect(|&spot| self.proof.change(spot));
        true
    }

    /// Lifts a mine from the wall around each region that no number touches.
    fn breach_walls(&mut self) {
        let proof = &self.proof;
        let hides_safe = |&spot: &Spot| {
            proof.ground.is_mine(spot)
                && proof.undecided_around(spot).any(|behind| !proof.ground.is_mine(behind))
        };
        let recent: Vec<_> = proof.latest().take(RECENT).filter(hides_safe).collect();
        let walls = match recent.len() {
            0 => self.all_walls(),
            count => vec![recent[self.random.below(count)]],
        };
        self.proof.work += RECENT as u64;
        walls.into_iter().for_each(|spot| self.proof.change(spot));
    }

    /// For each undecided region with a safe cell, one decided mine beside it.
    fn all_walls(&mut self) -> Vec<Spot> {
        let Self { proof, random, .. } = self;
        let ground = &proof.ground;
        let (mut seen, mut walls) = (vec![false; ground.inside().len()], Vec::new());
        let mut visited = 0;
        for first in ground.spots().filter(|&at| proof.is_undecided(at) && !ground.is_mine(at)) {
            let (mut region, mut best) = (vec![first], None);
            while let Some(spot) = region.pop() {
                if std::mem::replace(&mut seen[spot], true) {
                    continue;
                }
                visited += 1;
                region.extend(proof.undecided_around(spot).filter(|&next| !seen[next]));
                for wall in ground.around(spot) {
                    if ground.is_mine(wall) && !proof.is_undecided(wall) {
                        // A late wall spoils few steps; chance keeps the search from circling.
                        let lateness = proof.lateness(wall) as usize + random.below(RECENT);
                        best = best.max(Some((!ground.is_mine(spot), lateness, wall)));
                    }
                }
            }
            walls.extend(best.map(|(.., wall)| wall));
        }
        proof.work += seen.len() as u64 / 4 + 4 * visited;
        walls.sort_unstable();
        walls.dedup();
        walls
    }

    /// Moves the total one closer by changing an undecided cell, if one is soon found.
    fn correct_unseen(&mut self) -> bool {
        for _ in 0..4 * TRIES {
            if self.undecided.is_empty() {
                let spots = self.proof.ground.spots();
                self.undecided = spots.filter(|&spot| self.proof.is_undecided(spot)).collect();
                self.proof.work += self.proof.ground.inside().len() as u64 / 4;
            }
            if self.undecided.is_empty() {
                break;
            }
            self.proof.work += 1;
            let spot = self.undecided.swap_remove(self.random.below(self.undecided.len()));
            if self.proof.is_undecided(spot) && self.suits_total(spot) {
                self.proof.change(spot);
                return true;
            }
            if self.undecided.is_empty() {
                break;
            }
        }
        false
    }

    /// Moves the total closer on a cleared board, by changing one of the last `depth` cells.
    fn correct_total(&mut self, depth: usize) {
        if self.proof.undecided_mines() > 0 && self.proof.ground.mines > self.wanted {
            self.correct_unseen();
            return;
        }
        let mut cells: Vec<_> = self.proof.latest().take(depth).collect();
        self.proof.work += cells.len() as u64;
        let mut fallback = None;
        while !cells.is_empty() && self.error() > 0 {
            let spot = cells.swap_remove(self.random.below(cells.len()));
            if self.suits_total(spot) {
                fallback = Some(spot);
                if !self.would_bury(spot) {
                    return self.proof.change(spot);
                }
            }
        }
        fallback.inspect(|&spot| self.proof.change(spot));
    }
}
