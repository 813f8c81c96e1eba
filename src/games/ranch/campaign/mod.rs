//! A campaign from the first monster to the summit.
//!
//! This is its state. `view` shows it, `menus` pairs each choice with a command, `home`, `nest`,
//! `travel`, `wardens` and `battle` carry those out, and `dialogue` joins them up.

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
mod nest;
mod phase;
mod spoils;
mod tips;
mod travel;
mod trip;
pub mod view;
mod wardens;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::command::CampaignCommand;
pub use self::fact::CampaignFact;
pub use self::goal::Goal;
pub use self::listing::{Listing, Order, Purpose};
pub use self::menus::Menu;
pub use self::phase::{CampaignPhase, Question};
pub use self::tips::Tip;
pub use self::trip::{Sighting, Stop, Trip};
use self::wardens::Drawn;
pub use super::battle::Bag;
use super::battle::{History, SavedBattle};
use super::monster::{Herd, Monster, MonsterId, Vitals};
use super::position::Team;
use super::rules::{RanchRules, Region};
use crate::engine::dialogue::Turn;
use crate::engine::ledger::is_default;
use crate::engine::section::Id;

type RanchTurn<'a> = Turn<'a, RanchRules, CampaignFact>;

/// Answers given ahead.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RanchFlags {
    pub name: Option<String>,
}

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    #[serde(rename = "scene")]
    pub(crate) phase: CampaignPhase,
    /// Questions that come before the phase's own, in order.
    #[serde(rename = "errands")]
    pub(crate) questions: Vec<Question>,
    pub(crate) name: String,
    pub(crate) keeper: Vitals,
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
    /// The traits that have been met.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) traits: BTreeMap<Id, Acquaintance>,
    /// The traits chosen for the egg that is about to be laid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    heritage: Option<Vec<Id>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) drawn: Option<Drawn>,
    /// To the next warden, since it became the next.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) losses: u32,
    /// The returning wardens that are beaten.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rematches: usize,
    #[serde(skip)]
    is_unpaged: bool,
}

/// How many of a book's entries have been kept.
fn kept(book: &BTreeMap<Id, Acquaintance>) -> usize {
    book.values().filter(|&&known| known == Acquaintance::Kept).count()
}

impl Campaign {
    pub(crate) fn members(&self) -> impl Iterator<Item = (MonsterId, &Monster)> {
        self.team.iter().map(|&id| (id, self.herd.monster(id)))
    }

    /// The team as a friend would meet it, once there is one.
    pub(crate) fn shared_team(&self) -> Option<Team> {
        let monsters: Vec<Monster> = self.members().map(|(_, monster)| monster.clone()).collect();
        (!monsters.is_empty()).then(|| Team::new(self.name.clone(), monsters))
    }

    /// The highest level in the team.
    pub(crate) fn strongest(&self) -> u32 {
        self.members().map(|(_, monster)| monster.level()).max().unwrap_or(1)
    }

    /// Whether the team has an empty place, and the stable someone to fill it.
    pub(crate) fn has_vacancy(&self, rules: &RanchRules) -> bool {
        self.team.len() < self.team_places(rules).min(self.herd.len() - self.nest.len())
    }

    pub(crate) fn is_egg(&self, id: MonsterId) -> bool {
        self.nest.iter().any(|egg| egg.monster == id)
    }

    /// All the keeper's monsters but the eggs.
    pub(crate) fn stable(&self) -> impl Iterator<Item = (MonsterId, &Monster)> {
        self.herd.iter().filter(|(id, _)| !self.is_egg(*id))
    }

    pub(crate) fn breeders(
        &self,
        rules: &RanchRules,
    ) -> impl Iterator<Item = (MonsterId, &Monster)> {
        self.stable().filter(|(_, monster)| monster.level() >= rules.growth.breeding_level)
    }

    pub(crate) fn team_places(&self, rules: &RanchRules) -> usize {
        rules.campaign.team_places.iter().filter(|&&level| level <= self.keeper.level).count()
    }

    /// The first region whose warden still stands.
    pub(crate) fn frontier<'r>(&self, rules: &'r RanchRules) -> Option<(&'r Id, &'r Region)> {
        rules.regions.iter().find(|(id, _)| !self.beaten.contains(*id))
    }

    /// Enters its type and its traits in the bestiary.
    fn get_to_know(&mut self, monster: &Monster, acquaintance: Acquaintance) {
        let enter = |book: &mut BTreeMap<Id, Acquaintance>, id: &Id| {
            let known = book.entry(id.clone()).or_insert(acquaintance);
            *known = acquaintance.max(*known);
        };
        enter(&mut self.bestiary, &monster.species);
        monster.traits.iter().for_each(|held| enter(&mut self.traits, &held.id));
    }

    fn keep_type(&mut self, species: &Id) {
        self.bestiary.insert(species.clone(), Acquaintance::Kept);
    }
}
