//! The two small neural networks that judge positions and moves. `lab solver fit` makes them.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

pub(crate) const HIDDEN: usize = 32;

pub(super) static FITTED: LazyLock<Option<Arc<Networks>>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/solver/networks.json")).ok().map(Arc::new)
});

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Networks {
    pub version: u32,
    /// From a position's features to the log-odds of winning it.
    pub value: Network,
    /// From a cell's prospects to the logarithm of what surviving it is worth, less a constant.
    pub promise: Network,
}

/// One hidden layer of rectified units.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Network {
    /// A row for each input.
    pub weights: Vec<[f32; HIDDEN]>,
    pub biases: [f32; HIDDEN],
    pub outputs: [f32; HIDDEN],
}

impl Network {
    #[inline]
    pub fn hidden(&self, inputs: &[f32]) -> [f32; HIDDEN] {
        let mut sums = self.biases;
        for (weights, input) in self.weights.iter().zip(inputs) {
            for (sum, weight) in sums.iter_mut().zip(weights) {
                *sum += weight * input;
            }
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    #[inline]
    pub fn output(&self, hidden: &[f32; HIDDEN]) -> f32 {
        hidden.iter().zip(&self.outputs).map(|(unit, weight)| unit * weight).sum()
    }

    #[inline]
    pub fn apply(&self, inputs: &[f32]) -> f64 {
        self.output(&self.hidden(inputs)).into()
    }
}

pub(crate) fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}
