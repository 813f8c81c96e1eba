//! What can happen on the climb.

use schemars::JsonSchema;
use serde::Deserialize;

use super::climb::Prize;
use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;
use crate::engine::section::{Id, Table};
use crate::games::ranch::element::Element;

/// A written event. Walking on is always a choice.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Incident {
    /// Its heading.
    #[schemars(length(min = 1, max = 24))]
    pub name: String,
    /// Told on coming upon it.
    #[schemars(length(min = 1, max = 300))]
    pub text: String,
    /// One to five.
    pub choices: Table<Course>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Course {
    /// Its name in the menu.
    #[schemars(length(min = 1, max = 20))]
    pub label: String,
    /// It takes a standing monster with this primary or secondary element.
    pub needs: Option<Element>,
    /// Told when it is chosen and goes well.
    #[schemars(length(min = 1))]
    pub text: String,
    /// What comes of it, in order. It cannot be chosen without all that these take away.
    #[schemars(length(min = 1, max = 4))]
    pub outcomes: Vec<Lot>,
    /// What may happen instead.
    pub risk: Option<Mishap>,
}

/// What may go wrong.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mishap {
    /// The chance that it does.
    pub chance: Chance,
    /// Told if it does.
    #[schemars(length(min = 1))]
    pub text: String,
    /// What comes of it then, in order.
    #[schemars(length(max = 4))]
    pub outcomes: Vec<Lot>,
}

/// One outcome of an event. The leader is the first of the team that is standing.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(tag = "does", rename_all = "snake_case", deny_unknown_fields)]
pub enum Lot {
    /// Heals the team, and wakes the fainted.
    Heal {
        /// The share of full health.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Hurts the team, but fells nobody.
    Hurt {
        /// The share of full health.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Gives the team MP.
    Restore {
        /// The share of full MP.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Takes MP from the team.
    Tire {
        /// The share of full MP.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Gives coins.
    Earn {
        /// How many.
        #[schemars(range(min = 1, max = 10_000))]
        coins: u32,
    },
    /// Takes coins.
    Pay {
        /// How many.
        #[schemars(range(min = 1, max = 10_000))]
        coins: u32,
    },
    /// Puts items in the bag.
    Find {
        /// The id of the item.
        item: Id,
        /// How many.
        #[schemars(range(min = 1, max = 99))]
        count: u32,
    },
    /// Takes an item from the bag.
    Give {
        /// The id of the item.
        item: Id,
    },
    /// Gives a relic, unseen.
    Relic {},
    /// Takes the newest relic.
    LoseRelic {},
    /// Takes the leader's newest trait.
    LoseTrait {},
    /// Gives the leader a secondary element, in place of any that it has.
    Steep {
        /// The element.
        element: Element,
    },
    /// A choice of three. It comes last.
    Choice {
        /// What they are.
        of: Prize,
    },
    /// A wild fight, with its reward. It comes last.
    Ambush {},
    /// A hard fight, with its reward. It comes last.
    Challenge {},
}

impl Lot {
    /// Whether it leads to a scene of its own.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Choice { .. } | Self::Ambush {} | Self::Challenge {})
    }
}
