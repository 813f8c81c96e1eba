//! Fractions held as whole numbers, so that every platform reckons alike.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A number that is exact to three decimals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, JsonSchema)]
#[schemars(description = "", extend("minimum" = 0, "maximum" = 5, "x-decimals" = 3))]
pub struct Decimal(#[schemars(with = "serde_json::Number")] pub(crate) i32);

impl Decimal {
    pub(crate) const SCALE: u64 = 1000;
    pub const ZERO: Self = Self(0);
    pub const ONE: Self = Self(Self::SCALE as i32);

    pub(crate) const fn one() -> Self {
        Self::ONE
    }

    /// In thousandths, with anything below zero as zero.
    #[inline]
    pub(crate) fn parts(self) -> u64 {
        self.0.max(0) as u64
    }

    /// This much of `whole`, to the nearest whole number.
    #[inline]
    pub(crate) fn of(self, whole: u32) -> u32 {
        let exact = u64::from(whole) * self.parts();
        u32::try_from((exact + Self::SCALE / 2) / Self::SCALE).unwrap_or(u32::MAX)
    }

    /// The same, but a share above zero never comes to nothing.
    #[inline]
    pub(crate) fn some_of(self, whole: u32) -> u32 {
        self.of(whole).max(u32::from(self.0 > 0 && whole > 0))
    }

    #[inline]
    pub(crate) fn times(self, other: Self) -> Self {
        Self(i32::try_from(self.parts() * other.parts() / Self::SCALE).unwrap_or(i32::MAX))
    }

    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / Self::SCALE as f64
    }

    /// "12.5%".
    pub(crate) fn percent(self) -> String {
        format!("{}%", f64::from(self.0) / 10.0)
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_f64().fmt(out)
    }
}

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.as_f64())
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self((f64::deserialize(deserializer)? * Self::SCALE as f64).round() as i32))
    }
}
