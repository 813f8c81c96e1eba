//! Regions and their wardens.

use schemars::JsonSchema;
use serde::Deserialize;

use super::RanchRules;
use super::foes::{Rare, WardenMonster, Wild};
use super::moves::MOST_TURNS;
use crate::engine::chance::Chance;
use crate::engine::decimal::Decimal;
use crate::engine::section::{Id, Table};
use crate::games::ranch::element::Element;
use crate::games::ranch::monster::TRAIT_SLOTS;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Region {
    /// Its name in the menu.
    #[schemars(length(min = 1, max = 20))]
    pub name: String,
    /// The id of the region that it comes straight after.
    pub after: Option<Id>,
    /// The id of the region that it comes straight before.
    pub before: Option<Id>,
    /// The element that it is known for.
    pub element: Element,
    /// What sets it apart, in a few words.
    #[schemars(length(max = 34))]
    pub character: String,
    /// Told on setting out for it.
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
    /// The monsters that live here.
    pub wilds: Table<Wild>,
    /// The chance that a wild monster has a trait, and that one which has has a second.
    #[serde(default)]
    #[schemars(length(max = TRAIT_SLOTS))]
    pub trait_chances: Vec<Chance>,
    pub elders: Option<Elders>,
    /// The rare monsters that may be met here.
    #[serde(default)]
    pub rares: Table<Rare>,
    pub warden: Warden,
}

/// Wild monsters that are far above their path. Every ambush is by one.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Elders {
    /// The chance that the harder of a fork's two fights is with one.
    pub chance: Chance,
    /// The levels that one is above the path.
    #[schemars(range(min = 1, max = 10))]
    pub lead: u32,
}

impl Elders {
    pub fn level(self, of_path: u32, rules: &RanchRules) -> u32 {
        (of_path + self.lead).min(rules.growth.top_level())
    }
}

impl Region {
    /// The level of the stronger wild monsters at a step of the path.
    pub fn wild_level(&self, step: usize) -> u32 {
        self.level_between(self.levels, step)
    }

    /// The same, on a path whose monsters have these levels.
    pub fn level_between(&self, [low, high]: [u32; 2], step: usize) -> u32 {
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
    /// One wild monster.
    #[schemars(range(min = 1, max = 1000))]
    pub fight: u32,
    /// Two wild monsters, one after the other.
    #[schemars(range(max = 1000))]
    pub pack: u32,
    /// A place to rest.
    #[schemars(range(max = 1000))]
    pub rest: u32,
    /// An item to pick up.
    #[schemars(range(max = 1000))]
    pub find: u32,
    /// A written event.
    #[schemars(range(max = 1000))]
    pub event: u32,
    /// A rare monster.
    #[schemars(range(max = 1000))]
    pub rare: u32,
}

/// A condition that the first monsters of every fight start with.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Opening {
    /// The id of the condition.
    pub condition: Id,
    /// How many turns it lasts.
    #[schemars(range(min = 1, max = MOST_TURNS))]
    pub turns: u8,
    /// Whether the keeper's monster gets it.
    #[serde(default)]
    pub yours: bool,
    /// Whether the foe gets it.
    #[serde(default)]
    pub foes: bool,
}

/// The keeper who waits at the end of the path.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Warden {
    /// The warden's name.
    #[schemars(length(min = 1, max = 20))]
    pub name: String,
    /// What the warden is called until met, such as "the last warden".
    #[schemars(length(min = 1, max = 20))]
    pub alias: Option<String>,
    /// Told before the fight.
    #[schemars(length(min = 1))]
    pub greeting: String,
    /// Told when the warden is beaten.
    #[schemars(length(min = 1))]
    pub beaten: String,
    /// In place of `greeting`, when the warden returns after the ending.
    #[schemars(length(min = 1))]
    pub greeting_again: Option<String>,
    /// In place of `beaten`, when the warden returns after the ending.
    #[schemars(length(min = 1))]
    pub beaten_again: Option<String>,
    /// How many of each item.
    #[serde(default)]
    pub prize: Table<Amount>,
    /// The warden's monsters, in order. If it is written, no line-up is fielded before the ending.
    #[serde(default)]
    #[schemars(length(min = 1, max = 3))]
    pub team: Vec<WardenMonster>,
    /// The teams that the warden may field. One is drawn on first setting out for the region.
    #[serde(default)]
    pub lineups: Table<Lineup>,
    /// Whether its strongest monster is raised to the level of the keeper's strongest, if that is
    /// higher, and so on down the two teams.
    #[serde(default)]
    pub keeps_up: bool,
    /// Where it keeps up, the levels by which its strongest stays above the keeper's.
    #[serde(default)]
    #[schemars(range(max = 10))]
    pub lead: u32,
}

/// A warden's team, built round one idea.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lineup {
    /// The id of the tactic that the warden follows.
    pub tactic: Option<Id>,
    /// Its monsters, in order.
    #[schemars(length(min = 1, max = 3))]
    pub team: Vec<WardenMonster>,
    /// The ids of traits that are dealt into the team's free slots when the warden returns.
    #[serde(default)]
    #[schemars(length(max = 6))]
    pub bred: Vec<Id>,
}

impl Warden {
    /// The least level of its strongest, against a keeper's of this level.
    pub fn ahead_of(&self, level: u32, rules: &RanchRules) -> u32 {
        (level + self.lead).min(rules.growth.top_level())
    }

    /// The highest level written for the first meeting.
    pub fn level(&self) -> u32 {
        let drawn = self.lineups.values().filter(|_| self.team.is_empty());
        let monsters = self.team.iter().chain(drawn.flat_map(|lineup| &lineup.team));
        monsters.map(|monster| monster.level).max().unwrap_or(1)
    }
}
