//! Approximate chances, for positions past the bound on work. They are never 0 or 1.

use super::sweep::Sweep;
use super::wide::Wide;
use crate::solver::board::{Board, Spot};

const FITTING_ROUNDS: usize = 20;
/// How close to certain an estimate may come.
const DOUBT: f64 = 0.001;

/// Chances for the given cells, by spot: each number in turn scales its cells' odds until they add
/// up to what it needs.
pub(super) fn fit(board: &Board, cells: impl Iterator<Item = Spot>) -> Vec<f64> {
    let mut chances = vec![0.0; board.span()];
    let density = (board.mines_left as f64 / board.unknown as f64).clamp(DOUBT, 1.0 - DOUBT);
    for spot in cells {
        chances[spot] = density;
    }
    for _ in 0..FITTING_ROUNDS {
        for &number in &board.numbers {
            let expected: f64 = board.unknown_around(number).map(|spot| chances[spot]).sum();
            if expected == 0.0 {
                continue;
            }
            let site = board.site(number);
            let (need, room) = (f64::from(site.need), f64::from(site.unknown.count_ones()));
            let (up, down) = (need / expected, (room - need) / (room - expected));
            for spot in board.unknown_around(number) {
                let (mined, clear) = (chances[spot] * up, (1.0 - chances[spot]) * down);
                chances[spot] = (mined / (mined + clear)).clamp(DOUBT, 1.0 - DOUBT);
            }
        }
    }
    chances
}

/// Treats the pieces as independent, with every mine at the same odds: those at which `mines` are
/// expected in all. Sets each sweep's weights, and returns the chance in the interior.
pub(super) fn balance(sweeps: &mut [Sweep], interior: usize, mines: f64) -> f64 {
    let (mut low, mut high) = (DOUBT * DOUBT, 1.0 - DOUBT * DOUBT);
    for _ in 0..FITTING_ROUNDS {
        let chance = f64::midpoint(low, high);
        let odds = Wide::from(chance / (1.0 - chance));
        let in_pieces: f64 = sweeps.iter_mut().map(|sweep| weigh(sweep, odds)).sum();
        if in_pieces + chance * interior as f64 > mines {
            high = chance;
        } else {
            low = chance;
        }
    }
    f64::midpoint(low, high)
}

/// Sets the sweep's weights for these odds, and returns the mines expected in it.
fn weigh(sweep: &mut Sweep, odds: Wide) -> f64 {
    let powers = || std::iter::successors(Some(Wide::ONE), |&power| Some(power * odds));
    let terms = sweep.ways().iter().zip(powers()).map(|(&ways, power)| power * ways.into());
    let total = terms.fold(Wide::ZERO, |sum, term| sum + term);
    let totals = sweep.ways().len();
    sweep.weights.clear();
    sweep.weights.extend(powers().take(totals).map(|power| (power / total).float()));
    let chances = sweep.ways().iter().zip(&sweep.weights).map(|(ways, weight)| ways * weight);
    chances.zip(sweep.fewest..).map(|(chance, mines)| chance * mines as f64).sum()
}
