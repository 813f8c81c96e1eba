//! A monster: what it is made of, how it grows, how hard it hits, and the herd that it breeds in.

mod damage;
mod growth;
pub mod herd;
pub mod heredity;
mod life;
mod provenance;
mod raising;
mod stats;
mod traits;
pub mod view;
mod vitals;

use serde::{Deserialize, Serialize};

pub use self::damage::{Blow, Build, Damage, Hit, Weighed};
pub use self::herd::Herd;
#[cfg(test)]
pub use self::provenance::ONCE_LEARNED_AT;
pub use self::provenance::Provenance;
pub use self::stats::{MOVE_SLOTS, Milestone, Stats};
pub use self::traits::{Origin, PassiveView, Quirk, TRAIT_SLOTS};
pub use self::vitals::{Pool, TOP_LEVEL, Vitals};
use crate::engine::section::Id;
use crate::engine::text::is_name;
use crate::games::ranch::element::Element;
use crate::games::ranch::ratio::{Kind, Ratio, Tree};
use crate::games::ranch::rules::RanchRules;

/// Which monster of a [`Herd`]. A child's id is higher than its parents'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MonsterId(pub(crate) u32);

impl MonsterId {
    /// The monster that a herd began with.
    pub(crate) const STARTER: Self = Self(1);

    /// How menus, events and views name it.
    pub(crate) fn tag(self) -> String {
        format!("m{}", self.0)
    }
}

/// Why something cannot be done with a monster.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RanchError {
    /// No generation reaches that level. It holds the highest level that one does.
    #[error("level must be a whole number from 1 to {0}")]
    LevelIsOutOfRange(u32),
    /// The monster was released, or never in this herd.
    #[error("that monster is not in the herd")]
    NoSuchMonster,
    /// One monster was given as both parents.
    #[error("it takes two different monsters to breed")]
    ParentsAreTheSame,
    /// A parent is too young. It holds the level from which monsters breed.
    #[error("monsters breed from level {0}")]
    ParentIsTooYoung(u32),
    /// The move to pass on is not one that a parent has ready.
    #[error("the child must inherit a move that one of its parents has ready")]
    MoveIsNotTheParents,
    /// The name is empty, is too long or holds control characters.
    #[error("a name is 1 to 32 characters, with no control characters")]
    NameIsUnfit,
    /// The herd has used up its ids.
    #[error("the herd has no room for another monster")]
    HerdIsFull,
}

/// A monster. Use it with the rules that it was raised under.
///
/// ```
/// use grimling::Rules;
/// use grimling::ranch::{Element, Kind, Monster, Ratio, Tree};
///
/// let rules = Rules::built_in();
/// let mut pup = Monster::raised(rules.ranch(), Element::Dark, None, 1, Ratio::default())?;
/// pup.record_attack(Kind::Magical);
/// pup.gain_experience(rules.ranch(), 1_000_000);
/// assert_eq!((pup.species(), pup.tree(rules.ranch())), ("hushoot", Tree::Magical));
/// assert_eq!(pup.level(), 10, "the cap of generation 1");
/// # Ok::<(), grimling::ranch::RanchError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Monster(pub(crate) Stats);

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
                Ok(Self(Stats::raised(rules, element, secondary, level, ratio)))
            }
            top => Err(RanchError::LevelIsOutOfRange(top)),
        }
    }

    /// Its name, which is its type's until it is given another.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Gives it another name.
    pub fn rename(&mut self, name: &str) -> Result<(), RanchError> {
        is_name(name).then(|| self.0.name = name.to_owned()).ok_or(RanchError::NameIsUnfit)
    }

    /// Its generation, from 1.
    pub fn generation(&self) -> u32 {
        self.0.generation
    }

    /// Its mother, unless it was wild.
    pub fn mother(&self) -> Option<MonsterId> {
        self.0.parents.map(|[mother, _]| mother)
    }

    /// Its father, unless it was wild.
    pub fn father(&self) -> Option<MonsterId> {
        self.0.parents.map(|[_, father]| father)
    }

    /// The id of its type.
    pub fn species(&self) -> &str {
        &self.0.species
    }

    /// Its primary element.
    pub fn element(&self, rules: &RanchRules) -> Element {
        self.0.species(rules).element
    }

    /// Its secondary element, if it has one.
    pub fn secondary(&self) -> Option<Element> {
        self.0.secondary
    }

    /// 1 young, 2 adolescent, 3 adult, 4 elder.
    pub fn stage(&self, rules: &RanchRules) -> u8 {
        self.0.species(rules).stage
    }

    /// Its type's place in the tree.
    pub fn tree(&self, rules: &RanchRules) -> Tree {
        self.0.species(rules).tree
    }

    /// The attacks that it has made.
    pub fn ratio(&self) -> Ratio {
        self.0.ratio
    }

    /// The branch that its ratio is heading for.
    pub fn association(&self, rules: &RanchRules) -> Tree {
        rules.growth.association(self.0.ratio)
    }

    /// Its level, which is never above its generation's cap.
    pub fn level(&self) -> u32 {
        self.0.level()
    }

    /// Its experience in total.
    pub fn experience(&self) -> u32 {
        self.0.vitals.experience
    }

    /// Its full health.
    pub fn health(&self) -> u32 {
        self.0.vitals.health.full()
    }

    /// Its full MP.
    pub fn mp(&self) -> u32 {
        self.0.mp.full()
    }

    /// The ids of the learned moves that it has ready.
    pub fn moves(&self) -> impl Iterator<Item = &str> {
        self.0.moves.iter().map(Id::as_str)
    }

    /// Counts one attack towards its ratio.
    pub fn record_attack(&mut self, kind: Kind) {
        self.0.ratio = self.0.ratio.after(kind);
    }

    /// Takes a monster's share of a fight that gave its keeper `worth`, and grows by it.
    pub fn gain_experience(&mut self, rules: &RanchRules, worth: u32) {
        self.0.earn(rules.growth.monster_experience.of(worth), rules);
    }
}
