//! Fits the two networks by rounds of self-play.
//!
//! The value network learns by temporal differences. A position with no safe cell is worth what its
//! best guess is, with the exact chance of each number in place of the luck of the game. One with
//! safe cells is worth a mix of the positions that followed it, the nearest most: the luck of far
//! parts of the board would drown what the position itself says. The promise network learns to rank
//! the cells of one position as look-ahead does.

use std::io::Write;
use std::path::PathBuf;

use super::experience::{Experience, gather, unpack};
use super::learner::Learner;
use super::save;
use crate::cli::{Context, Failure};
use crate::deal::{Random, Seed};
use crate::solver::study::{FEATURES, Network, Networks, PROSPECTS, logistic};

/// Far from the seeds that anyone measures on.
const FIRST_SEED: u64 = 9_000_000;
const BATCH: usize = 64;
const PROMISE_EPOCHS: usize = 4;
/// Worths differ by a few hundredths, which is too little for the first weights' scale.
const PROMISE_SCALE: f32 = 20.0;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write
    out: PathBuf,
    /// Each round's games; the first round plays without networks
    #[arg(long, value_delimiter = ',', default_value = "15000,40000,400000")]
    games: Vec<u64>,
    /// How many cells each round tries at a guess
    #[arg(long, value_delimiter = ',', default_value = "12,20,8")]
    widths: Vec<usize>,
    /// How often the value network sees each position
    #[arg(long, default_value_t = 10)]
    epochs: usize,
    /// The weight of each later position in a target, against the one before it
    #[arg(long, default_value_t = 0.5)]
    lambda: f64,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<(), Failure> {
    let mut random = Seed { run: FIRST_SEED, index: u64::MAX }.random();
    let mut networks = None;
    let mut kept = Experience::default();
    for ((&games, &width), run) in args.games.iter().zip(&args.widths).zip(FIRST_SEED..) {
        let first = networks.is_none();
        kept.extend(gather(networks, run, games, width)?);
        let (value, value_error) = fit_value(&mut kept, args, &mut random);
        let (promise, promise_error) = fit_promise(&mut kept, &mut random);
        let stretches = kept.stretches.len();
        writeln!(
            context.out(),
            "{stretches} stretches; rms error of value {value_error:.4}, of promise {promise_error:.4}"
        )?;
        let fitted = Networks { version: 1, value, promise };
        save(&args.out, &fitted)?;
        networks = Some(fitted);
        if first {
            kept = Experience::default();
        }
    }
    Ok(())
}

/// Passes over `examples` in random batches, and returns the rms of the last pass's errors.
fn train<T>(
    learner: &mut Learner,
    examples: &mut [T],
    epochs: usize,
    random: &mut Random,
    learn: impl Fn(&mut Learner, &T, &mut Vec<f64>),
) -> f64 {
    let (batches, mut errors) = (examples.len().div_ceil(BATCH), Vec::new());
    for epoch in 0..epochs {
        (1..examples.len()).for_each(|last| examples.swap(last, random.below(last + 1)));
        errors.clear();
        for (done, batch) in (epoch * batches..).zip(examples.chunks(BATCH)) {
            batch.iter().for_each(|example| learn(learner, example, &mut errors));
            learner.step(done as f32 / (epochs * batches) as f32);
        }
    }
    (errors.iter().map(|error| error * error).sum::<f64>() / errors.len() as f64).sqrt()
}

fn fit_value(experience: &mut Experience, args: &Args, random: &mut Random) -> (Network, f64) {
    let mut learner = Learner::new(FEATURES, random);
    let stretches = &mut experience.stretches;
    let error = train(&mut learner, stretches, args.epochs, random, |learner, stretch, errors| {
        let mut target = stretch.sequel.value(&learner.network);
        for features in stretch.positions.iter().rev().map(unpack) {
            let hidden = learner.network.hidden(&features);
            let error = logistic(learner.network.output(&hidden).into()) - target;
            learner.blame(&features, &hidden, error as f32);
            errors.push(error);
            target += (1.0 - args.lambda) * error;
        }
    });
    (learner.network, error)
}

/// Only differences within a position matter, so each position's mean error is forgiven.
fn fit_promise(experience: &mut Experience, random: &mut Random) -> (Network, f64) {
    let mut learner = Learner::new(PROSPECTS, random);
    let choices = &mut experience.choices;
    let error = train(&mut learner, choices, PROMISE_EPOCHS, random, |learner, choice, errors| {
        let judge = |(prospects, worth): &(_, f32)| {
            let prospects = unpack(prospects);
            let hidden = learner.network.hidden(&prospects);
            (learner.network.output(&hidden) - worth * PROMISE_SCALE, prospects, hidden)
        };
        let cells: Vec<_> = choice.iter().map(judge).collect();
        let mean = cells.iter().map(|(error, ..)| error).sum::<f32>() / cells.len() as f32;
        for (error, prospects, hidden) in cells {
            learner.blame(&prospects, &hidden, error - mean);
            errors.push(((error - mean) / PROMISE_SCALE).into());
        }
    });
    learner.network.outputs = learner.network.outputs.map(|weight| weight / PROMISE_SCALE);
    (learner.network, error)
}
