//! The climb: one run up a mountain, a generation to each stretch.
//!
//! This is its state. `layout` and `foes` draw all that is fixed by the seed. `menus` pairs each
//! choice with a command, which `travel`, `fight`, `rewards`, `events` and `breeding` carry out.

mod breeding;
mod check;
mod command;
pub mod comparison;
mod dealing;
mod dialogue;
mod ending;
mod events;
mod fact;
mod fight;
mod fitting;
mod flags;
mod foes;
mod foregone;
mod layout;
mod marking;
mod menus;
mod mountain;
mod offers;
pub mod proof;
mod raising;
mod rewards;
mod route;
#[cfg(test)]
mod tests;
mod travel;
mod tries;
pub mod view;
mod wording;

use serde::{Deserialize, Serialize};

pub use self::breeding::{Brood, Egg};
pub(crate) use self::command::ClimbCommand;
pub use self::fact::ClimbFact;
pub use self::flags::ClimbFlags;
pub use self::marking::{MarkNote, Marking};
pub use self::mountain::{Place, Stop};
pub use self::offers::{Offer, Ware};
pub use self::route::{Episode, PastFight};
pub use self::view::ClimbView;
use super::battle::Bag;
use super::battle::{BattleMenu, History, SavedBattle};
use super::monster::{Herd, Monster, MonsterId};
use super::rules::{Bout, Perks, RanchRules, Stretch, Tier};
use crate::engine::day::Day;
use crate::engine::dialogue::Turn;
use crate::engine::dice::SeededDice;
use crate::engine::ledger::runs::{Marks, Totals};
use crate::engine::section::{Id, Table};

type ClimbTurn<'a> = Turn<'a, RanchRules, ClimbFact>;

/// What the open prompt is about.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ClimbPhase {
    Tier,
    Founder,
    /// Choosing a stop on the next floor.
    Path,
    /// In a fight, or with none, in the bag.
    Battle(BattleMenu),
    /// Choosing one of `wares`.
    Reward,
    Rest,
    /// Buying any of `wares`.
    Pedlar,
    Event(Id),
    Breeding(Brood),
    End {
        is_won: bool,
    },
}

/// A menu that is open over the phase's own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aside {
    /// What makes way for the ware at this place.
    Room(usize),
    Sell,
    Lead,
    Moves,
    /// Which ready move makes way for a spare one, by the monster's slot.
    Swap(usize, Id),
}

/// A stop that has been reached.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Visit {
    pub lane: usize,
    pub stop: Stop,
    /// The fight that was won there.
    pub won: Option<Bout>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marking: Option<Marking>,
}

/// One stretch, as far as it has been climbed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leg {
    /// One for each floor, from the first.
    pub steps: Vec<Visit>,
    /// Those who climbed it, or are climbing it. The leader comes first.
    pub team: Vec<MonsterId>,
}

/// A fight that is kept for the review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CostlyFight {
    pub place: Place,
    /// The share of the team's full health that it cost, in percent.
    pub cost: u32,
    pub history: History,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climb {
    #[serde(rename = "scene")]
    pub(crate) phase: ClimbPhase,
    pub(crate) aside: Option<Aside>,
    /// With `day`, it decides all that chance does.
    pub(crate) mountain: u32,
    pub(crate) day: Option<Day>,
    /// A bot's, after a rewind. It changes all that the map does not show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fresh_luck: Option<u32>,
    /// Where the mountains of later runs come from.
    later: SeededDice,
    pub(crate) tier: usize,
    /// The highest in the menu of tiers.
    #[serde(default)]
    top_tier: usize,
    /// Its number in the ledger, from its first answer on.
    try_number: Option<u64>,
    /// One for each stretch reached, so never empty.
    pub(crate) legs: Vec<Leg>,
    pub(crate) herd: Herd,
    /// The founder is a hatchling of the keeper's own ranch.
    is_homebred: bool,
    pub(crate) bag: Bag,
    pub(crate) coins: u32,
    /// Oldest first.
    pub(crate) relics: Vec<Id>,
    /// What is on offer as a reward, or at the pedlar's.
    pub(crate) wares: Vec<Ware>,
    #[serde(rename = "bout")]
    pub(crate) battle: Option<SavedBattle>,
    /// The costliest fights, and last of all the latest.
    #[serde(rename = "scars")]
    pub(crate) costly_fights: Vec<CostlyFight>,
    /// Each answer since the choice of a founder, by its place in the menu. It is dropped when the
    /// rules change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) route: Option<Vec<usize>>,
    /// It has gone back to a step of its review, and is never saved.
    #[serde(skip)]
    is_practice: bool,
    /// The ranch's monsters whose hatchlings may found a run.
    bloodline: Vec<Monster>,
    /// These are looked up in the ledger.
    #[serde(skip)]
    pub(crate) marks: Marks,
    #[serde(skip)]
    totals: Totals,
    /// The lines to paste of the first try at this daily, once that is over.
    #[serde(skip)]
    first_result: Option<String>,
    #[serde(skip)]
    first_in_emoji: Option<String>,
    /// The answers of this try at a daily, once it is over.
    #[serde(skip)]
    code: Option<String>,
}

impl Climb {
    fn leg(&self) -> &Leg {
        &self.legs[self.legs.len() - 1]
    }

    fn leg_mut(&mut self) -> &mut Leg {
        self.legs.last_mut().expect("there is always a leg")
    }

    /// Those of this mountain, from its foot.
    pub(crate) fn stretches<'r>(&self, rules: &'r RanchRules) -> &'r Table<Stretch> {
        let climb = rules.climb();
        if self.day.is_some() && !climb.daily.is_empty() { &climb.daily } else { &climb.stretches }
    }

    pub(crate) fn stretch<'r>(&self, rules: &'r RanchRules) -> &'r Stretch {
        &self.stretches(rules)[self.legs.len() - 1]
    }

    /// Whether a winter is still to come.
    pub(crate) fn will_breed(&self, rules: &RanchRules) -> bool {
        self.legs.len() < self.stretches(rules).len()
    }

    /// The stop last reached, or the first of the stretch before any has been.
    pub(crate) fn place(&self) -> Place {
        let steps = &self.leg().steps;
        let lane = steps.last().map_or(0, |step| step.lane);
        Place { stretch: self.legs.len() - 1, floor: steps.len().saturating_sub(1), lane }
    }

    /// The stop in this lane of the next floor.
    pub(crate) fn ahead(&self, lane: usize) -> Place {
        Place { stretch: self.legs.len() - 1, floor: self.leg().steps.len(), lane }
    }

    /// The leader comes first.
    pub(crate) fn members(&self) -> impl Iterator<Item = &Monster> {
        self.leg().team.iter().map(|&id| self.herd.monster(id))
    }

    pub(crate) fn member(&self, slot: usize) -> &Monster {
        self.herd.monster(self.leg().team[slot])
    }

    pub(crate) fn team_size(&self) -> usize {
        self.leg().team.len()
    }

    /// The slot of the first that is standing.
    pub(crate) fn leader(&self) -> usize {
        self.members().position(Monster::is_standing).unwrap_or(0)
    }

    fn each_member(&mut self, mut change: impl FnMut(&mut Monster)) {
        for id in self.leg().team.clone() {
            change(self.herd.monster_mut(id));
        }
    }

    /// The share of the team's full health that it has, in percent.
    pub(crate) fn health(&self) -> u32 {
        fight::health_of(self.members())
    }

    pub(crate) fn hardships<'r>(&self, rules: &'r RanchRules) -> impl Iterator<Item = &'r Tier> {
        rules.climb().tiers.values().take(self.tier)
    }

    /// What the relics and the tier change outside fights, all together.
    pub(crate) fn perks(&self, rules: &RanchRules) -> Perks {
        self.hardships(rules).map(|tier| tier.perks).fold(rules.perks_of(&self.relics), Perks::plus)
    }

    /// Whether the run is over, and if so whether it was won.
    pub(crate) fn outcome(&self) -> Option<bool> {
        if let ClimbPhase::End { is_won } = self.phase { Some(is_won) } else { None }
    }
}
