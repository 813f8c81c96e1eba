//! Relics: passives that belong to a side, and perks that act between fights.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Passive, RanchRules};
use crate::engine::section::Id;
use crate::games::ranch::Decimal;

/// The most that a side holds. A fight has room for one count of each.
pub const MOST_RELICS: usize = 16;
pub const MOST_RELIC_PASSIVES: usize = 3;

/// Something that a keeper carries. Its passives act for whichever of the team sets them off.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    /// Its name.
    #[schemars(length(min = 1, max = 16))]
    pub name: String,
    /// A line about it. What it does is put into words from the keys below.
    #[serde(default)]
    #[schemars(length(max = 72))]
    pub flavour: String,
    /// The build that it belongs to. Relics of one family work well together.
    pub family: Option<Id>,
    /// How likely it is among the relics that are found. One of 0 never is.
    #[serde(default)]
    #[schemars(range(max = 1000))]
    pub weight: u32,
    /// In place of `weight`, on the climb's last stretch.
    #[schemars(range(max = 1000))]
    pub last_weight: Option<u32>,
    /// What it does in a fight. One of them may have `times`, which the whole side shares.
    #[serde(default)]
    #[schemars(length(max = MOST_RELIC_PASSIVES))]
    pub passives: Vec<Passive>,
    /// What it changes outside a fight.
    #[serde(default)]
    pub perks: Perks,
}

/// Changes to the numbers of a climb. Each may be negative, and all that are in force add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Perks {
    /// Added to the share of full health that a rest gives back.
    #[schemars(range(min = -1, max = 1))]
    pub rest: Decimal,
    /// Added to the share of full health that comes back after a fight.
    #[schemars(range(min = -1, max = 1))]
    pub healing: Decimal,
    /// Added to the share of full MP that comes back after a fight.
    #[schemars(range(min = -1, max = 1))]
    pub mp: Decimal,
    /// The share by which fights pay more coins.
    #[schemars(range(min = -1))]
    pub coins: Decimal,
    /// The share by which the pedlar asks more.
    #[schemars(range(min = -1))]
    pub prices: Decimal,
    /// The share by which the team has more full health.
    #[schemars(range(min = -0.5, max = 1))]
    pub health: Decimal,
    /// The share by which foes have more full health.
    #[schemars(range(min = -0.5, max = 1))]
    pub foe_health: Decimal,
    /// Added to the number of rewards that there are to choose from.
    #[schemars(range(min = -2, max = 2))]
    pub choices: i32,
}

impl Relic {
    /// On any stretch.
    pub fn is_offered(&self) -> bool {
        self.weight > 0 || self.last_weight.is_some_and(|weight| weight > 0)
    }
}

impl Perks {
    pub fn plus(self, other: Self) -> Self {
        let add = |of: fn(&Self) -> Decimal| Decimal(of(&self).0 + of(&other).0);
        Self {
            rest: add(|it| it.rest),
            healing: add(|it| it.healing),
            mp: add(|it| it.mp),
            coins: add(|it| it.coins),
            prices: add(|it| it.prices),
            health: add(|it| it.health),
            foe_health: add(|it| it.foe_health),
            choices: self.choices + other.choices,
        }
    }

    /// A share with a perk added, from nothing to the whole.
    pub fn share(base: Decimal, perk: Decimal) -> Decimal {
        Decimal(base.0 + perk.0).clamp(Decimal::ZERO, Decimal::ONE)
    }

    /// What a perk multiplies by. However many add up, a quarter is left.
    pub fn factor(perk: Decimal) -> Decimal {
        Decimal((Decimal::ONE.0 + perk.0).max(Decimal::ONE.0 / 4))
    }
}

impl RanchRules {
    /// The perks of these relics, added up.
    pub(crate) fn perks_of<'a>(&self, relics: impl IntoIterator<Item = &'a Id>) -> Perks {
        let perks = relics.into_iter().filter_map(|id| self.relics.get(id)).map(|it| it.perks);
        perks.fold(Perks::default(), Perks::plus)
    }

    /// Whether a side could hold these.
    pub(crate) fn are_relics(&self, ids: &[Id]) -> bool {
        let is_new = |(place, id)| self.relics.contains_key(id) && !ids[..place].contains(id);
        ids.len() <= MOST_RELICS && ids.iter().enumerate().all(is_new)
    }
}
