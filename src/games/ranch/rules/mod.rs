//! The ranch's part of the rules file.

mod campaign;
mod moves;
mod nature;
mod numbers;
mod species;
mod validate;
mod validate_world;
mod world;

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::campaign::{CampaignRules, Habit, Planning, Story, Urge};
pub use self::moves::{Condition, Effect, Item, MOST_CONDITIONS, MOST_TURNS, Move, When};
pub use self::numbers::{DamageRules, ElementRules, GrowthRules, Multipliers};
pub use self::species::Species;
pub use self::world::{Approach, Fortune, Happening, Opening, Region, Warden};
use super::element::Element;
use crate::engine::section::{Faults, Id, Section, Table};

/// The numbers and content of the ranch.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RanchRules {
    pub(crate) elements: ElementRules,
    pub(crate) damage: DamageRules,
    pub(crate) growth: GrowthRules,
    /// Up to sixteen conditions.
    pub(crate) conditions: Table<Condition>,
    /// The moves that monsters learn, and that rare ones know.
    pub(crate) moves: Table<Move>,
    pub(crate) campaign: CampaignRules,
    /// What the bag can hold.
    pub(crate) items: Table<Item>,
    /// The ways in which wild monsters fight.
    pub(crate) habits: Table<Habit>,
    /// In the order in which they open. Beating the last warden ends the campaign.
    pub(crate) regions: Table<Region>,
    /// What can happen along a path.
    pub(crate) events: Table<Happening>,
    pub(crate) story: Story,
    /// The types of monster. Each element has one young type.
    pub(crate) species: Table<Species>,
}

impl RanchRules {
    /// A monster raised under other rules may be of no type here. It passes for the first.
    pub(crate) fn species_named(&self, id: &str) -> &Species {
        self.species.get(id).unwrap_or(&self.species[0])
    }

    pub(crate) fn young(&self, element: Element) -> &Id {
        let mut all = self.species.iter();
        let young = all.find(|(_, species)| species.stage == 1 && species.element == element);
        young.expect("checked rules have a young type of each element").0
    }

    /// The place of a condition that the rules themselves refer to.
    pub(crate) fn condition(&self, id: &Id) -> usize {
        self.conditions.get_index_of(id).expect("checked rules refer only to what they hold")
    }
}

impl Section for RanchRules {
    const NAME: &'static str = "ranch";
    const BUILT_IN: &'static str = include_str!(concat!(env!("OUT_DIR"), "/ranch.toml"));
    const BUILT_IN_JSON: &'static str = include_str!(concat!(env!("OUT_DIR"), "/ranch.json"));

    fn validate(&self, faults: &mut Faults) {
        validate::monsters(self, faults);
        validate_world::campaign(self, faults);
    }
}
