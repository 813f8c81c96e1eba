//! The plans that wardens fight by.

use schemars::JsonSchema;
use serde::Deserialize;

use super::moves::one;
use super::{MOST_RELIC_PASSIVES, MOST_TIMES, Passive, Test};
use crate::engine::section::Id;
use crate::games::ranch::battle::TEAM_SIZE;

/// A fight has room to count so many.
pub const MOST_ORDERS: usize = 8;

/// A warden gives the first of its orders that applies. With none, it plans an attack.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tactic {
    /// What the plan is called.
    #[schemars(length(min = 1, max = 20))]
    pub name: String,
    /// The plan in a sentence, told before the fight.
    #[schemars(length(min = 1, max = 100))]
    pub idea: String,
    /// In order of precedence.
    #[serde(default)]
    #[schemars(length(max = MOST_ORDERS))]
    pub orders: Vec<Order>,
    /// What any of the warden's monsters does unasked. One of them may have `times`, for them all.
    #[serde(default)]
    #[schemars(length(max = MOST_RELIC_PASSIVES))]
    pub passives: Vec<Passive>,
}

/// It has just one of `move`, `item` and `switch`, and applies only where that would do something.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Order {
    /// It is only for the monster in this place of the team, from 1.
    #[schemars(range(min = 1, max = TEAM_SIZE))]
    pub by: Option<usize>,
    /// A test, or several joined by and, or and not, in which the user is the warden's monster.
    #[serde(rename = "if")]
    pub when: Option<Test>,
    /// The id of the condition that `foe_has` or `user_has` asks about, if it names none.
    pub condition: Option<Id>,
    /// The id of a move to use.
    pub r#move: Option<Id>,
    /// The id of an item to give to the monster in front.
    pub item: Option<Id>,
    /// The place in the team of the monster to send in, from 1.
    #[schemars(range(min = 1, max = TEAM_SIZE))]
    pub switch: Option<usize>,
    /// The most times that it is given in a fight.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = MOST_TIMES))]
    pub times: u8,
}
