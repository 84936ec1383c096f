//! What is known about each cell, in a form that is quick to change and to change back.

use crate::game::{Cell, Grid, Spec};

/// A cell's place in the padded board.
pub(super) type Spot = usize;

/// Two rings of padding let every rule look two cells away without a bounds test of its own.
const PADDING: usize = 2;

/// Rows and columns to the eight neighbours. Direction `7 - d` is the opposite of `d`.
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The directions on each side of a cell.
pub(super) const ABOVE: u8 = 0b0000_0111;
pub(super) const BELOW: u8 = 0b1110_0000;
pub(super) const LEFT: u8 = 0b0010_1001;
pub(super) const RIGHT: u8 = 0b1001_0100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum State {
    #[default]
    Outside,
    Unknown,
    /// Proved safe, and still covered.
    Safe,
    Mine,
    Open,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Site {
    pub state: State,
    /// The directions of the unknown neighbours.
    pub unknown: u8,
    /// The directions of the open neighbours.
    pub numbers: u8,
    /// The number shown, if any, less the known mines around.
    pub need: i8,
}

impl Site {
    /// Whether an open cell's unknown neighbours can hold the mines that it needs.
    #[inline]
    pub fn can_be_met(self) -> bool {
        (0..=self.unknown.count_ones() as i8).contains(&self.need)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Board {
    spec: Spec,
    stride: usize,
    offsets: [isize; 8],
    sites: Vec<Site>,
    /// Every open cell that still says something about an unknown one, and some that no longer do.
    pub numbers: Vec<Spot>,
    pub unknown: usize,
    pub opened: usize,
    pub mines_left: isize,
}

impl Board {
    pub fn new(spec: Spec) -> Self {
        let grid = spec.grid();
        let stride = usize::from(grid.width()) + 2 * PADDING;
        let mut board = Self {
            spec,
            stride,
            offsets: DIRECTIONS.map(|(rows, cols)| rows * stride as isize + cols),
            sites: vec![Site::default(); stride * (usize::from(grid.height()) + 2 * PADDING)],
            numbers: Vec::new(),
            unknown: grid.area(),
            opened: 0,
            mines_left: spec.mines() as isize,
        };
        for cell in grid.cells() {
            let beyond = |at_edge: bool, directions: u8| if at_edge { directions } else { 0 };
            let outside = beyond(cell.row == 0, ABOVE)
                | beyond(cell.row + 1 == grid.height(), BELOW)
                | beyond(cell.col == 0, LEFT)
                | beyond(cell.col + 1 == grid.width(), RIGHT);
            let spot = board.spot(cell);
            board.sites[spot] =
                Site { state: State::Unknown, unknown: !outside, ..Site::default() };
        }
        board
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn grid(&self) -> Grid {
        self.spec.grid()
    }

    /// One more than the greatest spot.
    pub fn span(&self) -> usize {
        self.sites.len()
    }

    #[inline]
    pub fn spot(&self, cell: Cell) -> Spot {
        (usize::from(cell.row) + PADDING) * self.stride + usize::from(cell.col) + PADDING
    }

    #[inline]
    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot / self.stride - PADDING) as u16, (spot % self.stride - PADDING) as u16)
    }

    #[inline]
    pub fn site(&self, spot: Spot) -> Site {
        self.sites[spot]
    }

    #[inline]
    pub fn is_unknown(&self, spot: Spot) -> bool {
        self.sites[spot].state == State::Unknown
    }

    /// The known mines around a covered cell, unless it is one itself.
    #[inline]
    pub fn would_show(&self, spot: Spot) -> Option<u8> {
        let site = self.sites[spot];
        (site.state != State::Mine).then_some(site.need.unsigned_abs())
    }

    pub fn unknown_spots(&self) -> impl Iterator<Item = Spot> {
        (0..self.span()).filter(|&spot| self.is_unknown(spot))
    }

    #[inline]
    pub fn step(&self, spot: Spot, direction: usize) -> Spot {
        spot.wrapping_add_signed(self.offsets[direction & 7])
    }

    /// The spot so many rows and columns away.
    #[inline]
    pub fn shifted(&self, spot: Spot, rows: isize, cols: isize) -> Spot {
        spot.wrapping_add_signed(rows * self.stride as isize + cols)
    }

    #[inline]
    pub fn touch(&self, one: Spot, other: Spot) -> bool {
        let apart = one.abs_diff(other);
        apart == 1 || apart.abs_diff(self.stride) <= 1
    }

    pub fn share_a_side(&self, one: Spot, other: Spot) -> bool {
        [1, self.stride].contains(&one.abs_diff(other))
    }

    #[inline]
    pub fn around(&self, spot: Spot, directions: u8) -> impl Iterator<Item = Spot> {
        bits(directions.into()).map(move |direction| self.step(spot, direction))
    }

    #[inline]
    pub fn unknown_around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.around(spot, self.sites[spot].unknown)
    }

    #[inline]
    pub fn numbers_around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        self.around(spot, self.sites[spot].numbers)
    }

    /// Makes an unknown cell safe or a mine.
    #[inline]
    pub fn settle(&mut self, spot: Spot, mine: bool) {
        self.sites[spot].state = if mine { State::Mine } else { State::Safe };
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        self.tell_neighbours(spot, |site, back| {
            site.unknown &= !back;
            site.need -= i8::from(mine);
        });
    }

    /// The reverse of [`Self::settle`].
    pub fn unsettle(&mut self, spot: Spot) {
        let mine = self.sites[spot].state == State::Mine;
        self.sites[spot].state = State::Unknown;
        self.unknown += 1;
        self.mines_left += isize::from(mine);
        self.tell_neighbours(spot, |site, back| {
            site.unknown |= back;
            site.need += i8::from(mine);
        });
    }

    /// Shows the number on a safe cell.
    #[inline]
    pub fn open(&mut self, spot: Spot, number: i8) {
        self.sites[spot].state = State::Open;
        self.sites[spot].need += number;
        self.opened += 1;
        self.numbers.push(spot);
        self.tell_neighbours(spot, |site, back| site.numbers |= back);
    }

    /// The reverse of the latest [`Self::open`].
    pub fn close(&mut self, spot: Spot, number: i8) {
        self.sites[spot].state = State::Safe;
        self.sites[spot].need -= number;
        self.opened -= 1;
        self.numbers.pop();
        self.tell_neighbours(spot, |site, back| site.numbers &= !back);
    }

    /// Raises or lowers the number on an open cell.
    pub fn renumber(&mut self, spot: Spot, change: i8) {
        self.sites[spot].need += change;
    }

    pub fn drop_finished_numbers(&mut self) {
        self.numbers.retain(|&spot| self.sites[spot].unknown != 0);
    }

    /// `tell` also gets the bit of the direction that leads back to `spot`.
    #[inline]
    fn tell_neighbours(&mut self, spot: Spot, tell: impl Fn(&mut Site, u8)) {
        for direction in 0..8 {
            let neighbour = self.step(spot, direction);
            tell(&mut self.sites[neighbour], 0x80 >> direction);
        }
    }
}

/// The places of the set bits, lowest first.
#[inline]
pub(super) fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        place
    })
}

/// A set of directions as a 3x3 picture in the top left of an 8x8 bitboard. Shifted, the pictures
/// of nearby cells can be compared.
#[inline]
pub(super) fn picture(directions: u8) -> u64 {
    let set = u64::from(directions);
    (set & 0b111) | (set & 0b1000) << 5 | (set & 0b1_0000) << 6 | (set & 0b1110_0000) << 11
}

/// The picture of the neighbour in `direction`, placed so that all eight neighbours' line up.
#[inline]
pub(super) fn picture_towards(direction: usize, directions: u8) -> u64 {
    let (rows, cols) = DIRECTIONS[direction & 7];
    picture(directions) << ((rows + 1) * 8 + cols + 1)
}
