//! What a monster has done with its life: its attacks of each kind.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::engine::decimal::Decimal;

/// The kind of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Lowers the ratio.
    Physical,
    /// Raises the ratio.
    Magical,
}

impl Kind {
    pub(crate) const BOTH: [Self; 2] = [Self::Physical, Self::Magical];

    pub(crate) fn id(self) -> &'static str {
        ["physical", "magical"][self as usize]
    }
}

/// A type's place in the tree, and the association of a ratio.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Tree {
    /// Much health and little MP.
    Physical,
    /// Some of both.
    Balanced,
    /// Little health and much MP.
    Magical,
}

impl Tree {
    pub(crate) const ALL: [Self; 3] = [Self::Physical, Self::Balanced, Self::Magical];

    pub(crate) fn id(self) -> &'static str {
        ["physical", "balanced", "magical"][self as usize]
    }

    pub(super) fn steps_to(self, other: Self) -> usize {
        (self as usize).abs_diff(other as usize)
    }
}

/// Counts of physical and magical attacks. The ratio is the magical share, or 0.5 before any.
///
/// ```
/// use grimling::ranch::Ratio;
/// assert_eq!(Ratio::new(3, 2).as_f64(), 0.4);
/// assert_eq!(Ratio::default().as_f64(), 0.5);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ratio {
    physical: u32,
    magical: u32,
}

impl Ratio {
    /// The ratio of so many attacks of each kind.
    pub const fn new(physical: u32, magical: u32) -> Self {
        Self { physical, magical }
    }

    /// The attacks made of one kind.
    pub fn count(self, kind: Kind) -> u32 {
        [self.physical, self.magical][kind as usize]
    }

    pub(crate) fn total(self) -> u32 {
        self.physical.saturating_add(self.magical)
    }

    /// The ratio as a number from 0 to 1.
    pub fn as_f64(self) -> f64 {
        let (magical, all) = self.share(Kind::Magical);
        magical as f64 / all as f64
    }

    pub(crate) fn in_words(self) -> String {
        let (magical, all) = self.share(Kind::Magical);
        format!("{}% magic", magical * 100 / all)
    }

    /// Rounds down, so that a number just under an edge stays under it.
    pub(crate) fn from_f64(ratio: f64) -> Option<Self> {
        const ALL: u32 = 1_000_000_000;
        (0.0..=1.0).contains(&ratio).then(|| {
            let nearest = (ratio * f64::from(ALL)).round() as u32;
            let magical = nearest - u32::from(f64::from(nearest) / f64::from(ALL) > ratio);
            Self::new(ALL - magical, magical)
        })
    }

    /// About this ratio, over so many attacks.
    pub(crate) fn over(attacks: u32, ratio: Decimal) -> Self {
        let magical = ratio.of(attacks).min(attacks);
        Self::new(attacks - magical, magical)
    }

    /// One kind's share, as a numerator and a denominator.
    pub(super) fn share(self, kind: Kind) -> (u64, u64) {
        match u64::from(self.physical) + u64::from(self.magical) {
            0 => (1, 2),
            all => (self.count(kind).into(), all),
        }
    }

    pub(super) fn reaches(self, edge: Decimal) -> bool {
        let (magical, all) = self.share(Kind::Magical);
        magical * Decimal::SCALE >= edge.parts() * all
    }

    #[must_use]
    pub(crate) fn plus(self, other: Self) -> Self {
        Self::new(
            self.physical.saturating_add(other.physical),
            self.magical.saturating_add(other.magical),
        )
    }

    pub(crate) fn only(kind: Kind, attacks: u32) -> Self {
        if kind == Kind::Physical { Self::new(attacks, 0) } else { Self::new(0, attacks) }
    }

    #[must_use]
    pub(crate) fn after(self, kind: Kind) -> Self {
        self.plus(Self::only(kind, 1))
    }

    /// The kind of attack that brings this ratio towards `aim`.
    pub(crate) fn towards(self, aim: Self) -> Kind {
        let [(have, of), (want, out_of)] = [self, aim].map(|ratio| ratio.share(Kind::Magical));
        let is_short = u128::from(have) * u128::from(out_of) < u128::from(want) * u128::from(of);
        if is_short || want == out_of { Kind::Magical } else { Kind::Physical }
    }
}

/// Two decimals, rounded down, so that 0.40 is never shown for a physical ratio.
impl fmt::Display for Ratio {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (magical, all) = self.share(Kind::Magical);
        let hundredths = magical * 100 / all;
        write!(out, "{}.{:02}", hundredths / 100, hundredths % 100)
    }
}
