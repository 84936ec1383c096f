//! Fits the two networks by rounds of self-play.
//!
//! The value network learns by temporal differences: a position is worth what the best guess at the
//! next point of choice is worth, with the exact chance of each number in place of the luck of the
//! game. The promise network learns to rank the cells of one position as look-ahead does.

use std::io::Write;
use std::path::PathBuf;

use super::experience::{Experience, gather};
use super::save;
use crate::cli::{Context, Failure};
use crate::deal::{Random, Seed};
use crate::solver::study::{FEATURES, HIDDEN, Network, Networks, PROSPECTS, logistic};

/// Far from the seeds that anyone measures on.
const FIRST_SEED: u64 = 9_000_000;
const BATCH: usize = 128;
const VALUE_EPOCHS: usize = 40;
const PROMISE_EPOCHS: usize = 8;
const LEARNING_RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.02;
/// Worths differ by a few hundredths, which is too little for the first weights' scale.
const PROMISE_SCALE: f32 = 20.0;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The file to write
    out: PathBuf,
    /// Each round's games; the first round plays without networks
    #[arg(long, value_delimiter = ',', default_value = "20000,40000,300000")]
    games: Vec<u64>,
    /// How many cells each round tries at a guess
    #[arg(long, value_delimiter = ',', default_value = "12,24,8")]
    widths: Vec<usize>,
}

pub(super) fn run(args: &Args, context: &Context) -> Result<(), Failure> {
    let mut random = Seed { run: FIRST_SEED, index: u64::MAX }.random();
    let mut networks = None;
    let mut kept = Experience::default();
    for ((&games, &width), run) in args.games.iter().zip(&args.widths).zip(FIRST_SEED..) {
        let first = networks.is_none();
        let round = gather(networks, run, games, width)?;
        kept.positions.extend(round.positions);
        kept.choices.extend(round.choices);
        let (value, value_error) = fit_value(&mut kept, &mut random);
        let (promise, promise_error) = fit_promise(&mut kept, &mut random);
        let positions = kept.positions.len();
        writeln!(
            context.out(),
            "{positions} positions; rms error of value {value_error:.4}, of promise {promise_error:.4}"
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

fn fit_value(experience: &mut Experience, random: &mut Random) -> (Network, f64) {
    let mut learner = Learner::new(FEATURES, random);
    let mut squares = 0.0;
    for epoch in 0..VALUE_EPOCHS {
        shuffle(&mut experience.positions, random);
        squares = 0.0;
        for batch in experience.positions.chunks(BATCH) {
            for (features, sequel) in batch {
                let hidden = learner.network.hidden(features);
                let error = logistic(learner.network.output(&hidden).into())
                    - sequel.value(&learner.network);
                learner.blame(features, &hidden, error as f32);
                squares += error * error;
            }
            learner.step(epoch, VALUE_EPOCHS);
        }
    }
    (learner.network, (squares / experience.positions.len() as f64).sqrt())
}

/// Only differences within a position matter, so each position's mean error is forgiven.
fn fit_promise(experience: &mut Experience, random: &mut Random) -> (Network, f64) {
    let mut learner = Learner::new(PROSPECTS, random);
    let (mut squares, mut cells) = (0.0, 0.0);
    for epoch in 0..PROMISE_EPOCHS {
        shuffle(&mut experience.choices, random);
        (squares, cells) = (0.0, 0.0);
        for batch in experience.choices.chunks(BATCH / 4) {
            for choice in batch {
                let judge = |(prospects, worth): &([f32; PROSPECTS], f32)| {
                    let hidden = learner.network.hidden(prospects);
                    (learner.network.output(&hidden) - worth * PROMISE_SCALE, hidden)
                };
                let errors: Vec<_> = choice.iter().map(judge).collect();
                let mean = errors.iter().map(|(error, _)| error).sum::<f32>() / errors.len() as f32;
                for ((prospects, _), (error, hidden)) in choice.iter().zip(errors) {
                    learner.blame(prospects, &hidden, error - mean);
                    squares += f64::from((error - mean) / PROMISE_SCALE).powi(2);
                    cells += 1.0;
                }
            }
            learner.step(epoch, PROMISE_EPOCHS);
        }
    }
    learner.network.outputs = learner.network.outputs.map(|weight| weight / PROMISE_SCALE);
    (learner.network, f64::sqrt(squares / cells))
}

fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for last in 1..items.len() {
        items.swap(last, random.below(last + 1));
    }
}

/// A network being trained by Adam.
struct Learner {
    network: Network,
    gradient: Network,
    /// Running means of each parameter's gradient and of its square.
    moments: Vec<(f32, f32)>,
    steps: i32,
}

fn parameters(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    network.weights.iter_mut().flatten().chain(&mut network.biases).chain(&mut network.outputs)
}

impl Learner {
    fn new(inputs: usize, random: &mut Random) -> Self {
        let zeros = [0.0; HIDDEN];
        let gradient = Network { weights: vec![zeros; inputs], biases: zeros, outputs: zeros };
        let mut network = gradient.clone();
        for parameter in parameters(&mut network) {
            *parameter = random.below(2001) as f32 / 5000.0 - 0.2;
        }
        Self { moments: vec![(0.0, 0.0); (inputs + 2) * HIDDEN], network, gradient, steps: 0 }
    }

    /// Adds one example's gradient, given the loss's slope at the output.
    fn blame(&mut self, inputs: &[f32], hidden: &[f32; HIDDEN], slope: f32) {
        let mut slopes = [0.0; HIDDEN];
        for unit in 0..HIDDEN {
            slopes[unit] =
                if hidden[unit] > 0.0 { slope * self.network.outputs[unit] } else { 0.0 };
            self.gradient.outputs[unit] += slope * hidden[unit];
            self.gradient.biases[unit] += slopes[unit];
        }
        for (row, input) in self.gradient.weights.iter_mut().zip(inputs) {
            for (weight, slope) in row.iter_mut().zip(slopes) {
                *weight += slope * input;
            }
        }
    }

    /// The rate falls to nearly nothing by the last epoch, which averages the noise out.
    fn step(&mut self, epoch: usize, epochs: usize) {
        self.steps += 1;
        let rate = LEARNING_RATE * (1.0 - epoch as f32 / epochs as f32).powi(2);
        let warmed_up = 1.0 - 0.999f32.powi(self.steps);
        let pairs = parameters(&mut self.network).zip(parameters(&mut self.gradient));
        for ((parameter, gradient), (mean, square)) in pairs.zip(&mut self.moments) {
            // The offset keeps an idle unit's moments from becoming subnormal, and slow.
            let gradient = std::mem::take(gradient) + 1e-12;
            *mean += 0.1 * (gradient - *mean);
            *square += 0.001 * (gradient * gradient - *square);
            *parameter -=
                rate * (*mean / ((*square / warmed_up).sqrt() + 1e-6) + WEIGHT_DECAY * *parameter);
        }
    }
}
