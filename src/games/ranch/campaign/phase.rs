//! The question that is open.

use serde::{Deserialize, Serialize};

use crate::engine::section::Id;
use crate::games::ranch::battle::BattleMenu;
use crate::games::ranch::{Element, MonsterId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum CampaignPhase {
    Name,
    Starter,
    Home,
    Regions,
    /// The campaign's listing.
    List,
    Arrange,
    Search,
    Sheet(MonsterId),
    /// Whose place in a full team this monster takes.
    Swap(MonsterId),
    /// A page of its spare moves.
    Moves(MonsterId, usize),
    Release(MonsterId),
    /// A walk up the family tree: each is a parent of the one before.
    Family(Vec<MonsterId>),
    /// The mother and the father.
    Egg([MonsterId; 2]),
    /// Which of their traits the egg holds.
    Heritage([MonsterId; 2]),
    Bestiary,
    /// A page of the bestiary's traits, and the row that is open.
    Traits(usize, Option<usize>),
    /// One element's types, and the one that is open.
    Shelf(Element, Option<Id>),
    /// With the monster that won the last fight.
    Ending(MonsterId),
    Fork,
    Leader,
    Event(Id),
    /// Between battles, only the bag is opened.
    #[serde(untagged)]
    Battle(BattleMenu),
}

/// A question that has come up by the way.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Name(MonsterId),
    /// A hatchling's first attacks.
    Lesson(MonsterId),
    /// Whether a spare move takes the place of a ready one.
    Ready(MonsterId, Id),
}

impl Question {
    pub fn monster(&self) -> MonsterId {
        let (Self::Name(id) | Self::Lesson(id) | Self::Ready(id, _)) = self;
        *id
    }
}
