//! Repairs one random board until logic clears it.

use arrayvec::ArrayVec;

use super::proof::{Proof, Reach};
use super::walls::{self, Detours};
use crate::deal::ground::{Ground, Spot};
use crate::deal::{Logic, Random};

/// How many stuck numbers are searched for a change that helps at once.
const TRIES: usize = 12;
/// After this many changes without a step, mines are lifted whatever that does to the total.
const PATIENCE: usize = 8;
/// How far the total may stray before mines are laid or lifted away from the stuck numbers.
const SLACK: usize = 2;
/// How many of the last decided cells may be taken back, at first, to correct the total.
const FIRST_DEPTH: usize = 16;

pub(super) struct Search<'a> {
    pub proof: Proof,
    start: Spot,
    wanted: usize,
    /// The work after which the search gives up.
    allowed: u64,
    logic: Logic,
    /// Cells that were undecided when the list was made, and have not been tried since.
    untried: Vec<Spot>,
    depth: usize,
    /// The changes beside stuck numbers since the last step.
    idle: usize,
    detours: Detours,
    random: &'a mut Random,
}

impl<'a> Search<'a> {
    pub fn new(
        ground: Ground,
        logic: Logic,
        start: Spot,
        allowed: u64,
        random: &'a mut Random,
    ) -> Self {
        Self {
            wanted: ground.mines,
            proof: Proof::new(ground, Reach::of(logic), start),
            start,
            allowed,
            logic,
            untried: Vec::new(),
            depth: FIRST_DEPTH,
            idle: 0,
            detours: Detours::default(),
            random,
        }
    }

    /// Whether a board was found in time.
    pub fn run(&mut self) -> bool {
        self.breach_walls();
        self.correct_undecided(0);
        while self.has_time() {
            self.proof.work += 4;
            let decided = self.proof.decided();
            self.proof.advance();
            self.idle = if self.proof.decided() > decided { 0 } else { self.idle + 1 };
            // It takes the mine counter to see that the rest is safe once all mines are found.
            let counted =
                matches!(self.logic, Logic::Hard | Logic::Any) && self.proof.undecided_mines() == 0;
            let cleared = self.proof.undecided_safe() == 0;
            if self.error() == 0 && (cleared || counted) {
                return true;
            } else if cleared {
                self.correct_decided();
            } else if self.idle == 0 && self.error() > SLACK {
                // Only after a step, or this could undo the very change that was to allow one.
                self.correct_undecided(SLACK);
            } else if !self.unstick() {
                self.breach_walls();
            }
        }
        false
    }

    fn has_time(&self) -> bool {
        self.proof.work < self.allowed
    }

    fn error(&self) -> usize {
        self.proof.ground.mines.abs_diff(self.wanted)
    }

    fn breach_walls(&mut self) {
        self.proof.work += self.proof.ground.inside().len() as u64 * 2;
        for mine in walls::breaches(&self.proof.ground, self.start) {
            self.proof.change(mine);
        }
    }

    /// Whether `spot` can change, and that brings the total closer or it is right as it is.
    fn suits_total(&self, spot: Spot) -> bool {
        let ground = &self.proof.ground;
        let is_mine = ground.is_mine(spot);
        (self.error() == 0 || is_mine == (ground.mines > self.wanted))
            && (is_mine || ground.has_room(spot))
    }

    /// Whether changing `spot` would make a square all mines or all safe: the start of a slab or a desert.
    fn would_stand_out(&mut self, spot: Spot) -> bool {
        let ground = &mut self.proof.ground;
        ground.flip(spot);
        let stands_out = ground.is_in_even_square(spot);
        ground.flip(spot);
        stands_out
    }

    /// Whether changing `spot` would leave safe cells walled in.
    fn would_seal(&mut self, spot: Spot) -> bool {
        let proof = &mut self.proof;
        if proof.ground.is_mine(spot) {
            return proof.ground.mined(spot) == proof.ground.inside()[spot];
        }
        proof.ground.flip(spot);
        let seals = !self.detours.exist(proof, spot);
        proof.ground.flip(spot);
        proof.work += 4 + 3 * self.detours.queue.len() as u64;
        seals
    }

    /// Whether changing `spot` would allow a step; if `choosy`, one of just the level asked for.
    fn would_help(&mut self, spot: Spot, choosy: bool) -> bool {
        let reach = Reach::of(self.logic);
        if choosy && self.logic != Logic::Any {
            self.proof.step_after(spot, reach) == Some(reach)
        } else {
            self.proof.step_after(spot, reach.min(Reach::Two)).is_some()
        }
    }

    /// Changes a cell beside a stuck number. False if there is no such number.
    fn unstick(&mut self) -> bool {
        let (mut suitable, mut mine) = (ArrayVec::<_, { 8 * TRIES }>::new(), None);
        for tried in 0..TRIES {
            let Some(number) = self.proof.stuck_number(self.random) else {
                return false;
            };
            let mut cells: ArrayVec<_, 8> = self.proof.undecided_around(number).collect();
            let first = self.random.below(cells.len());
            cells.rotate_left(first);
            self.proof.work += 4;
            for spot in cells {
                mine = mine.or(self.proof.ground.is_mine(spot).then_some(spot));
                if !self.suits_total(spot) {
                    continue;
                }
                if !self.would_stand_out(spot)
                    && self.would_help(spot, tried < TRIES / 2)
                    && !self.would_seal(spot)
                {
                    self.proof.change(spot);
                    return true;
                }
                suitable.push(spot);
            }
        }
        suitable.truncate(if self.idle < PATIENCE { TRIES } else { 0 });
        let second = suitable
            .into_iter()
            .find(|&spot| !self.would_stand_out(spot) && !self.would_seal(spot));
        // Lifting mines helps in the end, as it leaves a number with none to find.
        second.or(mine).inspect(|&spot| self.proof.change(spot));
        true
    }

    /// Brings the total to within `slack`, as far as changes to undecided cells can.
    fn correct_undecided(&mut self, slack: usize) {
        let mut fresh = false;
        while self.error() > slack && self.has_time() {
            self.proof.work += self.proof.ground.work_to_jump();
            let Some(spot) = self.random.take(&mut self.untried) else {
                if std::mem::replace(&mut fresh, true) {
                    return;
                }
                let spots = self.proof.ground.spots();
                self.untried = spots.filter(|&spot| self.proof.is_undecided(spot)).collect();
                self.proof.work += self.proof.ground.inside().len() as u64 / 4;
                continue;
            };
            if self.proof.is_undecided(spot) && self.suits_total(spot) && !self.would_seal(spot) {
                self.proof.change(spot);
                // A cell that was passed over may do now.
                fresh = false;
            }
        }
    }

    /// Moves the total closer on a cleared board: by loose cells as far as they go, and then by
    /// one of the last cells decided, from further back each time.
    fn correct_decided(&mut self) {
        let mut loose: Vec<_> = self.proof.latest().filter(|&at| self.proof.is_loose(at)).collect();
        self.proof.work += self.proof.ground.inside().len() as u64;
        while let Some(spot) = self.random.take(&mut loose).filter(|_| self.error() > 0) {
            if self.suits_total(spot) && !self.would_stand_out(spot) {
                self.proof.change(spot);
            }
        }
        self.correct_undecided(0);
        if self.error() == 0 {
            return;
        }
        let mut latest: Vec<_> = self.proof.latest().take(self.depth).collect();
        self.depth = latest.len() + latest.len() / 8 + 1;
        latest.retain(|&spot| self.suits_total(spot));
        self.random.take(&mut latest).inspect(|&spot| self.proof.change(spot));
    }
}
