//! The two small neural networks that judge positions and moves. `lab solver fit` makes them.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

pub(crate) const HIDDEN: usize = 32;
pub(crate) type Units = [f32; HIDDEN];

pub(super) static SHIPPED: LazyLock<Arc<Networks>> = LazyLock::new(|| {
    let json = include_str!("../../../assets/solver/networks.json");
    Arc::new(serde_json::from_str(json).expect("the shipped networks are well formed"))
});

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Networks {
    pub version: u32,
    /// Maps a position's features to the log-odds of winning it.
    pub value: Network,
    /// Maps a cell's features to the logarithm of the value after surviving it, less a constant.
    pub policy: Network,
}

#[cfg(feature = "lab")]
impl Networks {
    pub fn shipped() -> &'static Self {
        &SHIPPED
    }
}

/// A network with two hidden layers of rectified units.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Network {
    pub layers: [Layer; 2],
    pub outputs: Units,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Layer {
    /// The weights, with a row for each input.
    pub weights: Vec<Units>,
    pub biases: Units,
}

impl Layer {
    #[inline]
    fn apply(&self, inputs: &[f32]) -> Units {
        let mut sums = self.biases;
        for (weights, input) in self.weights.iter().zip(inputs) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += weight * input;
            }
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }
}

impl Network {
    #[inline]
    pub fn hidden(&self, inputs: &[f32]) -> [Units; 2] {
        let first = self.layers[0].apply(inputs);
        [first, self.layers[1].apply(&first)]
    }

    #[inline]
    pub fn output(&self, hidden: &[Units; 2]) -> f32 {
        dot(&hidden[1], &self.outputs)
    }

    #[inline]
    pub fn apply(&self, inputs: &[f32]) -> f64 {
        self.output(&self.hidden(inputs)).into()
    }
}

/// One input of a network. `gain` and `offset` only bring a typical `value` to a mean near 0 and a
/// spread near 1, which training needs. The weights are fitted to them, so neither changes alone.
#[inline]
pub(super) fn input(value: f64, gain: f64, offset: f64) -> f32 {
    (value * gain - offset) as f32
}

/// The dot product. It is summed in four lanes, which the compiler may then do at once.
#[inline]
pub(crate) fn dot(left: &Units, right: &Units) -> f32 {
    let mut lanes = [0.0; 4];
    for (left, right) in left.as_chunks::<4>().0.iter().zip(right.as_chunks::<4>().0) {
        (0..4).for_each(|lane| lanes[lane] += left[lane] * right[lane]);
    }
    lanes.iter().sum()
}

pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}
