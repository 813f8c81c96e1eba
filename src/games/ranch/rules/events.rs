//! Written events, as the campaign's paths and the climb both have them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::RanchRules;
use super::climb::Prize;
use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;
use crate::engine::section::{Id, Table};
use crate::games::ranch::element::Element;
use crate::games::ranch::ratio::Kind;

/// A written event. Walking on is always a choice.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EventRules {
    /// Its heading.
    #[schemars(length(min = 1, max = 24))]
    pub name: String,
    /// The regions of the campaign in which it happens. Without any, anywhere.
    #[serde(default)]
    pub regions: Vec<Id>,
    /// Told on coming upon it.
    #[schemars(length(min = 1, max = 300))]
    pub text: String,
    /// One to six.
    pub choices: Table<EventChoice>,
}

impl EventRules {
    pub fn happens_in(&self, region: &Id) -> bool {
        self.regions.is_empty() || self.regions.contains(region)
    }

    /// All that any of its choices can come to.
    pub fn outcomes(&self) -> impl Iterator<Item = &EventOutcome> {
        self.choices.values().flat_map(|choice| {
            choice.outcomes.iter().chain(choice.risk.iter().flat_map(|risk| &risk.outcomes))
        })
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EventChoice {
    /// Its name in the menu.
    #[schemars(length(min = 1, max = 20))]
    pub label: String,
    /// It takes a standing monster with this primary or secondary element.
    pub needs: Option<Element>,
    /// It takes a standing monster with the trait of this id, which stays.
    pub needs_trait: Option<Id>,
    /// It takes the relic of this id, which stays. Climb only.
    pub needs_relic: Option<Id>,
    /// It uses up one of this item, however it goes.
    pub costs: Option<Id>,
    /// Told when it is chosen and goes well.
    #[schemars(length(min = 1))]
    pub text: String,
    /// What comes of it, in order. It cannot be chosen without all that these take away.
    #[schemars(length(min = 1, max = 4))]
    pub outcomes: Vec<EventOutcome>,
    /// What may happen instead.
    pub risk: Option<EventRisk>,
}

impl EventChoice {
    /// What `costs` takes, before any other outcome.
    pub fn cost(&self) -> Option<EventOutcome> {
        self.costs.clone().map(|item| EventOutcome::Give { item })
    }
}

/// What may go wrong.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EventRisk {
    /// The chance that it does.
    pub chance: Chance,
    /// Told if it does.
    #[schemars(length(min = 1))]
    pub text: String,
    /// What comes of it then, in order.
    #[schemars(length(max = 4))]
    pub outcomes: Vec<EventOutcome>,
}

/// One outcome of an event. The leader is the first of the team that is standing.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "does", rename_all = "snake_case", deny_unknown_fields)]
pub enum EventOutcome {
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
    /// Hurts the keeper. With no health left, the trip is lost. Campaign only.
    Wound {
        /// The share of full health.
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Counts as attacks by the leader. Campaign only.
    Drill {
        /// The kind of attack.
        kind: Kind,
        /// How many attacks it counts as.
        #[schemars(range(min = 1, max = 1000))]
        attacks: u32,
    },
    /// Gives coins. Climb only.
    Earn {
        /// How many.
        #[schemars(range(min = 1, max = 10_000))]
        coins: u32,
    },
    /// Takes coins. Climb only.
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
    /// Gives a relic. Climb only.
    Relic {
        /// Its id. Without this, one is drawn, unseen.
        #[serde(skip_serializing_if = "Option::is_none")]
        relic: Option<Id>,
    },
    /// Takes a relic. Climb only.
    LoseRelic {
        /// Its id. Without this, the newest.
        #[serde(skip_serializing_if = "Option::is_none")]
        relic: Option<Id>,
    },
    /// Gives a trait to the first standing monster that lacks it and has room. If none has room,
    /// it takes the place of the newest trait of the first that lacks it.
    Trait {
        /// Its id.
        r#trait: Id,
    },
    /// Takes a trait.
    LoseTrait {
        /// Its id, and the first of the team that has it loses it. Without this, the leader's newest.
        #[serde(skip_serializing_if = "Option::is_none")]
        r#trait: Option<Id>,
    },
    /// Gives the leader a secondary element, in place of any that it has. Climb only.
    Steep {
        /// The element.
        element: Element,
    },
    /// A choice of three. It comes last. Climb only.
    Choice {
        /// What they are.
        of: Prize,
    },
    /// A wild fight, with its reward. It comes last.
    Ambush {},
    /// A hard fight, with its reward. It comes last. Climb only.
    Challenge {},
    /// A meeting with one of the region's rare monsters. It comes last. Campaign only.
    Rare {},
}

impl EventOutcome {
    /// Whether it takes something away, as against giving something or leading on.
    pub fn is_loss(&self) -> bool {
        use EventOutcome::*;
        match self {
            Hurt { .. } | Tire { .. } | Wound { .. } | Pay { .. } | Give { .. } => true,
            LoseRelic { .. } | LoseTrait { .. } => true,
            Heal { .. } | Restore { .. } | Drill { .. } | Earn { .. } | Find { .. } => false,
            Relic { .. } | Trait { .. } | Steep { .. } => false,
            Choice { .. } | Ambush {} | Challenge {} | Rare {} => false,
        }
    }

    /// Whether it leads to a question of its own.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Choice { .. } | Self::Ambush {} | Self::Challenge {} | Self::Rare {})
    }
}

impl RanchRules {
    /// Whether one of the campaign's events can give this trait.
    pub(crate) fn is_gift(&self, id: &Id) -> bool {
        let mut outcomes = self.events.values().flat_map(EventRules::outcomes);
        outcomes.any(|it| matches!(it, EventOutcome::Trait { r#trait } if r#trait == id))
    }
}
