//! Boards that logic alone can clear.
//!
//! The mines are laid at random, and the board is deduced from the first click. Where that sticks,
//! one mine is laid or lifted beside a stuck number, and the deduction goes on from there: see
//! [`proof`] for why it need not start again. Laying and lifting take turns, so that every part of
//! the board keeps its share of the mines and the total comes out right. No change may wall safe
//! cells in, and changes that start a slab of mines or a desert are avoided.

mod proof;
mod search;
mod walls;

use super::ground::Ground;
use super::{DealRules, Logic, Random, spread};
use crate::game::{Cell, Grid, Layout, Spec};
use crate::text::{Problem, problem};
use proof::{Proof, Reach};
use search::Search;

/// From a third of a second on a small board to a second on the largest.
const WORK_LIMIT: u64 = 90_000_000;
/// Work a cell, after which a fresh deal promises more than further repairs.
const WORK_A_CELL: u64 = 1500;
/// The side of a square, and a number of mines that makes it as dense as a hard board.
const HUDDLE: (u16, usize) = (6, 10);

pub(super) fn deal(
    spec: Spec,
    rules: DealRules,
    logic: Logic,
    start: Cell,
    random: &mut Random,
) -> Result<Layout, Problem> {
    let too_easy = match logic {
        Logic::Any | Logic::Easy => None,
        Logic::Medium => Some(Reach::One),
        Logic::Hard => Some(Reach::Two),
    };
    let (mut work, mut found_easier) = (0, false);
    while work < WORK_LIMIT {
        let (mut ground, laying) = spread::lay(spec, rules, start, random);
        work += laying;
        if found_easier && work > WORK_LIMIT / 10 {
            huddle(&mut ground, spec.grid(), random);
        }
        let start = ground.spot(start);
        let allowed = WORK_LIMIT.saturating_sub(work).min(WORK_A_CELL * spec.grid().area() as u64);
        let mut search = Search::new(ground, logic, start, allowed, random);
        let cleared = search.run();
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
    let (board, rules) = (spec.to_string(), rules.name());
    Err(match found_easier {
        true => problem!("deal-only-easier", board = board, style = rules),
        false => problem!("deal-not-found", board = board, style = rules),
    })
}

/// Moves a few mines into one corner. Those of a sparse board lie too far apart to pose a puzzle.
fn huddle(ground: &mut Ground, grid: Grid, random: &mut Random) {
    let (side, count) = HUDDLE;
    let [rows, cols] = [grid.height(), grid.width()].map(|length| {
        let first = length.saturating_sub(side) * random.below(2) as u16;
        first..length.min(first + side)
    });
    let corner = rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
    let mut places = corner.map(|cell| ground.spot(cell)).collect();
    let mut mines = ground.spots().filter(|&spot| ground.is_mine(spot)).collect();
    for _ in 0..count {
        if let Some(place) = random.take(&mut places).filter(|&place| ground.has_room(place))
            && let Some(mine) = random.take(&mut mines)
        {
            ground.flip(mine);
            ground.flip(place);
        }
    }
}
