//! Regions, their wardens, and what can happen along a path.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::moves::MOST_TURNS;
use crate::engine::chance::Chance;
use crate::engine::section::{Id, Table};
use crate::games::ranch::decimal::Decimal;
use crate::games::ranch::element::Element;
use crate::games::ranch::ratio::Kind;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Region {
    #[schemars(length(min = 1, max = 20))]
    pub name: String,
    /// The element that it is known for.
    pub element: Element,
    /// What sets it apart, in a few words.
    #[schemars(length(max = 34))]
    pub character: String,
    #[schemars(length(min = 1))]
    pub arrival: String,
    /// The keeper's level that opens it.
    #[schemars(range(min = 1, max = 100))]
    pub keeper_level: u32,
    /// The levels of wild monsters at the start of the path and at its end.
    #[schemars(inner(range(min = 1, max = 100)))]
    pub levels: [u32; 2],
    /// The forks before the warden.
    #[schemars(range(min = 1, max = 10))]
    pub steps: usize,
    pub stops: StopWeights,
    /// Whether only the next fork can be seen.
    #[serde(default)]
    pub fog: bool,
    /// The share of the team's health that each step gives back.
    #[serde(default)]
    #[schemars(range(max = 1))]
    pub heals: Decimal,
    /// The share of the team's health that each step takes. It fells nobody.
    #[serde(default)]
    #[schemars(range(max = 1))]
    pub hurts: Decimal,
    /// The share of the team's MP that each step gives back.
    #[serde(default)]
    #[schemars(range(max = 1))]
    pub restores: Decimal,
    pub opening: Option<Opening>,
    /// How likely each item is to be a find.
    pub finds: Table<Amount>,
    pub wilds: Table<Wild>,
    #[serde(default)]
    pub rares: Table<Rare>,
    pub warden: Warden,
}

impl Region {
    /// The level of the stronger wild monsters at a step of the path.
    pub fn wild_level(&self, step: usize) -> u32 {
        let [low, high] = self.levels;
        // The last fork of fights is already at the highest level.
        let top = ((self.steps - 1) & !1).max(1);
        low + high.saturating_sub(low) * step.min(top) as u32 / top as u32
    }
}

/// A weight or a count.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
pub struct Amount(#[schemars(range(min = 1, max = 1000))] pub u32);

/// How likely each kind of stop is, at the forks that are not all fights.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StopWeights {
    #[schemars(range(min = 1, max = 1000))]
    pub fight: u32,
    /// Two wild monsters, one after the other.
    #[schemars(range(max = 1000))]
    pub pack: u32,
    #[schemars(range(max = 1000))]
    pub rest: u32,
    #[schemars(range(max = 1000))]
    pub find: u32,
    #[schemars(range(max = 1000))]
    pub event: u32,
    #[schemars(range(max = 1000))]
    pub rare: u32,
}

/// A condition that the first monsters of every fight start with.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    pub condition: Id,
    #[schemars(range(min = 1, max = MOST_TURNS))]
    pub turns: u8,
    #[serde(default)]
    pub yours: bool,
    #[serde(default)]
    pub foes: bool,
}

/// A wild monster. Its element, ratio and level decide its type.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wild {
    pub element: Element,
    pub secondary: Option<Element>,
    #[schemars(range(max = 1))]
    pub ratio: Decimal,
    pub habit: Id,
    pub weight: Amount,
}

/// A young monster with something worth breeding in.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rare {
    pub element: Element,
    pub secondary: Option<Element>,
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// A move.
    pub knows: Id,
    pub habit: Id,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Warden {
    #[schemars(length(min = 1, max = 20))]
    pub name: String,
    #[schemars(length(min = 1))]
    pub greeting: String,
    #[schemars(length(min = 1))]
    pub beaten: String,
    /// How many of each item.
    #[serde(default)]
    pub prize: Table<Amount>,
    #[schemars(length(min = 1, max = 3))]
    pub team: Vec<WardenMonster>,
}

impl Warden {
    pub fn level(&self) -> u32 {
        self.team.iter().map(|monster| monster.level).max().unwrap_or(1)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WardenMonster {
    pub element: Element,
    pub secondary: Option<Element>,
    #[schemars(range(max = 1))]
    pub ratio: Decimal,
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// A move that it has besides those of its type.
    pub knows: Option<Id>,
}

/// A written event.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Happening {
    #[schemars(length(min = 1, max = 20))]
    pub name: String,
    /// Where it happens. Without any, anywhere.
    #[serde(default)]
    pub regions: Vec<Id>,
    #[schemars(length(min = 1, max = 300))]
    pub text: String,
    /// One to six.
    pub choices: Table<Approach>,
}

impl Happening {
    pub fn happens_in(&self, region: &Id) -> bool {
        self.regions.is_empty() || self.regions.contains(region)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Approach {
    #[schemars(length(min = 1, max = 20))]
    pub label: String,
    /// It takes a standing monster with this primary or secondary element.
    pub needs: Option<Element>,
    /// It uses up one of this item.
    pub costs: Option<Id>,
    #[schemars(length(min = 1))]
    pub text: String,
    #[schemars(length(min = 1, max = 3))]
    pub outcomes: Vec<Fortune>,
    /// What may happen instead.
    pub risk: Option<Risk>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Risk {
    pub chance: Chance,
    #[schemars(length(min = 1))]
    pub text: String,
    #[schemars(length(max = 3))]
    pub outcomes: Vec<Fortune>,
}

/// One outcome of an event. Shares are of full health or full MP.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "does", rename_all = "snake_case", deny_unknown_fields)]
pub enum Fortune {
    /// Heals the team, and wakes the fainted.
    Heal {
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Hurts the team, but fells nobody.
    Hurt {
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Gives the team MP.
    Restore {
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Takes MP from the team.
    Tire {
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    /// Hurts the keeper. With no health left, the trip is lost.
    Wound {
        #[schemars(range(min = 0.01, max = 1))]
        share: Decimal,
    },
    Find {
        item: Id,
        #[schemars(range(min = 1, max = 99))]
        count: u32,
    },
    /// Counts as attacks by the team's leader.
    Drill {
        kind: Kind,
        #[schemars(range(min = 1, max = 1000))]
        attacks: u32,
    },
    /// A fight with a wild monster. It comes last.
    Ambush {},
    /// A meeting with one of the region's rare monsters. It comes last.
    Rare {},
}
