//! Recognises the named patterns. Every test is on what numbers still need, so known mines count.
//!
//! All patterns of two numbers are one rule: if one needs as many more mines than the other as it
//! has cells of its own, those are mines and the other's own cells are safe. Their names differ only
//! by where the numbers and the shared cells lie.

use arrayvec::ArrayVec;

use super::facts::{Facts, Number};
use super::pattern::Pattern;
use super::system::{Budget, System, members};
use crate::game::Cell;

/// The two directions in which a line of numbers can run: along a row, and down a column.
const DIRECTIONS: [Offset; 2] = [(0, 1), (1, 0)];

/// The patterns that are lines: what their numbers need, their name, and their name where known
/// mines reduce them.
const LINES: [(&[usize], Pattern, Pattern); 3] = [
    (&[1, 2, 1], Pattern::OneTwoOne, Pattern::OneTwoOneReduced),
    (&[1, 2, 2, 1], Pattern::OneTwoTwoOne, Pattern::OneTwoTwoOneReduced),
    (&[2, 1, 2], Pattern::TwoOneTwo, Pattern::TwoOneTwo),
];

/// A displacement, in rows down and columns to the right.
type Offset = (i16, i16);

/// A pattern of three or four numbers, where it stands.
#[derive(Clone, Debug)]
pub(super) struct Shape {
    pub pattern: Pattern,
    pub numbers: Vec<Number>,
}

/// Two numbers that decide something together, and neither of them alone.
pub(super) struct Pair<'a> {
    /// The number whose own cells are safe.
    pub low: &'a Number,
    /// The number whose own cells are mines.
    pub high: &'a Number,
    pub safe: ArrayVec<Cell, 8>,
    pub mined: ArrayVec<Cell, 8>,
}

impl<'a> Pair<'a> {
    pub fn of(one: &'a Number, other: &'a Number) -> Option<Self> {
        if one.verdict().is_some() || other.verdict().is_some() {
            return None;
        }
        [(one, other), (other, one)].into_iter().find_map(|(low, high)| {
            let (safe, mined) = (low.not_shared_with(high), high.not_shared_with(low));
            let decides = high.need == low.need + mined.len() && safe.len() + mined.len() > 0;
            decides.then_some(Self { low, high, safe, mined })
        })
    }

    pub fn pattern(&self) -> Pattern {
        let (low, high) = (self.low, self.high);
        let shared = low.shared_with(high);
        if !low.cell.touches(high.cell) {
            return if high.need == 1 { Pattern::Hole3 } else { Pattern::Pair };
        }
        let flank = |number: &Number| {
            let (rows, cols) = offset(number.cell, shared[0]);
            offset(number.cell, shared[1]) == (-rows, -cols)
        };
        let reduced = low.known_mines() + high.known_mines() > 0;
        match (shared.len(), low.need, high.need) {
            (2, 1, _) if shared[0].touches(shared[1]) => match (high.need, self.safe.len()) {
                (1, _) if reduced => Pattern::OneOneReduced,
                (_, _) if reduced => Pattern::OneTwoReduced,
                (1, 1) => Pattern::OneOne,
                (1, _) => Pattern::OneOnePlus,
                (2, 0) => Pattern::OneTwo,
                (_, 0) => Pattern::OneTwoPlus,
                (2, _) => Pattern::OneTwoClassic,
                (_, _) => Pattern::OneTwoClassicPlus,
            },
            (2, 1, 1) if flank(low) => Pattern::Hole1,
            (2, 1, 1) => Pattern::Hole2,
            (2, 1, 2) => Pattern::Triangle5,
            (3, 1, 1) => Pattern::Triangle1,
            (3, 1, 2) => Pattern::Triangle2,
            (3, 2, 3) => Pattern::Triangle3,
            (3, 2, 4) => Pattern::Triangle4,
            _ => Pattern::Pair,
        }
    }

    /// The line, such as 1-2-1, that has this pair at one end.
    pub fn line(&self, facts: &Facts) -> Option<Shape> {
        let (first, second) =
            (self.low.cell.min(self.high.cell), self.low.cell.max(self.high.cell));
        let direction = DIRECTIONS.into_iter().find(|&step| step == offset(first, second))?;
        let starts = (0..3).filter_map(|back| moved(facts, first, direction, -back));
        let mut lines = starts.filter_map(|start| line(facts, start, direction));
        lines.find(|line| line.numbers.iter().any(|number| number.cell == second))
    }
}

impl Shape {
    /// Every cell that its numbers decide, in reading order, and whether it is a mine.
    pub fn conclusions(&self, facts: &Facts) -> Vec<(Cell, bool)> {
        let any_cell = self.numbers[0].cells[0];
        let system = System::new(facts, any_cell, &self.numbers, false).expect("a shape is small");
        let budget = &mut Budget(usize::MAX);
        let cells = members(system.cells_of(system.all()));
        let mut decided: Vec<_> = cells
            .flat_map(|index| [(index, false), (index, true)])
            .filter(|&(index, mine)| system.proves(system.all(), 1 << index, mine, budget))
            .map(|(index, mine)| (system.cells[index], mine))
            .collect();
        decided.sort_unstable();
        decided
    }

    pub fn has_exactly(&self, numbers: &[Number]) -> bool {
        self.numbers.len() == numbers.len() && numbers.iter().all(|one| self.numbers.contains(one))
    }
}

/// The lines whose top or left end is `start`.
pub(super) fn lines_from(facts: &Facts, start: Cell) -> impl Iterator<Item = Shape> {
    DIRECTIONS.into_iter().filter_map(move |direction| line(facts, start, direction))
}

fn line(facts: &Facts, start: Cell, direction: Offset) -> Option<Shape> {
    let along = |steps| facts.number(moved(facts, start, direction, steps)?);
    let mut numbers: Vec<_> = (0..4).map_while(along).collect();
    let needs: Vec<_> = numbers.iter().map(|number| number.need).collect();
    let (needs, plain, reduced) = LINES.into_iter().find(|(line, ..)| needs.starts_with(line))?;
    numbers.truncate(needs.len());
    let side = |&cell: &Cell| {
        let (rows, cols) = offset(start, cell);
        rows * direction.1 + cols * direction.0
    };
    let inner = &numbers[1..numbers.len() - 1];
    let wall = side(&inner[0].cells[0]);
    let faces_wall = |number: &Number| {
        number.cells.len() == 3 && number.cells.iter().all(|cell| side(cell) == wall)
    };
    let ends = [&numbers[..2], &numbers[numbers.len() - 2..]];
    let fits =
        inner.iter().all(faces_wall) && ends.iter().all(|end| Pair::of(&end[0], &end[1]).is_some());
    let is_reduced = numbers.iter().any(|number| number.known_mines() > 0);
    fits.then_some(Shape { pattern: if is_reduced { reduced } else { plain }, numbers })
}

/// The patterns in which two other numbers each bound two or more separate cells of `middle`.
pub(super) fn shapes_around(facts: &Facts, middle: &Number) -> Vec<Shape> {
    if !matches!(middle.need, 2 | 3) || middle.verdict().is_some() {
        return Vec::new();
    }
    let mut partners = facts.partners(middle);
    partners.retain(|other| other.verdict().is_none() && other.shared_with(middle).len() >= 2);
    let mut shapes = Vec::new();
    for (index, one) in partners.iter().enumerate() {
        for other in &partners[..index] {
            let numbers = [other, middle, one].map(Number::clone).to_vec();
            shapes.extend(three(middle, one, other).map(|pattern| Shape { pattern, numbers }));
            shapes.extend(t_shape(facts, middle, one, other));
            shapes.extend(t_shape(facts, middle, other, one));
        }
    }
    shapes
}

fn three(middle: &Number, one: &Number, other: &Number) -> Option<Pattern> {
    let (first, second) = (one.shared_with(middle), other.shared_with(middle));
    if first.iter().any(|cell| second.contains(cell)) {
        return None;
    }
    let rest = middle.cells.len() - first.len() - second.len();
    let own = (one.cells.len() - first.len(), other.cells.len() - second.len());
    let corner = is_corner(one, middle, other);
    match ([one.need, middle.need, other.need], rest) {
        ([1, 3, 1], 1) if corner => Some(Pattern::OneThreeOneCorner),
        ([2, 2, 2], 1) if corner && own == (1, 1) => Some(Pattern::TwoTwoTwoCorner),
        ([1, 2, 1], 0) if own != (0, 0) => Some(Pattern::TwoBetweenOnes),
        _ => None,
    }
}

/// The T pattern, if these numbers form it. A 1 in a hole leaves two of the mines of a 3 to three
/// cells, so the 2 beside the 3 gets at least one from there, and its other one from a second 1.
fn t_shape(facts: &Facts, two: &Number, three: &Number, one: &Number) -> Option<Shape> {
    let is_within = |inner: &Number, outer| inner.not_shared_with(outer).is_empty();
    if [one.need, two.need, three.need, three.cells.len()] != [1, 2, 3, 5] || !is_within(one, two) {
        return None;
    }
    let hole = facts.partners(three).into_iter().find(|hole| {
        let mut bar = three.not_shared_with(hole);
        bar.retain(|cell| two.cells.contains(cell) && !one.cells.contains(cell));
        (hole.need, hole.cells.len(), bar.len()) == (1, 2, 2)
            && is_within(hole, three)
            && is_corner(hole, three, two)
            && hole != one
    })?;
    let numbers = vec![hole, three.clone(), two.clone(), one.clone()];
    Some(Shape { pattern: Pattern::TShape, numbers })
}

/// Whether the two ends share a side with `corner`, at a right angle.
fn is_corner(one: &Number, corner: &Number, other: &Number) -> bool {
    let distances = [one, other].map(|end| {
        let (rows, cols) = offset(corner.cell, end.cell);
        (rows.abs(), cols.abs())
    });
    DIRECTIONS.iter().all(|direction| distances.contains(direction))
}

fn offset(from: Cell, to: Cell) -> Offset {
    (to.row as i16 - from.row as i16, to.col as i16 - from.col as i16)
}

fn moved(facts: &Facts, from: Cell, (rows, cols): Offset, steps: i16) -> Option<Cell> {
    let row = from.row.checked_add_signed(rows * steps)?;
    let cell = Cell::new(row, from.col.checked_add_signed(cols * steps)?);
    facts.view.grid().contains(cell).then_some(cell)
}
