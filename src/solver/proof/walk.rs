//! Real positions for tests and benchmarks, from a player who flags as they go and follows hints.

use super::prove::prove_safe;
use super::step::Proof;
use crate::deal::{DealRules, Seed, deal};
use crate::game::{Cell, Cells, Field, Move, Spec, Tile, Total, View};
use crate::solver::advice::Solver;
use crate::solver::guess::Effort;
use crate::solver::strategy::Strategy;
use crate::text::Problem;

/// Plays one game from the centre. `visit` sees each position that has a safe cell, with the last
/// move and the proof that the player then follows.
pub(crate) fn walk(
    spec: Spec,
    rules: DealRules,
    seed: Seed,
    mut visit: impl FnMut(&View, Cell, &Proof),
) -> Result<(), Problem> {
    let mut last = spec.grid().centre();
    let mut field = Field::with_layout(deal(spec, rules, seed, last)?, rules.first_click);
    let mut guesser = Solver::new(Strategy::Safest, Effort::HINT);
    field.play(Move::Open(last));
    while field.outcome().is_none() {
        flag_plain_mines(&mut field);
        let Some(proof) = prove_safe(field.view(), Total::Known, Some(last)) else {
            last = guesser.advise(field.view())?.cells()[0];
            field.play(Move::Open(last));
            continue;
        };
        visit(field.view(), last, &proof);
        for step in &proof.steps {
            step.mined.iter().for_each(|&cell| _ = field.play(Move::Flag(cell)));
            step.safe.iter().for_each(|&cell| _ = field.play(Move::Open(cell)));
        }
        last = proof.cell;
    }
    Ok(())
}

/// The position as a player who never flags would have it.
pub(crate) fn without_flags(view: &View) -> View {
    let mut bare = view.clone();
    let flags = view.grid().cells().filter(|&cell| view.tile(cell) == Tile::Flagged);
    flags.for_each(|cell| bare.set(cell, Tile::Covered));
    bare
}

fn flag_plain_mines(field: &mut Field) {
    for cell in field.grid().cells() {
        let mut covered = field.grid().neighbours(cell);
        covered.retain(|&mut other| field.tile(other).is_covered());
        if field.tile(cell) == Tile::Open(covered.len() as u8) {
            covered.retain(|&mut other| field.can_open(other));
            covered.into_iter().for_each(|mine| _ = field.play(Move::Flag(mine)));
        }
    }
}
