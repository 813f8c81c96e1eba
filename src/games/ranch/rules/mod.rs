//! The ranch's part of the rules file.

mod campaign;
mod climb;
mod climb_checks;
mod counters;
mod events;
mod foes;
mod improvements;
mod moves;
mod nature;
mod needs;
mod numbers;
mod order;
mod passives;
mod relics;
mod species;
mod tactics;
mod validate;
mod validate_events;
mod validate_passives;
mod validate_world;
mod when;
mod world;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

pub use self::campaign::{CampaignRules, Habit, Planning, Story, Urge};
pub use self::climb::{Bout, ClimbRules, Layout, Prize, Relief, Stretch, Tier};
pub use self::counters::{Counter, MOST_COUNT, MOST_COUNTERS, Scaling, Whose};
pub use self::events::{EventChoice, EventOutcome, EventRules};
pub use self::foes::{Foe, WardenMonster, Wild};
pub use self::improvements::Improvement;
pub use self::moves::{Condition, Effect, Item, MOST_CONDITIONS, MOST_TURNS, Move};
pub use self::needs::Need;
pub use self::numbers::{DamageRules, ElementRules, GrowthRules, Multipliers};
pub use self::passives::{Ability, MOST_PASSIVES, MOST_TIMES, Passive, TraitRules, Trigger};
pub use self::relics::{MOST_RELIC_PASSIVES, MOST_RELICS, Perks, Relic};
pub use self::species::Species;
pub use self::tactics::{MOST_ORDERS, Order, Tactic};
pub use self::when::{Clause, Test, When};
pub use self::world::{Lineup, Opening, Region};
use super::element::Element;
use super::ratio::Ratio;
use crate::engine::section::{Faults, GameRules, Id, Table};

/// The numbers and content of the ranch.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RanchRules {
    pub(crate) elements: ElementRules,
    pub(crate) damage: DamageRules,
    pub(crate) growth: GrowthRules,
    /// Up to sixteen conditions.
    pub(crate) conditions: Table<Condition>,
    /// Up to eight numbers that build up in a fight, and are spent.
    #[serde(default)]
    pub(crate) counters: Table<Counter>,
    /// The moves that monsters learn, and that rare ones know.
    pub(crate) moves: Table<Move>,
    /// What can be done to a move on the climb. Each makes a move of its own, such as `gulp-keen`.
    #[serde(default)]
    pub(crate) improvements: Table<Improvement>,
    /// What the monsters of a type do unasked.
    #[serde(default)]
    pub(crate) abilities: Table<Ability>,
    /// What single monsters do unasked, and pass on.
    #[serde(default)]
    pub(crate) traits: Table<TraitRules>,
    /// What a keeper can carry on a climb, and what the mountain sets against one.
    #[serde(default)]
    pub(crate) relics: Table<Relic>,
    /// The plans that wardens fight by.
    #[serde(default)]
    pub(crate) tactics: Table<Tactic>,
    pub(crate) campaign: CampaignRules,
    /// What the bag can hold.
    pub(crate) items: Table<Item>,
    /// The ways in which wild monsters fight.
    pub(crate) habits: Table<Habit>,
    /// They open in this order, but for those with `after` or `before`. A mod's new ones follow
    /// the built-in ones. Beating the last warden ends the campaign.
    #[serde(deserialize_with = "order::regions")]
    pub(crate) regions: Table<Region>,
    /// What can happen along a path.
    pub(crate) events: Table<EventRules>,
    pub(crate) story: Story,
    pub(crate) climb: Option<ClimbRules>,
    /// The types of monster. Each young type begins a line, and each element has at least one.
    #[serde(deserialize_with = "species::with_lineages")]
    pub(crate) species: Table<Species>,
}

impl RanchRules {
    /// A monster raised under other rules may be of no type here. It passes for the first.
    pub(crate) fn species_named(&self, id: &str) -> &Species {
        self.species.get(id).unwrap_or(&self.species[0])
    }

    /// The young type of an element's first line.
    pub(crate) fn young(&self, element: Element) -> &Id {
        let mut all = self.species.iter();
        let young = all.find(|(_, species)| species.stage == 1 && species.element == element);
        young.expect("checked rules have a young type of each element").0
    }

    /// The young type of each line: the first of each element, and then the rest as written.
    pub(crate) fn lines(&self) -> Vec<&Id> {
        let first = Element::ALL.map(|element| self.young(element));
        let young = self.species.iter().filter(|(_, species)| species.stage == 1);
        first.into_iter().chain(young.map(|(id, _)| id).filter(|id| !first.contains(id))).collect()
    }

    pub(crate) fn starters(&self) -> Vec<&Id> {
        self.lines().into_iter().filter(|id| !self.species[*id].wild_only).collect()
    }

    /// The first young type that grows into this type, or else the first of its element.
    pub(crate) fn line_of(&self, id: &str) -> &Id {
        let species = self.species_named(id);
        let young = species.lineage.iter().find(|id| self.species[*id].stage == 1);
        young.unwrap_or_else(|| self.young(species.element))
    }

    /// What a type has become by this level, at this ratio.
    pub(crate) fn evolved<'r>(&'r self, id: &'r Id, level: u32, ratio: Ratio) -> &'r Id {
        let types = std::iter::successors(Some(id), |id| {
            let species = self.species_named(id);
            let is_due = species.stage < self.growth.stage_at(level);
            species.next(self.growth.association(ratio)).filter(|_| is_due)
        });
        types.last().unwrap_or(id)
    }

    /// The place of a condition that the rules themselves refer to.
    pub(crate) fn condition(&self, id: &Id) -> usize {
        self.conditions.get_index_of(id).expect("checked rules refer only to what they hold")
    }
}

impl GameRules for RanchRules {
    const NAME: &'static str = "ranch";
    const BUILT_IN: &'static str = include_str!(concat!(env!("OUT_DIR"), "/ranch.toml"));
    const BUILT_IN_JSON: &'static str = include_str!(concat!(env!("OUT_DIR"), "/ranch.json"));
    // A mountain's floors and leads were balanced against another map, and a flatter lead.
    const REMADE: &'static [(&'static str, u32)] =
        &[("climb.stretches", 3), ("climb.lanes", 3), ("climb.crossing", 3)];

    fn keep_order(merged: &mut Value, file: &Value) {
        order::keep_written(merged, file);
    }

    fn completed(mut self) -> Self {
        self.add_improved_moves();
        self
    }

    fn validate(&self, faults: &mut Faults) {
        validate::monsters(self, faults);
        improvements::check(self, faults);
        validate_passives::check(self, faults);
        validate_world::campaign(self, faults);
        climb_checks::check(self, faults);
        validate_events::check(self, faults);
    }
}
