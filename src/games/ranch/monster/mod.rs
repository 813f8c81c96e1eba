//! A monster: what it is made of, how it grows, how hard it hits, and the herd that it breeds in.

mod api;
mod damage;
mod growth;
mod herd;
pub mod heredity;
mod individual;
mod life;
mod provenance;
mod raising;
mod traits;
pub mod view;
mod vitals;

use serde::{Deserialize, Serialize};

pub use self::damage::{Blow, Build, Damage, Hit, Weighed};
pub use self::herd::Herd;
pub use self::individual::{MOVE_SLOTS, Milestone, Monster};
#[cfg(test)]
pub use self::provenance::ONCE_LEARNED_AT;
pub use self::provenance::Provenance;
pub use self::traits::{Origin, PassiveView, TRAIT_SLOTS, Trait};
pub use self::vitals::{Pool, TOP_LEVEL, Vitals};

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
