//! Self-play, written down as examples for the two networks.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::compare::outcome_of;
use super::expected_value;
use crate::deal::{Seed, Style};
use crate::game::{FirstClick, Outcome, Spec};
use crate::sim;
use crate::solver::study::{Basis, FEATURES, Leaf, Network, Networks, PROSPECTS, Tuning};
use crate::solver::{Effort, Solver, Strategy};
use crate::text::Problem;

/// Games go round this list, so that the fit covers other sizes and densities too.
const BOARDS: [(&str, FirstClick, usize); 8] = [
    ("expert", FirstClick::Safe, 8),
    ("expert", FirstClick::Opening, 5),
    ("intermediate", FirstClick::Safe, 4),
    ("beginner", FirstClick::Safe, 4),
    ("8x8/10", FirstClick::Safe, 1),
    ("16x16/56", FirstClick::Safe, 1),
    ("12x12/38", FirstClick::Opening, 1),
    ("24x24/145", FirstClick::Opening, 1),
];
/// One guess in so many is any of the cells tried, so that the fit also sees where those lead.
const EXPLORATION: usize = 3;

/// What a position turned out to be worth.
pub(super) enum Sequel {
    Known(f64),
    /// The best guess at the next point of choice.
    Guess {
        relief: f64,
        leaves: Vec<Leaf>,
    },
}

impl Sequel {
    pub fn value(&self, network: &Network) -> f64 {
        match self {
            Self::Known(value) => value.min(1.0),
            Self::Guess { relief, leaves } => relief * expected_value(network, leaves),
        }
    }
}

#[derive(Default)]
pub(super) struct Experience {
    pub positions: Vec<([f32; FEATURES], Sequel)>,
    /// The cells tried in one position, each with the logarithm of its worth.
    pub choices: Vec<Vec<([f32; PROSPECTS], f32)>>,
}

pub(super) fn gather(
    networks: Option<Networks>,
    run: u64,
    games: u64,
    width: usize,
) -> Result<Experience, Problem> {
    let networks = networks.map(Arc::new);
    let tuning = Tuning {
        networks,
        width,
        margin: 0.15,
        opening_cells: 0,
        finalists: 0,
        ..Effort::Normal.into()
    };
    let mut boards = Vec::new();
    for (board, first_click, share) in BOARDS {
        let style = Style { first_click, ..Style::default() };
        boards.extend(std::iter::repeat_n((board.parse::<Spec>()?, style), share));
    }
    let states = sim::share_out(
        0..games,
        0,
        &AtomicBool::new(false),
        || (Solver::tuned(Strategy::Best, tuning.clone()), Vec::new()),
        |(solver, games), index| {
            let (spec, style) = boards[index as usize % boards.len()];
            games.push((index, one_game(solver, spec, style, Seed { run, index })?));
            Ok(())
        },
    )?;
    let mut games: Vec<_> = states.into_iter().flat_map(|(_, games)| games).collect();
    games.sort_by_key(|&(index, _)| index);
    let mut all = Experience::default();
    for (_, game) in games {
        all.positions.extend(game.positions);
        all.choices.extend(game.choices);
    }
    Ok(all)
}

/// Forced guesses are written off, so they neither end a position's sequel nor count against it.
fn one_game(
    solver: &mut Solver,
    spec: Spec,
    style: Style,
    seed: Seed,
) -> Result<Experience, Problem> {
    let mut random = Seed { run: !seed.run, ..seed }.random();
    let mut experience = Experience::default();
    let mut waiting = None;
    let outcome = sim::play(solver, spec, style, seed, |solver, field, best| {
        let trials = match solver.basis() {
            Basis::Forced => return Some(best),
            Basis::Solved(chance) => {
                let sequel = Sequel::Known(chance / solver.winnable());
                experience.positions.extend(waiting.take().map(|features| (features, sequel)));
                return None;
            }
            Basis::Estimated => solver.trials(),
        };
        let sequel = Sequel::Guess { relief: trials.first()?.relief, leaves: solver.leaves(best) };
        experience.positions.extend(waiting.take().map(|features| (features, sequel)));
        experience
            .choices
            .push(trials.iter().map(|trial| (trial.prospects, trial.worth.ln() as f32)).collect());
        let exploring = random.below(EXPLORATION) == 0;
        let cell = if exploring { trials[random.below(trials.len())].cell } else { best };
        waiting = outcome_of(field, cell, &solver.leaves(cell))?.features;
        Some(cell)
    })?;
    if outcome == Some(Outcome::Won) {
        experience.positions.extend(waiting.map(|features| (features, Sequel::Known(1.0))));
    }
    Ok(experience)
}
