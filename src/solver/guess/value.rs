//! What a position is worth: the chance of winning it, with the coin flips written off.

use super::effort::Tuning;
use super::features::features;
use super::network::logistic;
use crate::solver::board::Board;
use crate::solver::census::Census;

pub(super) fn value(board: &mut Board, census: &Census, tuning: &Tuning) -> f64 {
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
