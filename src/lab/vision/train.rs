//! Fits the network to generated tiles, by Adam on the cross-entropy.

use std::io::{self, Write};

use super::lettering::Fonts;
use super::rng::Rng;
use super::samples::{self, PER_SKIN};
use crate::bot::vision::network::{BLOCK, Glyph, HEADER, Layer, Network, likeliest, softmax};
use crate::bot::vision::patch::Patch;

const BATCH: usize = 64;
const PEAK_LEARNING_RATE: f32 = 0.003;
const WEIGHT_DECAY: f32 = 0.03;
/// The chance given to the wrong answers, so that the network is never too sure to be checked.
const LABEL_SMOOTHING: f32 = 0.002;
const TEST_SKINS: usize = 1500;

type Sample = (Patch, Glyph);

/// Returns the weights file.
pub(super) fn train(
    fonts: &Fonts,
    (seed, skins, epochs): (u64, usize, usize),
    out: &mut impl Write,
) -> io::Result<Vec<u8>> {
    let draw = |skin| samples::of_one_skin(&mut Rng::new(seed, skin), fonts);
    let samples: Vec<_> = (1..=TEST_SKINS + skins).flat_map(draw).collect();
    let (tests, samples) = samples.split_at(TEST_SKINS * PER_SKIN);
    let mut rng = Rng::new(seed, 0);
    let mut network = Network::zeroed();
    for layer in &mut network.0 {
        let reach = (6.0 * layer.biases.len() as f32 / layer.weights.len() as f32).sqrt();
        layer.weights.fill_with(|| rng.around(reach));
    }
    let mut adam = Adam { means: Network::zeroed(), squares: Network::zeroed() };
    let mut order: Vec<_> = samples.iter().collect();
    let batches = samples.len().div_ceil(BATCH);
    for epoch in 0..epochs {
        (1..order.len()).for_each(|last| order.swap(last, rng.below(last + 1)));
        for (step, batch) in (epoch * batches + 1..).zip(order.chunks(BATCH)) {
            let mut gradients = Network::zeroed();
            batch.iter().for_each(|sample| add_gradients(&network, sample, &mut gradients));
            let (warm, left) = (step as f32 / 300.0, 1.0 - step as f32 / (epochs * batches) as f32);
            adam.step(&mut network, &mut gradients, PEAK_LEARNING_RATE * warm.min(left));
        }
        writeln!(out, "epoch {}: {:.2}% right", epoch + 1, percent_right(&network, tests))?;
    }
    let file = weights_file(&network);
    let stored = Network::parse(&file).expect("the file was just written");
    let right = percent_right(&stored, tests);
    writeln!(out, "as stored: {right:.2}% of {} tiles of unseen skins", tests.len())?;
    Ok(file)
}

fn percent_right(network: &Network, tests: &[Sample]) -> f32 {
    let right =
        tests.iter().filter(|(patch, glyph)| likeliest(&network.chances(patch)).0 == *glyph);
    100.0 * right.count() as f32 / tests.len() as f32
}

/// Adds the gradient of one sample's loss with respect to every parameter.
fn add_gradients(network: &Network, (patch, glyph): &Sample, gradients: &mut Network) {
    let values = network.activations(patch);
    let mut errors = vec![0.0; BLOCK];
    for (class, chance) in softmax(&values[network.0.len()]).into_iter().enumerate() {
        let wanted = if Glyph::ALL[class] == *glyph { 1.0 - LABEL_SMOOTHING } else { 0.0 };
        errors[class] = chance - wanted - LABEL_SMOOTHING / Glyph::ALL.len() as f32;
    }
    for (index, (layer, gradients)) in network.0.iter().zip(&mut gradients.0).enumerate().rev() {
        errors = backpropagate(layer, &values[index], &errors, gradients, index > 0);
    }
}

/// Returns the errors of the layer's input, if they are `wanted`.
fn backpropagate(
    layer: &Layer,
    input: &[f32],
    errors: &[f32],
    gradients: &mut Layer,
    wanted: bool,
) -> Vec<f32> {
    let (outputs, span) = (layer.biases.len(), layer.span());
    let mut earlier = vec![0.0; input.len()];
    for (starts, errors) in layer.windows().zip(errors.chunks_exact(outputs)) {
        gradients.biases.iter_mut().zip(errors).for_each(|(gradient, error)| *gradient += error);
        let places = starts.flat_map(|start| start..start + span);
        let rows =
            layer.weights.chunks_exact(outputs).zip(gradients.weights.chunks_exact_mut(outputs));
        let errors = errors.as_chunks::<BLOCK>().0;
        for (place, (weights, gradients)) in places.zip(rows) {
            let value = input[place];
            if wanted && value == 0.0 {
                continue;
            }
            for (gradients, errors) in gradients.as_chunks_mut::<BLOCK>().0.iter_mut().zip(errors) {
                *gradients = std::array::from_fn(|i| gradients[i] + value * errors[i]);
            }
            if wanted {
                let mut sums = [0.0; BLOCK];
                for (weights, errors) in weights.as_chunks::<BLOCK>().0.iter().zip(errors) {
                    sums = std::array::from_fn(|i| sums[i] + weights[i] * errors[i]);
                }
                let fours: [f32; 4] =
                    std::array::from_fn(|i| (sums[i] + sums[i + 4]) + (sums[i + 8] + sums[i + 12]));
                earlier[place] += fours.iter().sum::<f32>();
            }
        }
    }
    earlier
}

struct Adam {
    means: Network,
    squares: Network,
}

fn parameters(network: &mut Network) -> impl Iterator<Item = &mut Vec<f32>> {
    network.0.iter_mut().flat_map(|layer| [&mut layer.weights, &mut layer.biases])
}

impl Adam {
    fn step(&mut self, network: &mut Network, gradients: &mut Network, rate: f32) {
        let moments = parameters(&mut self.means).zip(parameters(&mut self.squares));
        for ((values, gradients), (means, squares)) in
            parameters(network).zip(parameters(gradients)).zip(moments)
        {
            for ((value, gradient), (mean, square)) in
                values.iter_mut().zip(gradients).zip(means.iter_mut().zip(squares))
            {
                // The tiny terms keep idle units clear of subnormal numbers, which are slow.
                *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
                *square = 0.995 * *square + 0.005 * *gradient * *gradient + 1e-12;
                *value -= rate * (*mean / square.sqrt() + WEIGHT_DECAY * *value);
            }
        }
    }
}

fn weights_file(network: &Network) -> Vec<u8> {
    let mut file = HEADER.to_vec();
    for layer in &network.0 {
        let scale = layer.weights.iter().fold(0.0, |most, weight| weight.abs().max(most)) / 127.0;
        file.extend([scale].iter().chain(&layer.biases).flat_map(|float| float.to_le_bytes()));
        file.extend(layer.weights.iter().map(|weight| (weight / scale).round() as i8 as u8));
    }
    file
}
