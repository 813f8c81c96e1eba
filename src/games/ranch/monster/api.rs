//! What a program that uses the library can ask of a monster.

use super::{Monster, MonsterId, RanchError};
use crate::engine::section::Id;
use crate::engine::text::is_name;
use crate::games::ranch::{Element, Kind, RanchRules, Ratio, Tree};

impl Monster {
    /// A monster that has kept one ratio from level 1, in the first generation that allows its
    /// level. It is of its element's first line, and has its signature move and its newest others
    /// ready.
    pub fn raised(
        rules: &RanchRules,
        element: Element,
        secondary: Option<Element>,
        level: u32,
        ratio: Ratio,
    ) -> Result<Self, RanchError> {
        match rules.growth.top_level() {
            top if (1..=top).contains(&level) => {
                Ok(Self::raised_in(rules, element, secondary, level, ratio))
            }
            top => Err(RanchError::LevelIsOutOfRange(top)),
        }
    }

    /// Its name, which is its type's until it is given another.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Gives it another name.
    pub fn rename(&mut self, name: &str) -> Result<(), RanchError> {
        is_name(name).then(|| self.name = name.to_owned()).ok_or(RanchError::NameIsUnfit)
    }

    /// Its generation, from 1.
    pub fn generation(&self) -> u32 {
        self.generation
    }

    /// Its mother, unless it was wild.
    pub fn mother(&self) -> Option<MonsterId> {
        self.parents.map(|[mother, _]| mother)
    }

    /// Its father, unless it was wild.
    pub fn father(&self) -> Option<MonsterId> {
        self.parents.map(|[_, father]| father)
    }

    /// The id of its type.
    pub fn species(&self) -> &str {
        &self.species
    }

    /// Its primary element.
    pub fn element(&self, rules: &RanchRules) -> Element {
        self.species_in(rules).element
    }

    /// Its secondary element, if it has one.
    pub fn secondary(&self) -> Option<Element> {
        self.secondary
    }

    /// 1 young, 2 adolescent, 3 adult, 4 elder.
    pub fn stage(&self, rules: &RanchRules) -> u8 {
        self.species_in(rules).stage
    }

    /// Its type's place in the tree.
    pub fn tree(&self, rules: &RanchRules) -> Tree {
        self.species_in(rules).tree
    }

    /// The attacks that it has made.
    pub fn ratio(&self) -> Ratio {
        self.ratio
    }

    /// The branch that its ratio is heading for.
    pub fn association(&self, rules: &RanchRules) -> Tree {
        rules.growth.association(self.ratio)
    }

    /// Its experience in total.
    pub fn experience(&self) -> u32 {
        self.vitals.experience
    }

    /// Its full health.
    pub fn health(&self) -> u32 {
        self.vitals.health.full()
    }

    /// Its full MP.
    pub fn mp(&self) -> u32 {
        self.mp.full()
    }

    /// The ids of the learned moves that it has ready.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.moves.iter().map(Id::as_str)
    }

    /// Counts one attack towards its ratio.
    pub fn record_attack(&mut self, kind: Kind) {
        self.ratio = self.ratio.after(kind);
    }

    /// Takes a monster's share of a fight that gave its keeper `worth`, and grows by it.
    pub fn gain_experience(&mut self, rules: &RanchRules, worth: u32) {
        self.earn(rules.growth.monster_experience.of(worth), rules);
    }
}
