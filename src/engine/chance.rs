//! Chances, held as whole numbers so that every platform rolls alike.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A chance from 0 to 1, exact to one part in a million.
///
/// ```
/// use grimling::Chance;
/// assert_eq!(Chance::percent(20).complement().as_f64(), 0.8);
/// assert_eq!(Chance::per_million(125_000).to_string(), "12.5%");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, JsonSchema)]
#[schemars(description = "", extend("minimum" = 0, "maximum" = 1, "x-decimals" = 6))]
pub struct Chance(#[schemars(with = "serde_json::Number")] u32);

impl Chance {
    pub(crate) const WHOLE: u32 = 1_000_000;
    pub(crate) const NEVER: Self = Self(0);
    pub(crate) const ALWAYS: Self = Self(Self::WHOLE);

    /// So many in a hundred. More than 100 counts as 100.
    pub const fn percent(percent: u32) -> Self {
        Self::per_million(percent.saturating_mul(Self::WHOLE / 100))
    }

    /// So many in a million. More than a million counts as certain.
    pub const fn per_million(parts: u32) -> Self {
        Self(if parts > Self::WHOLE { Self::WHOLE } else { parts })
    }

    /// The chance that it does not happen.
    pub const fn complement(self) -> Self {
        Self(Self::WHOLE - self.0)
    }

    /// The chance as a number from 0 to 1.
    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Self::WHOLE)
    }

    pub(crate) const fn parts(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}%", f64::from(self.0) / f64::from(Self::WHOLE / 100))
    }
}

impl Serialize for Chance {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.as_f64())
    }
}

impl<'de> Deserialize<'de> for Chance {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = f64::deserialize(deserializer)?;
        let chance = Self::per_million((value * f64::from(Self::WHOLE)).round() as u32);
        if chance.as_f64() == value {
            Ok(chance)
        } else {
            Err(de::Error::custom("a chance is from 0 to 1, with at most 6 decimals"))
        }
    }
}
