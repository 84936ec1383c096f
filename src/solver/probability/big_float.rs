//! Counts of layouts, which pass the range of `f64` on boards of a few thousand cells.

use std::ops::{Add, AddAssign, Div, Mul};

/// A non-negative float with an exponent of its own. Only zero itself is ever zero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BigFloat {
    /// The digits: zero, or between `1 / MAX_MANTISSA` and `MAX_MANTISSA`.
    mantissa: f64,
    /// The power of `BASE`.
    exponent: i32,
}

/// The largest mantissa: 2 to the 128th, so that the product of two is far inside the range of
/// `f64`.
const MAX_MANTISSA: f64 = (1u128 << 127) as f64 * 2.0;
const BASE: f64 = MAX_MANTISSA * MAX_MANTISSA;
const BASE_LOG2: f64 = 256.0;
/// Stands in for a number that is too small for an `f64`, and must not become zero.
const TINY: f64 = 1e-300;

impl BigFloat {
    pub const ZERO: Self = Self { mantissa: 0.0, exponent: i32::MIN / 4 };
    pub const ONE: Self = Self { mantissa: 1.0, exponent: 0 };

    #[inline]
    fn normalised(mut mantissa: f64, mut exponent: i32) -> Self {
        if mantissa == 0.0 {
            return Self::ZERO;
        }
        while mantissa >= MAX_MANTISSA {
            (mantissa, exponent) = (mantissa / BASE, exponent + 1);
        }
        while mantissa < 1.0 / MAX_MANTISSA {
            (mantissa, exponent) = (mantissa * BASE, exponent - 1);
        }
        Self { mantissa, exponent }
    }

    #[inline]
    pub fn is_zero(self) -> bool {
        self.mantissa == 0.0
    }

    /// The nearest `f64` that is zero only if this is.
    #[inline]
    pub fn to_f64(self) -> f64 {
        match self.exponent {
            0 => self.mantissa,
            _ if self.is_zero() => 0.0,
            exponent => {
                let half = MAX_MANTISSA.powi(exponent.clamp(-7, 7));
                (self.mantissa * half * half).max(TINY)
            }
        }
    }

    pub fn log2(self) -> f64 {
        self.mantissa.log2() + BASE_LOG2 * f64::from(self.exponent)
    }
}

impl Default for BigFloat {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<f64> for BigFloat {
    #[inline]
    fn from(value: f64) -> Self {
        Self::normalised(value, 0)
    }
}

impl Add for BigFloat {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        match large.exponent - small.exponent {
            0 => Self::normalised(large.mantissa + small.mantissa, large.exponent),
            1 => Self::normalised(large.mantissa + small.mantissa / BASE, large.exponent),
            _ => large,
        }
    }
}

impl AddAssign for BigFloat {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for BigFloat {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::normalised(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Div for BigFloat {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        Self::normalised(self.mantissa / other.mantissa, self.exponent - other.exponent)
    }
}

/// Binomial coefficients, from a table of factorials that grows on demand.
#[derive(Clone, Debug, Default)]
pub(super) struct Binomials(Vec<BigFloat>);

impl Binomials {
    #[inline]
    pub fn choose(&mut self, cells: usize, mines: isize) -> BigFloat {
        let Some(mines) = usize::try_from(mines).ok().filter(|&mines| mines <= cells) else {
            return BigFloat::ZERO;
        };
        while self.0.len() <= cells {
            let factor = BigFloat::from(self.0.len() as f64);
            self.0.push(self.0.last().map_or(BigFloat::ONE, |&last| last * factor));
        }
        self.0[cells] / (self.0[mines] * self.0[cells - mines])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn huge_binomials_keep_their_ratios_and_sums() {
        let mut binomials = Binomials::default();
        let mut choose = |cells, mines| binomials.choose(cells, mines);
        assert!((choose(10, 3).to_f64() - 120.0).abs() < 1e-9);
        let whole = choose(100_000, 20_000);
        assert!(((choose(99_999, 19_999) / whole).to_f64() - 0.2).abs() < 1e-9);
        let parts = choose(99_999, 19_999) + choose(99_999, 20_000);
        assert!(((parts / whole).to_f64() - 1.0).abs() < 1e-9);
        assert!((BigFloat::ONE / whole).to_f64() > 0.0);
        assert!(choose(5, 6).is_zero() && choose(5, -1).is_zero());
    }
}
