//! The traits that one monster has, and how they and its ability are shown.

use serde::{Deserialize, Serialize};

use crate::engine::section::Id;
use crate::games::ranch::rules::Species;
use crate::games::ranch::{Monster, RanchRules, explain};

/// The most traits that a monster has.
pub const TRAIT_SLOTS: usize = 2;

/// One of a monster's traits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trait {
    pub id: Id,
    pub origin: Origin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    Wild,
    Mother,
    Father,
    Blend,
    Surprise,
    /// From an event.
    Gift,
}

impl Trait {
    pub fn wild(id: &Id) -> Self {
        Self { id: id.clone(), origin: Origin::Wild }
    }
}

/// An ability or a trait.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PassiveView {
    pub id: Id,
    pub name: String,
    /// What it does.
    pub text: String,
    /// Where a trait came from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
}

impl PassiveView {
    pub fn ability(
        species: &Species,
        holder: Option<&Monster>,
        rules: &RanchRules,
    ) -> Option<Self> {
        let (id, ability, passives) = rules.ability_of(species)?;
        let text = explain::passives(passives, holder, rules);
        Some(Self { id: id.clone(), name: ability.name.clone(), text, origin: None })
    }

    pub fn traits_of(monster: &Monster, rules: &RanchRules) -> Vec<Self> {
        monster.traits.iter().map(|held| Self::of_trait(held, Some(monster), rules)).collect()
    }

    pub fn of_trait(held: &Trait, holder: Option<&Monster>, rules: &RanchRules) -> Self {
        let written = &rules.traits[&held.id];
        Self {
            id: held.id.clone(),
            name: written.name.clone(),
            text: explain::passives(&written.passives, holder, rules),
            origin: Some(held.origin),
        }
    }
}
