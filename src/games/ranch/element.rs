//! The six elements, and what each does to the others.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rules::ElementRules;
use crate::engine::decimal::Decimal;

/// One of the six elements.
///
/// ```
/// use grimling::ranch::Element;
/// assert!(Element::Water.dominates(Element::Fire));
/// assert!(Element::Light.dominates(Element::Dark) && Element::Dark.dominates(Element::Light));
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, strum::Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[schemars(extend("x-note" = Element::FIXED))]
#[non_exhaustive]
pub enum Element {
    /// Dominates air.
    Fire,
    /// Dominates earth.
    Air,
    /// Dominates water.
    Earth,
    /// Dominates fire.
    Water,
    /// Dominates dark.
    Light,
    /// Dominates light.
    Dark,
}

impl Element {
    pub(crate) const ALL: [Self; 6] =
        [Self::Fire, Self::Air, Self::Earth, Self::Water, Self::Light, Self::Dark];

    /// Told to one who names another.
    pub(crate) const FIXED: &str = "the six elements are fixed: a mod cannot add one";

    /// Whether this element has the upper hand over the other.
    pub fn dominates(self, other: Self) -> bool {
        self.prey() == other
    }

    pub(crate) fn prey(self) -> Self {
        match self {
            Self::Fire => Self::Air,
            Self::Air => Self::Earth,
            Self::Earth => Self::Water,
            Self::Water => Self::Fire,
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
        }
    }

    pub(crate) fn id(self) -> &'static str {
        ["fire", "air", "earth", "water", "light", "dark"][self as usize]
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|element| element.id().eq_ignore_ascii_case(id))
    }

    /// "fire", or "fire/water" or "pure fire" with a secondary element.
    pub(crate) fn with(self, secondary: Option<Self>) -> String {
        let both = |it| if it == self { format!("pure {self}") } else { format!("{self}/{it}") };
        secondary.map_or(self.to_string(), both)
    }
}

impl ElementRules {
    /// The multiplier of the elemental part of a blow, which is never below zero.
    pub fn multiplier(
        &self,
        source: Element,
        primary: Element,
        secondary: Option<Element>,
    ) -> Decimal {
        let against = |target: Element, [dominates, same, dominated]: [Decimal; 3]| -> i32 {
            i32::from(source.dominates(target)) * dominates.0
                + i32::from(source == target) * same.0
                + i32::from(target.dominates(source)) * dominated.0
        };
        let on_primary = [self.dominates_primary, self.same_primary, self.dominated_primary];
        let on_secondary =
            [self.dominates_secondary, self.same_secondary, self.dominated_secondary];
        let effects = against(primary, on_primary)
            + secondary.map_or(0, |secondary| against(secondary, on_secondary));
        Decimal((Decimal::ONE.0 + effects).max(0))
    }
}
