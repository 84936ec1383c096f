//! A small convolutional network that names the glyph on a tile. `lab vision train` makes its
//! weights from generated skins.
//!
//! The weights file is `MSNN`, a version byte, and for each layer its scale and biases as
//! little-endian `f32`, then its weights as `i8`.

use std::sync::LazyLock;

use super::patch::{CHANNELS, Patch, SIDE};

pub(crate) const HEADER: &[u8] = b"MSNN\x01";
/// Outputs are computed in blocks of this many, which stay in registers.
pub(crate) const BLOCK: usize = 16;

/// What is drawn on a tile. Whether a blank tile is covered cannot be told from it alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
    Blank,
    Digit(u8),
    Flag,
    Question,
    Mine,
    /// A crossed-out mine or flag, which a lost game shows for a wrong flag.
    Crossed,
    /// No part of a board.
    Other,
}

impl Glyph {
    /// In the order of the network's outputs.
    pub const ALL: [Self; 15] = {
        use Glyph::*;
        let mut all = [Blank; 15];
        let mut count = 0;
        while count < 9 {
            all[count] = Digit(count as u8);
            count += 1;
        }
        (all[10], all[11], all[12], all[13], all[14]) = (Flag, Question, Mine, Crossed, Other);
        all
    };
}

/// The chance of each of [`Glyph::ALL`].
pub(crate) type Chances = [f32; Glyph::ALL.len()];

/// A convolution without padding. Values are stored by row, column and then channel.
#[derive(Clone)]
pub(crate) struct Layer {
    side: usize,
    inputs: usize,
    kernel: usize,
    stride: usize,
    pub biases: Vec<f32>,
    /// By kernel row, kernel column, input and then output.
    pub weights: Vec<f32>,
}

impl Layer {
    fn output_side(&self) -> usize {
        (self.side - self.kernel) / self.stride + 1
    }

    /// The number of inputs under one row of the kernel.
    pub fn span(&self) -> usize {
        self.kernel * self.inputs
    }

    /// For each output position, where the inputs under each row of the kernel begin.
    pub fn windows(&self) -> impl Iterator<Item = impl Iterator<Item = usize> + Clone> {
        let side = self.output_side();
        (0..side * side).map(move |position| {
            let (x, y) = (position % side * self.stride, position / side * self.stride);
            (y..y + self.kernel).map(move |y| (y * self.side + x) * self.inputs)
        })
    }

    fn apply(&self, input: &[f32], floor: f32) -> Vec<f32> {
        let (outputs, span) = (self.biases.len(), self.span());
        let (weights, blocks) = (self.weights.as_chunks::<BLOCK>().0, outputs / BLOCK);
        let mut output = Vec::with_capacity(self.output_side().pow(2) * outputs);
        for starts in self.windows() {
            for (block, biases) in self.biases.as_chunks::<BLOCK>().0.iter().enumerate() {
                let mut sums = *biases;
                for (start, weights) in starts.clone().zip(weights.chunks_exact(span * blocks)) {
                    let values = &input[start..start + span];
                    for (value, weights) in values.iter().zip(weights.chunks_exact(blocks)) {
                        sums = std::array::from_fn(|i| sums[i] + value * weights[block][i]);
                    }
                }
                output.extend(sums.map(|sum| sum.max(floor)));
            }
        }
        output
    }
}

#[derive(Clone)]
pub(crate) struct Network(pub Vec<Layer>);

impl Network {
    pub fn zeroed() -> Self {
        let (mut side, mut inputs) = (SIDE, CHANNELS);
        let shapes = [(4, 2, 16), (3, 2, 48), (3, 1, 48), (3, 1, 64), (1, 1, BLOCK)];
        let layers = shapes.map(|(kernel, stride, outputs)| {
            let weights = vec![0.0; kernel * kernel * inputs * outputs];
            let layer = Layer { side, inputs, kernel, stride, biases: vec![0.0; outputs], weights };
            (side, inputs) = (layer.output_side(), outputs);
            layer
        });
        Self(layers.into())
    }

    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let mut network = Self::zeroed();
        let mut rest = bytes.strip_prefix(HEADER)?;
        for layer in &mut network.0 {
            let floats = rest.split_off(..4 * (1 + layer.biases.len()))?.as_chunks().0;
            let mut floats = floats.iter().map(|&bytes| f32::from_le_bytes(bytes));
            let scale = floats.next()?;
            layer.biases = floats.collect();
            let weights = rest.split_off(..layer.weights.len())?;
            layer.weights = weights.iter().map(|&byte| f32::from(byte as i8) * scale).collect();
        }
        rest.is_empty().then_some(network)
    }

    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            Network::parse(include_bytes!("../../../assets/vision/glyphs.bin"))
                .expect("the embedded weights fit the layers")
        });
        &TRAINED
    }

    /// The input, and then each layer's output.
    pub fn activations(&self, patch: &Patch) -> Vec<Vec<f32>> {
        let mut values = vec![patch.features()];
        for (index, layer) in self.0.iter().enumerate() {
            let floor = if index + 1 == self.0.len() { f32::MIN } else { 0.0 };
            values.push(layer.apply(&values[index], floor));
        }
        values
    }

    pub fn chances(&self, patch: &Patch) -> Chances {
        softmax(&self.activations(patch)[self.0.len()])
    }
}

pub(crate) fn softmax(scores: &[f32]) -> Chances {
    let top = scores[..Glyph::ALL.len()].iter().copied().fold(f32::MIN, f32::max);
    let powers: Chances = std::array::from_fn(|class| (scores[class] - top).exp());
    let total: f32 = powers.iter().sum();
    powers.map(|power| power / total)
}

/// The likeliest glyph, and its chance.
pub(crate) fn likeliest(chances: &Chances) -> (Glyph, f32) {
    let choices = Glyph::ALL.into_iter().zip(*chances);
    choices.fold((Glyph::Other, 0.0), |best, next| if next.1 > best.1 { next } else { best })
}
