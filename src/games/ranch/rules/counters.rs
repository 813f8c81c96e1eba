//! Counters, and power that grows with them.

use schemars::JsonSchema;
use serde::Deserialize;

use super::RanchRules;
use crate::engine::decimal::Decimal;
use crate::engine::section::Id;

/// A side's state has room for so many, each of up to [`MOST_COUNT`].
pub const MOST_COUNTERS: usize = 8;
pub const MOST_COUNT: u8 = 7;

/// A number that a monster carries in a fight, from 0. Tests and blows give it its meaning.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Counter {
    /// Its name, shown with its count beside its bearer.
    #[schemars(length(min = 1, max = 10))]
    pub name: String,
    /// The highest that it goes.
    #[schemars(range(min = 1, max = MOST_COUNT))]
    pub most: u8,
    /// Whether its bearer wants it. An effect means the user's if so, and otherwise the foe's.
    #[serde(default)]
    pub good: bool,
    /// Whether it goes to the next monster when its bearer leaves or faints. If not, it is lost.
    #[serde(default)]
    pub shared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Whose {
    User,
    Foe,
}

#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scaling {
    /// The id of the counter.
    pub counter: Id,
    /// Added to the blow's power for each.
    #[schemars(range(min = 0.01, max = 2))]
    pub power: Decimal,
    /// Whose count it is. Without this, the user's if the counter is good, and otherwise the foe's.
    pub whose: Option<Whose>,
}

impl Counter {
    /// Whether an effect that says this of it means the foe's.
    #[inline]
    pub fn is_foes(&self, whose: Option<Whose>) -> bool {
        whose.map_or(!self.good, |whose| whose == Whose::Foe)
    }
}

impl RanchRules {
    /// The place of a counter that the rules themselves refer to.
    pub(crate) fn counter(&self, id: &Id) -> usize {
        self.counters.get_index_of(id).expect("checked rules refer only to what they hold")
    }
}
