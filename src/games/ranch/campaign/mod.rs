//! A campaign from the first monster to the summit.
//!
//! This is its state. `view` shows it, `menus` pairs each choice with a [`Command`], `home`, `travel`
//! and `battle` carry those out, and `dialogue` joins them up.

mod battle;
mod check;
mod command;
mod dialogue;
mod fact;
mod goal;
mod home;
mod listing;
mod menus;
mod narration;
mod scene;
mod spoils;
mod travel;
mod trip;
pub mod view;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::command::Command;
pub use self::fact::CampaignFact;
pub use self::goal::Goal;
pub use self::listing::{Listing, Order, Purpose};
pub use self::menus::{Menu, Risk};
pub use self::scene::{Question, Scene};
pub use self::trip::{Sighting, Stop, Trip};
use super::battle::{History, SavedBattle};
use super::monster::{Herd, MonsterId, Stats, Vitals, herd};
use super::rules::{RanchRules, Region};
use crate::engine::dialogue::Turn;
use crate::engine::event::{Event, Tone};
use crate::engine::section::Id;

type RanchTurn<'a> = Turn<'a, RanchRules>;

/// Answers given ahead.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RanchFlags {
    pub name: Option<String>,
}

/// How many of each item. None is listed at zero.
pub type Bag = BTreeMap<Id, u32>;

/// A monster of the herd that has yet to hatch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Egg {
    pub monster: MonsterId,
    pub wins_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Acquaintance {
    Seen,
    Kept,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tip {
    Fight,
    Fork,
    Home,
    Cap,
    Hatch,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    pub(crate) scene: Scene,
    /// Questions that come before the scene's own, in order.
    #[serde(rename = "errands")]
    pub(crate) questions: Vec<Question>,
    pub(crate) name: String,
    pub(crate) keeper: Vitals,
    #[serde(with = "herd::saved")]
    pub(crate) herd: Herd,
    /// The leader comes first.
    pub(crate) team: Vec<MonsterId>,
    pub(crate) nest: Vec<Egg>,
    pub(crate) bag: Bag,
    pub(crate) bestiary: BTreeMap<Id, Acquaintance>,
    /// The regions whose wardens are beaten.
    pub(crate) beaten: BTreeSet<Id>,
    pub(crate) listing: Listing,
    pub(crate) trip: Option<Trip>,
    #[serde(rename = "bout")]
    pub(crate) battle: Option<SavedBattle>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) last_battle: Option<Box<History>>,
    pub(crate) fights: u32,
    tips_told: BTreeSet<Tip>,
}

impl Campaign {
    pub(crate) fn members(&self) -> impl Iterator<Item = (MonsterId, &Stats)> {
        self.team.iter().map(|&id| (id, self.herd.stats(id)))
    }

    pub(crate) fn is_egg(&self, id: MonsterId) -> bool {
        self.nest.iter().any(|egg| egg.monster == id)
    }

    /// All the keeper's monsters but the eggs.
    pub(crate) fn stable(&self) -> impl Iterator<Item = (MonsterId, &Stats)> {
        self.herd.all().filter(|(id, _)| !self.is_egg(*id))
    }

    pub(crate) fn breeders(&self, rules: &RanchRules) -> impl Iterator<Item = (MonsterId, &Stats)> {
        self.stable().filter(|(_, monster)| monster.level() >= rules.growth.breeding_level)
    }

    pub(crate) fn team_places(&self, rules: &RanchRules) -> usize {
        rules.campaign.team_places.iter().filter(|&&level| level <= self.keeper.level).count()
    }

    /// The first region whose warden still stands.
    pub(crate) fn frontier<'r>(&self, rules: &'r RanchRules) -> Option<(&'r Id, &'r Region)> {
        rules.regions.iter().find(|(id, _)| !self.beaten.contains(*id))
    }

    fn meet(&mut self, species: &Id, acquaintance: Acquaintance) {
        let known = self.bestiary.entry(species.clone()).or_insert(acquaintance);
        *known = acquaintance.max(*known);
    }

    fn tip(&mut self, tip: Tip, turn: &mut RanchTurn<'_>) {
        let tips = &turn.rules.story.tips;
        let text = [&tips.fight, &tips.fork, &tips.home, &tips.cap, &tips.hatch][tip as usize];
        if self.tips_told.insert(tip) && !text.is_empty() {
            turn.tell(Event::of(CampaignFact::Tip { tip }, Tone::Note, text));
        }
    }
}
