//! The numbers of elements, damage and growth.

use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::Deserialize;

use crate::engine::decimal::Decimal;
use crate::engine::section::Table;
use crate::games::ranch::ratio::{Kind, Tree};

/// What is added to the multiplier of a blow's elemental part, by what its source is to the
/// defender's primary and secondary elements.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("x-note" = crate::games::ranch::Element::FIXED))]
pub struct ElementRules {
    /// The source dominates the primary element.
    #[schemars(range(min = -1, max = 5))]
    pub dominates_primary: Decimal,
    /// The source dominates the secondary element.
    #[schemars(range(min = -1, max = 5))]
    pub dominates_secondary: Decimal,
    /// The source is the primary element.
    #[schemars(range(min = -1, max = 5))]
    pub same_primary: Decimal,
    /// The source is the secondary element.
    #[schemars(range(min = -1, max = 5))]
    pub same_secondary: Decimal,
    /// The source is dominated by the primary element.
    #[schemars(range(min = -1, max = 5))]
    pub dominated_primary: Decimal,
    /// The source is dominated by the secondary element.
    #[schemars(range(min = -1, max = 5))]
    pub dominated_secondary: Decimal,
}

/// How the damage of a blow is worked out.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DamageRules {
    /// The three shares of base damage, which add up to 1.
    #[schemars(range(max = 1))]
    pub elemental_share: Decimal,
    /// The share that follows the ratio.
    #[schemars(range(max = 1))]
    pub ratio_share: Decimal,
    /// The share that follows the tree.
    #[schemars(range(max = 1))]
    pub tree_share: Decimal,
    /// Up to growth.early_levels.
    pub early: Era,
    /// Above growth.early_levels.
    pub late: Era,
    /// How fast the ratio part follows the defender's sturdiness.
    pub build_slope: Decimal,
    /// The least that a frail defender multiplies the ratio part by.
    #[schemars(range(max = 1))]
    pub build_min: Decimal,
    /// The most that a sturdy defender multiplies the ratio part by.
    #[schemars(range(min = 1))]
    pub build_max: Decimal,
    /// Multiplies a learned move's ratio part if its user has never used that kind.
    pub unpractised: Decimal,
    /// Multiplies it if its user has used no other kind.
    pub practised: Decimal,
    /// Multiplies a learned move's tree part.
    pub fit: ByTree<Fit>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Era {
    /// An attacker of these levels has its full health over this as its base damage.
    #[schemars(range(min = 1, max = 30))]
    pub hits: Decimal,
    /// Multiplies the damage that a defender of these levels takes from a higher level.
    #[schemars(range(min = 1))]
    pub higher_level: Decimal,
    /// Is added to that for each further level of the attacker's lead, up to ten.
    #[serde(default)]
    #[schemars(range(max = 1))]
    pub further_level: Decimal,
}

impl Era {
    const FURTHER_LEVELS: u32 = 10;

    /// What a lead of so many levels multiplies damage by.
    pub fn upper_hand(&self, lead: u32) -> Decimal {
        lead.checked_sub(1).map_or(Decimal::ONE, |further| {
            let further = further.min(Self::FURTHER_LEVELS) as i32;
            Decimal(self.higher_level.0 + self.further_level.0 * further)
        })
    }
}

/// By the kind of the move, at stages 1 to 4.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fit {
    /// For a physical move.
    pub physical: [Decimal; 4],
    /// For a magical move.
    pub magical: [Decimal; 4],
}

impl Fit {
    pub fn of(&self, kind: Kind, stage: u8) -> Decimal {
        [&self.physical, &self.magical][kind as usize][usize::from(stage - 1)]
    }
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ByTree<T> {
    /// For the physical tree.
    pub physical: T,
    /// For the balanced tree.
    pub balanced: T,
    /// For the magical tree.
    pub magical: T,
}

impl<T> ByTree<T> {
    pub fn of(&self, tree: Tree) -> &T {
        [&self.physical, &self.balanced, &self.magical][tree as usize]
    }
}

/// How monsters and keepers grow.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GrowthRules {
    /// Full health at level 1.
    #[schemars(range(min = 1, max = 10_000))]
    pub health: u32,
    /// Full MP at level 1.
    #[schemars(range(max = 10_000))]
    pub mp: u32,
    /// The last level of short fights and small gains.
    #[schemars(range(min = 1, max = 100))]
    pub early_levels: u32,
    /// The base gain of each early level.
    #[schemars(range(max = 1000))]
    pub early_health_gain: u32,
    /// The base gain of the level after them.
    #[schemars(range(max = 10_000))]
    pub leap_health_gain: u32,
    /// The base gain of each later level.
    #[schemars(range(max = 1000))]
    pub late_health_gain: u32,
    /// The base gain in MP of every level.
    #[schemars(range(max = 1000))]
    pub mp_gain: u32,
    /// The levels of the three evolutions.
    #[schemars(inner(range(min = 2, max = 100)))]
    pub evolve_at: [u32; 3],
    /// A monster's level cap is its generation times this, and at most 100.
    #[schemars(range(min = 1, max = 100))]
    pub levels_per_generation: u32,
    /// No child is of a later generation than this.
    #[schemars(range(min = 1, max = 100))]
    pub highest_generation: u32,
    /// The level from which monsters breed.
    #[schemars(range(min = 1, max = 100))]
    pub breeding_level: u32,
    /// Level L takes curve x L x (L - 1) experience in total.
    #[schemars(range(min = 1, max = 10_000))]
    pub curve: u32,
    /// A monster's experience from a fight, as a multiple of the keeper's.
    #[schemars(range(min = 0.1))]
    pub monster_experience: Decimal,
    /// The ratio from which the association is balanced.
    #[schemars(range(max = 1))]
    pub balanced_from: Decimal,
    /// The ratio from which the association is magical.
    #[schemars(range(max = 1))]
    pub magical_from: Decimal,
    /// A level's gain is its base gain times the mean of the tree's and the band's multipliers.
    pub trees: ByTree<Multipliers>,
    /// Up to eight bands of ratio, one of them from 0.
    pub bands: Table<Band>,
    /// By band and level; worked out on first use.
    #[serde(skip)]
    pub(in crate::games::ranch) usual_health: OnceLock<Vec<Vec<u32>>>,
}

/// At stages 1 to 4.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Multipliers {
    /// Multiplies the gain in health.
    pub health: [Decimal; 4],
    /// Multiplies the gain in MP.
    pub mp: [Decimal; 4],
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Band {
    /// The lowest ratio in the band.
    #[schemars(range(max = 1))]
    pub from: Decimal,
    /// At stages 1 to 4.
    pub health: [Decimal; 4],
    /// Multiplies the gain in MP, at stages 1 to 4.
    pub mp: [Decimal; 4],
}
