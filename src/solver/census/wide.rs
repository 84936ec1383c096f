//! Counts of layouts, which pass the range of `f64` on boards of a few thousand cells.

use std::ops::{Add, AddAssign, Div, Mul};

/// A non-negative float with an exponent of its own. Only zero itself is ever zero.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Wide {
    /// Zero, or between `1 / LIMIT` and `LIMIT`.
    digits: f64,
    /// The power of `BASE`.
    scale: i32,
}

const LIMIT: f64 = (1u128 << 127) as f64 * 2.0;
const BASE: f64 = LIMIT * LIMIT;

impl Wide {
    pub const ZERO: Self = Self { digits: 0.0, scale: i32::MIN / 4 };
    pub const ONE: Self = Self { digits: 1.0, scale: 0 };

    #[inline]
    fn normal(mut digits: f64, mut scale: i32) -> Self {
        if digits == 0.0 {
            return Self::ZERO;
        }
        while digits >= LIMIT {
            (digits, scale) = (digits / BASE, scale + 1);
        }
        while digits < 1.0 / LIMIT {
            (digits, scale) = (digits * BASE, scale - 1);
        }
        Self { digits, scale }
    }

    #[inline]
    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// The nearest `f64` that is zero only if this is.
    #[inline]
    pub fn float(self) -> f64 {
        match self.scale {
            0 => self.digits,
            _ if self.is_zero() => 0.0,
            scale => {
                let half = LIMIT.powi(scale.clamp(-7, 7));
                (self.digits * half * half).max(1e-300)
            }
        }
    }

    pub fn log2(self) -> f64 {
        self.digits.log2() + 256.0 * f64::from(self.scale)
    }
}

impl Default for Wide {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<f64> for Wide {
    #[inline]
    fn from(value: f64) -> Self {
        Self::normal(value, 0)
    }
}

impl Add for Wide {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) = if self.scale >= other.scale { (self, other) } else { (other, self) };
        match large.scale - small.scale {
            0 => Self::normal(large.digits + small.digits, large.scale),
            1 => Self::normal(large.digits + small.digits / BASE, large.scale),
            _ => large,
        }
    }
}

impl AddAssign for Wide {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Wide {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::normal(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Div for Wide {
    type Output = Self;

    #[inline]
    fn div(self, other: Self) -> Self {
        Self::normal(self.digits / other.digits, self.scale - other.scale)
    }
}

/// Binomial coefficients, from a table of factorials that grows on demand.
#[derive(Clone, Debug, Default)]
pub(super) struct Binomials(Vec<Wide>);

impl Binomials {
    #[inline]
    pub fn choose(&mut self, cells: usize, mines: isize) -> Wide {
        let Some(mines) = usize::try_from(mines).ok().filter(|&mines| mines <= cells) else {
            return Wide::ZERO;
        };
        while self.0.len() <= cells {
            let factor = Wide::from(self.0.len() as f64);
            self.0.push(self.0.last().map_or(Wide::ONE, |&last| last * factor));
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
        assert!((choose(10, 3).float() - 120.0).abs() < 1e-9);
        let whole = choose(100_000, 20_000);
        assert!(((choose(99_999, 19_999) / whole).float() - 0.2).abs() < 1e-9);
        let parts = choose(99_999, 19_999) + choose(99_999, 20_000);
        assert!(((parts / whole).float() - 1.0).abs() < 1e-9);
        assert!((Wide::ONE / whole).float() > 0.0);
        assert!(choose(5, 6).is_zero() && choose(5, -1).is_zero());
    }
}
