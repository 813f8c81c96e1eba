//! The monsters that a region holds: wild ones, rare ones and the warden's.

use schemars::JsonSchema;
use serde::Deserialize;

use super::world::Amount;
use super::{RanchRules, Species};
use crate::engine::decimal::Decimal;
use crate::engine::section::{Faults, Id, Table};
use crate::games::ranch::element::Element;
use crate::games::ranch::monster::{MOVE_SLOTS, TRAIT_SLOTS};

/// A wild monster. Unless it names a type, its element, ratio and level decide that.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wild {
    /// The id of its type, at every level of the region.
    #[serde(rename = "type")]
    pub species: Option<Id>,
    /// Its primary element. It needs this or a type.
    pub element: Option<Element>,
    /// Its secondary element.
    pub secondary: Option<Element>,
    /// The share of its attacks that were magical. Without it, one that suits its type, or 0.5.
    #[schemars(range(max = 1))]
    pub ratio: Option<Decimal>,
    /// The ids of all its moves, in place of those that it would have learned.
    #[schemars(length(max = MOVE_SLOTS))]
    pub moves: Option<Vec<Id>>,
    /// The id of its habit.
    pub habit: Id,
    /// The id of the wild monster of this region that follows it, when it is the first of a pair.
    pub partner: Option<Id>,
    /// How likely it is to be met.
    pub weight: Amount,
}

/// A young monster with something worth breeding in.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rare {
    /// The id of its type.
    #[serde(rename = "type")]
    pub species: Option<Id>,
    /// Its primary element. It needs this or a type.
    pub element: Option<Element>,
    /// Its secondary element.
    pub secondary: Option<Element>,
    /// Its level.
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// The ids of its moves, in place of those that it would have learned.
    #[schemars(length(max = MOVE_SLOTS))]
    pub moves: Option<Vec<Id>>,
    /// A move that it has besides, which the path tells of.
    pub knows: Option<Id>,
    /// The ids of its traits.
    #[serde(default)]
    #[schemars(length(max = TRAIT_SLOTS))]
    pub traits: Vec<Id>,
    /// The id of its habit.
    pub habit: Id,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WardenMonster {
    /// The id of its type.
    #[serde(rename = "type")]
    pub species: Option<Id>,
    /// Its primary element. It needs this or a type.
    pub element: Option<Element>,
    /// Its secondary element.
    pub secondary: Option<Element>,
    /// The share of its attacks that were magical. Without it, one that suits its type, or 0.5.
    #[schemars(range(max = 1))]
    pub ratio: Option<Decimal>,
    /// Its level.
    #[schemars(range(min = 1, max = 100))]
    pub level: u32,
    /// The ids of its moves, in place of those that it would have learned.
    #[schemars(length(max = MOVE_SLOTS))]
    pub moves: Option<Vec<Id>>,
    /// A move that it has besides.
    pub knows: Option<Id>,
    /// The ids of its traits.
    #[serde(default)]
    #[schemars(length(max = TRAIT_SLOTS))]
    pub traits: Vec<Id>,
}

/// Any of the three, at a level.
#[derive(Clone, Copy, Default)]
pub struct Foe<'r> {
    pub species: Option<&'r Id>,
    element: Option<Element>,
    pub secondary: Option<Element>,
    ratio: Option<Decimal>,
    pub level: u32,
    pub moves: Option<&'r [Id]>,
    pub knows: Option<&'r Id>,
    pub traits: &'r [Id],
    /// It is past the level written for it, so a type that it names evolves as it would have.
    pub has_grown: bool,
}

impl Wild {
    pub fn at(&self, level: u32) -> Foe<'_> {
        let Self { element, secondary, ratio, .. } = *self;
        let (species, moves) = (self.species.as_ref(), self.moves.as_deref());
        Foe { species, element, secondary, ratio, level, moves, ..Foe::default() }
    }
}

impl Rare {
    pub fn foe(&self) -> Foe<'_> {
        let Self { element, secondary, level, .. } = *self;
        let (species, moves) = (self.species.as_ref(), self.moves.as_deref());
        let (knows, traits) = (self.knows.as_ref(), &self.traits[..]);
        Foe { species, element, secondary, level, moves, knows, traits, ..Foe::default() }
    }

    /// The move that it is sought for.
    pub fn boast(&self) -> Option<&Id> {
        self.knows.as_ref().or(self.moves.as_ref().and_then(|moves| moves.first()))
    }
}

impl WardenMonster {
    pub fn foe(&self) -> Foe<'_> {
        let Self { element, secondary, ratio, level, .. } = *self;
        let (species, moves) = (self.species.as_ref(), self.moves.as_deref());
        let (knows, traits) = (self.knows.as_ref(), &self.traits[..]);
        Foe { species, element, secondary, ratio, level, moves, knows, traits, has_grown: false }
    }
}

impl Foe<'_> {
    pub fn grown_to(self, level: u32) -> Self {
        Self { level, has_grown: level > self.level, ..self }
    }

    fn named<'r>(&self, rules: &'r RanchRules) -> Option<&'r Species> {
        rules.species.get(self.species?)
    }

    pub fn element(&self, rules: &RanchRules) -> Element {
        let element = self.named(rules).map(|species| species.element).or(self.element);
        element.expect("checked rules give each foe an element or a type")
    }

    pub fn ratio(&self, rules: &RanchRules) -> Decimal {
        self.ratio.or(self.named(rules).map(Species::usual_ratio)).unwrap_or(Decimal(500))
    }

    /// `level_key` is where its level was written.
    pub(super) fn check(&self, at: &str, level_key: &str, rules: &RanchRules, faults: &mut Faults) {
        let key = |field: &str| format!("{at}.{field}");
        match self.species {
            Some(id) => faults.refer(key("type"), id, "species", &rules.species),
            None if self.element.is_none() => faults.at(at, "a monster needs an element or a type"),
            None => {}
        }
        if let Some((id, species)) = self.species.zip(self.named(rules)) {
            if let Some(element) = self.element.filter(|&element| element != species.element) {
                let message = format!("{id} is a type of {}, not of {element}", species.element);
                faults.among([key("element"), key("type"), format!("species.{id}")], message);
            }
            let (first, level) = (rules.growth.first_level(species.stage), self.level);
            if level < first {
                let stage = species.stage_name();
                faults.among(
                    [key("type"), level_key.into(), "growth.evolve_at".into()],
                    format!("{id} is an {stage}, which takes level {first}, and is met at {level}"),
                );
            }
        }
        each_once(&key("moves"), self.moves.unwrap_or_default(), "moves", &rules.moves, faults);
        each_once(&key("traits"), self.traits, "traits", &rules.traits, faults);
        self.knows.iter().for_each(|id| faults.refer(key("knows"), id, "moves", &rules.moves));
    }
}

/// Checks a list of ids of one table.
pub(super) fn each_once<T>(key: &str, ids: &[Id], name: &str, of: &Table<T>, faults: &mut Faults) {
    for (place, id) in ids.iter().enumerate() {
        faults.refer(key, id, name, of);
        if ids[..place].contains(id) {
            faults.at(key, format!("{id} is listed twice"));
        }
    }
}
