//! A deduction of the whole board that survives changes to the mines.
//!
//! Each step takes one number, the difference of two, or the sum of two less a third. If that
//! total is as high or as low as its undecided cells allow, they are all decided. A cell that such
//! a step leaves undecided has cancelled out of it, so laying or lifting a mine on any undecided
//! cell spoils no step made so far. Changing a decided cell spoils only the steps from its own on.
//!
//! A total is at its extreme just when all cells that add to it are of one kind and all that take
//! from it are of the other. So the steps are found by comparing bits, and nothing is counted.

use arrayvec::ArrayVec;

use crate::deal::ground::{self, CENTRE, Ground, Spot, Square};
use crate::deal::{Logic, Random};

/// How many numbers one step may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    One,
    Two,
    Three,
}

impl Reach {
    pub fn of(logic: Logic) -> Self {
        match logic {
            Logic::Easy => Self::One,
            Logic::Medium => Self::Two,
            Logic::Hard | Logic::Any => Self::Three,
        }
    }
}

const REACHES: [Reach; 3] = [Reach::One, Reach::Two, Reach::Three];
/// The list of numbers that gave no step, which follows the list of each reach.
const STUCK: usize = REACHES.len();
/// Where a number's own square lies in the 7x7 window around it.
const MIDDLE: usize = 2 * 8 + 2;
/// Marks a number, in the byte whose lower bits tell which lists hold it.
const OPEN: u8 = 0x80;
/// Marks a number that some step has used.
const USED: u8 = 0x40;
/// Marks a cell whose step decided no other. That step holds whether it is a mine or not.
const ALONE: u8 = 0x20;

/// The cells that one step decides: bits of the 7x7 window around a number.
#[derive(Clone, Copy)]
struct Step {
    centre: Spot,
    /// The other numbers used, or `centre` again.
    others: [Spot; 2],
    cells: u64,
}

/// The undecided neighbours of a number, and the mines among them, in a 7x7 window.
#[derive(Clone, Copy)]
struct Term {
    number: Spot,
    cells: u64,
    mines: u64,
}

pub(super) struct Proof {
    pub ground: Ground,
    reach: Reach,
    undecided: Vec<Square>,
    marks: Vec<u8>,
    /// The numbers that have changed since each reach was last tried on them.
    lists: [Vec<Spot>; STUCK + 1],
    /// The decided cells, in order.
    trail: Vec<u32>,
    /// For a decided cell, the length of the trail before its step.
    since: Vec<u32>,
    cells: usize,
    decided_mines: usize,
    /// Roughly in proportion to the time spent.
    pub work: u64,
}

impl Proof {
    pub fn new(ground: Ground, reach: Reach, start: Spot) -> Self {
        let (size, cells) = (ground.inside().len(), ground.spots().count());
        let mut proof = Self {
            undecided: ground.inside().to_vec(),
            ground,
            reach,
            marks: vec![0; size],
            lists: Default::default(),
            trail: Vec::with_capacity(cells),
            since: vec![0; size],
            cells,
            decided_mines: 0,
            work: size as u64,
        };
        proof.decide(start, 0, false);
        proof
    }

    /// Makes every step that there is.
    pub fn advance(&mut self) {
        while let Some(list) = self.lists[..STUCK].iter().position(|list| !list.is_empty()) {
            let Some(number) = self.lists[list].pop() else { break };
            self.marks[number] &= !(1 << list);
            if !self.is_live(number) {
                continue;
            }
            let reach = REACHES[list];
            self.work += 1 + 4 * (list * list) as u64;
            match self.step(number, reach) {
                Some(step) => {
                    let since = self.trail.len() as u32;
                    let stride = self.ground.stride;
                    // The corner may lie before the first spot, so count from further on.
                    for spot in self.ground.members(step.centre, step.cells) {
                        self.decide(spot - 3 * stride - 3, since, step.cells.is_power_of_two());
                    }
                    for used in step.others.into_iter().chain([step.centre]) {
                        self.marks[used] |= USED;
                    }
                    self.enlist(number, list);
                }
                None => self.enlist(number, if reach == self.reach { STUCK } else { list + 1 }),
            }
        }
    }

    /// Lays a mine on `spot` or lifts it, and takes back the steps that this spoils.
    pub fn change(&mut self, spot: Spot) {
        if self.is_loose(spot) {
            let was_mine = self.ground.is_mine(spot);
            self.decided_mines =
                self.decided_mines + usize::from(!was_mine) - usize::from(was_mine);
            self.marks[spot] ^= OPEN;
        } else if !self.is_undecided(spot) {
            self.rewind(self.since[spot] as usize);
        }
        self.ground.flip(spot);
        self.wake(spot);
    }

    /// Whether `spot` is decided, and can change all the same without spoiling a step.
    pub fn is_loose(&self, spot: Spot) -> bool {
        self.marks[spot] & (ALONE | USED) == ALONE
    }

    /// The fewest numbers, up to `most`, of a step that a change to the undecided `spot` would allow.
    pub fn step_after(&mut self, spot: Spot, most: Reach) -> Option<Reach> {
        self.work += if most == Reach::Three { 100 } else { 12 };
        self.ground.flip(spot);
        let has_step = |&reach: &Reach| {
            let mut numbers = self.ground.around(spot).into_iter().filter(|&at| self.is_live(at));
            reach <= most && numbers.any(|number| self.step(number, reach).is_some())
        };
        let fewest = REACHES.into_iter().find(has_step);
        self.ground.flip(spot);
        fewest
    }

    /// A number that still has undecided neighbours, chosen at random.
    pub fn stuck_number(&mut self, random: &mut Random) -> Option<Spot> {
        while !self.lists[STUCK].is_empty() {
            let place = random.below(self.lists[STUCK].len());
            let number = self.lists[STUCK][place];
            if self.is_live(number) {
                return Some(number);
            }
            self.lists[STUCK].swap_remove(place);
            self.marks[number] &= !(1 << STUCK);
        }
        None
    }

    pub fn undecided_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + use<> {
        self.ground.within(spot, self.undecided[spot])
    }

    pub fn is_undecided(&self, spot: Spot) -> bool {
        self.undecided[spot] & CENTRE != 0
    }

    pub fn decided(&self) -> usize {
        self.trail.len()
    }

    pub fn undecided_mines(&self) -> usize {
        self.ground.mines - self.decided_mines
    }

    pub fn undecided_safe(&self) -> usize {
        self.cells - self.trail.len() - self.undecided_mines()
    }

    /// The decided cells, latest first.
    pub fn latest(&self) -> impl Iterator<Item = Spot> {
        self.trail.iter().rev().map(|&spot| spot as Spot)
    }

    #[inline]
    fn is_live(&self, spot: Spot) -> bool {
        self.marks[spot] & OPEN != 0 && self.undecided[spot] != 0
    }

    #[inline]
    fn enlist(&mut self, number: Spot, list: usize) {
        if self.marks[number] & (OPEN | 1 << list) == OPEN && self.undecided[number] != 0 {
            self.marks[number] |= 1 << list;
            self.lists[list].push(number);
        }
    }

    #[inline]
    fn wake(&mut self, spot: Spot) {
        for number in self.ground.around(spot) {
            self.enlist(number, 0);
        }
    }

    fn decide(&mut self, spot: Spot, since: u32, alone: bool) {
        self.marks[spot] |= if alone { ALONE } else { 0 };
        self.trail.push(spot as u32);
        self.since[spot] = since;
        if self.ground.is_mine(spot) {
            self.decided_mines += 1;
        } else {
            self.marks[spot] |= OPEN;
        }
        self.toggle(spot);
    }

    fn rewind(&mut self, length: usize) {
        for spot in self.trail.split_off(length).into_iter().rev().map(|spot| spot as Spot) {
            self.decided_mines -= usize::from(self.ground.is_mine(spot));
            self.marks[spot] &= !(OPEN | USED | ALONE);
            self.toggle(spot);
        }
    }

    #[inline]
    fn toggle(&mut self, spot: Spot) {
        self.work += 2;
        ground::toggle(&mut self.undecided, self.ground.stride, spot);
        self.wake(spot);
    }

    /// A step by just so many numbers, of which `number` is one.
    #[inline]
    fn step(&self, number: Spot, reach: Reach) -> Option<Step> {
        let own = self.term(number, MIDDLE);
        let at_number = |cells| Step { centre: number, others: [number; 2], cells };
        match reach {
            Reach::One => extreme(own.cells, 0, own.mines).map(at_number),
            Reach::Two => self.overlapping(own).into_iter().find_map(|other| {
                let mines = own.mines | other.mines;
                let cells = extreme(own.cells & !other.cells, other.cells & !own.cells, mines)?;
                Some(Step { others: [other.number; 2], ..at_number(cells) })
            }),
            Reach::Three => self.step_by_three(number).or_else(|| {
                self.overlapping(own).iter().find_map(|other| self.step_by_three(other.number))
            }),
        }
    }

    /// Two numbers that overlap `centre`, less `centre`.
    fn step_by_three(&self, centre: Spot) -> Option<Step> {
        let own = self.term(centre, MIDDLE);
        let wings = self.overlapping(own);
        let mut pairs = (1..wings.len()).flat_map(|second| (0..second).map(move |i| (i, second)));
        pairs.find_map(|(first, second)| {
            let (first, second) = (wings[first], wings[second]);
            let (either, both) = (first.cells | second.cells, first.cells & second.cells);
            let mines = own.mines | first.mines | second.mines;
            let cells = extreme(either & !own.cells | both, own.cells & !either, mines)?;
            Some(Step { centre, others: [first.number, second.number], cells })
        })
    }

    #[inline]
    fn term(&self, number: Spot, shift: usize) -> Term {
        let cells = self.undecided[number];
        let mines = cells & self.ground.mined(number);
        Term { number, cells: u64::from(cells) << shift, mines: u64::from(mines) << shift }
    }

    /// The other numbers that share an undecided cell with `own`.
    #[inline]
    fn overlapping(&self, own: Term) -> ArrayVec<Term, 24> {
        let beside = own.cells | own.cells << 1 | own.cells >> 1;
        let touching = (beside | beside << 8 | beside >> 8) & !own.cells;
        // One row and one column back, a bit's index is the shift of the square around it.
        let mut shifts = touching >> 9 & !(1 << MIDDLE);
        let corner = own.number - 2 * self.ground.stride - 2;
        let mut terms = ArrayVec::new();
        while shifts != 0 {
            let shift = shifts.trailing_zeros() as usize;
            shifts &= shifts - 1;
            let number = corner + shift / 8 * self.ground.stride + shift % 8;
            if self.marks[number] & OPEN != 0 {
                terms.push(self.term(number, shift));
            }
        }
        terms
    }
}

/// The cells of a total, if it is as high or as low as it can be.
#[inline]
fn extreme(added: u64, taken: u64, mines: u64) -> Option<u64> {
    let cells = added | taken;
    (cells != 0 && (cells & mines == added || cells & mines == taken)).then_some(cells)
}
