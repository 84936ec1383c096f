//! Paired comparison of settings, with as much luck as possible taken out.
//!
//! A game's score has the same expectation as its win, and much less variance. A solved endgame
//! scores its exact value and is not played. At every other guess, the luck of the draw is subtracted:
//! the estimated value of what happened, less the expectation of that estimate over all that could
//! have happened. That term has mean zero however poor the estimate is, so it favours no setting.

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use cpu_time::ProcessTime;
use serde::{Deserialize, Serialize};

use super::files::{load, save};
use super::leaves::{expected_value, leaf_value, outcome_of};
use super::settings::Settings;
use crate::cli::{Context, Failure};
use crate::deal::{DealRules, Seed};
use crate::game::{FirstClick, Outcome, Spec};
use crate::sim::{self, Z95};
use crate::solver::inspect::{Basis, Network, Tuning};
use crate::solver::{Effort, Solver};
use crate::text::Problem;

/// The networks leave out the games that 50/50s lose; about this share remains.
const WINNABLE: f64 = 0.85;

#[derive(clap::Args)]
pub(super) struct ScoreArgs {
    /// The file to write
    out: PathBuf,
    /// Such as first.width=8,endgame.layouts=400,networks=none
    #[arg(default_value = "", value_parser = Settings::parse)]
    settings: Settings,
    #[arg(long, default_value = "expert")]
    board: Spec,
    #[arg(long, default_value = "safe")]
    first_click: FirstClick,
    #[arg(long, default_value_t = 40_000)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Args)]
pub(super) struct CompareArgs {
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Scores {
    version: u32,
    games: (Spec, FirstClick, u64),
    cpu_ms_per_game: f64,
    scores: Vec<f32>,
}

pub(super) fn score(args: &ScoreArgs, _: &Context) -> Result<(), Failure> {
    let rules = DealRules { first_click: args.first_click, ..DealRules::default() };
    let judge = Tuning::from(Effort::Normal).networks;
    let judge = judge.as_ref().map(|networks| &networks.value);
    let cpu = ProcessTime::now();
    let states = sim::in_parallel(
        0..args.games,
        0,
        &AtomicBool::new(false),
        || (args.settings.solver(), Vec::new()),
        |(solver, scores), index| {
            let seed = Seed { run: args.seed, index };
            scores.push((index, score_game(solver, args.board, rules, seed, judge)?));
            Ok(())
        },
    )?;
    let mut scores: Vec<_> = states.into_iter().flat_map(|(_, scores)| scores).collect();
    scores.sort_by_key(|&(index, _)| index);
    let scores = Scores {
        version: 1,
        games: (args.board, args.first_click, args.seed),
        cpu_ms_per_game: cpu.elapsed().as_secs_f64() * 1000.0 / args.games as f64,
        scores: scores.into_iter().map(|(_, score)| score as f32).collect(),
    };
    Ok(save(&args.out, &scores)?)
}

fn score_game(
    solver: &mut Solver,
    spec: Spec,
    rules: DealRules,
    seed: Seed,
    judge: Option<&Network>,
) -> Result<f64, Problem> {
    let mut score = 0.0;
    let outcome = sim::play(solver, spec, rules, seed, |solver, field, cell| {
        if let Basis::Solved(chance) = solver.basis() {
            score += chance;
            return None;
        }
        if let Some(judge) = judge {
            let leaves = solver.leaves(cell);
            let happened =
                outcome_of(field, cell, &leaves).map_or(0.0, |leaf| leaf_value(judge, leaf));
            score -= WINNABLE * (happened - expected_value(judge, &leaves));
        }
        Some(cell)
    })?;
    Ok(score + f64::from(outcome == Some(Outcome::Won)))
}

pub(super) fn compare(args: &CompareArgs, context: &Context) -> Result<(), Failure> {
    let base: Scores = load(&args.files[0])?;
    let mut out = context.out();
    writeln!(
        out,
        "{:<32} {:>7} {:>15} {:>15} {:>7}",
        "file", "games", "score %", "difference", "CPU ms"
    )?;
    for path in &args.files {
        let file: Scores = load(path)?;
        if (file.version, file.games) != (base.version, base.games) {
            return Err(
                std::io::Error::other(format!("{} is of other games", path.display())).into()
            );
        }
        let differences = file.scores.iter().zip(&base.scores).map(|(own, base)| own - base);
        let (score, difference) = (interval(file.scores.iter().copied()), interval(differences));
        let (name, games, cpu) =
            (path.display().to_string(), file.scores.len(), file.cpu_ms_per_game);
        writeln!(out, "{name:<32} {games:>7} {score:>15} {difference:>15} {cpu:>7.2}")?;
    }
    Ok(())
}

/// The mean and its 95 % interval, in points.
pub(super) fn interval(values: impl ExactSizeIterator<Item = f32> + Clone) -> String {
    let (count, values) = (values.len() as f64, values.map(|value| 100.0 * f64::from(value)));
    let mean = values.clone().sum::<f64>() / count;
    let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.3} ±{:.3}", Z95 * (variance / count).sqrt())
}
