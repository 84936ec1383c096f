//! Lays mines within the limits of `--spaced` and `--max-cluster`.
//!
//! They are dropped one by one on random cells that still have room. That jams at about three
//! quarters of what a board can hold. A denser board starts from a regular pattern instead, which
//! random moves then stir.

use super::ground::{Ground, Spot};
use super::{DealRules, Random, capacity};
use crate::game::{Cell, Spec};

const STIRS_A_MINE: usize = 200;
/// The work of any deal, however small.
const SETTING_UP: u64 = 50;
const MOST_STIRS: usize = 4_000_000;

/// The mines, and the work that they took. The request has passed [`capacity::check`].
pub(super) fn lay(spec: Spec, rules: DealRules, start: Cell, random: &mut Random) -> (Ground, u64) {
    let mut ground = Ground::new(spec, rules, start);
    let (grid, everywhere) = (spec.grid(), ground.spots().collect());
    let dropped = drop_mines(&mut ground, everywhere, spec.mines(), random);
    let (area, jump) = (grid.area() as u64, ground.work_to_jump());
    let mut work = SETTING_UP + area + jump * dropped.len() as u64;
    if dropped.len() < spec.mines() {
        dropped.into_iter().for_each(|spot| ground.flip(spot));
        let (pattern, _) = capacity::densest(grid, rules, Some(start), rules.opens(spec, start));
        let places = grid.cells().filter(|&cell| pattern.holds(cell)).map(|cell| ground.spot(cell));
        let places = places.collect();
        let mines = drop_mines(&mut ground, places, spec.mines(), random);
        work += jump * area + 3 * stir(&mut ground, mines, random) as u64;
    }
    (ground, work)
}

/// Returns the places that took a mine.
fn drop_mines(
    ground: &mut Ground,
    mut places: Vec<Spot>,
    wanted: usize,
    random: &mut Random,
) -> Vec<Spot> {
    let mut mines = Vec::with_capacity(wanted);
    while mines.len() < wanted
        && let Some(spot) = random.take(&mut places)
    {
        if ground.has_room(spot) {
            ground.flip(spot);
            mines.push(spot);
        }
    }
    mines
}

/// Returns the number of moves tried.
fn stir(ground: &mut Ground, mut mines: Vec<Spot>, random: &mut Random) -> usize {
    mines.sort_unstable();
    let rounds = STIRS_A_MINE.min(MOST_STIRS / mines.len());
    for _ in 0..rounds {
        for mine in &mut mines {
            let target = ground.around(*mine)[random.below(9)];
            ground.flip(*mine);
            if ground.has_room(target) {
                *mine = target;
            }
            ground.flip(*mine);
        }
    }
    rounds * mines.len()
}
