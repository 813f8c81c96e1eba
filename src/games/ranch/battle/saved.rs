//! A battle under way, as a mode holds and saves it. Health, MP and attack counts live in the
//! monsters, and content is named by id.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Goal, History, Keeper, RelicTally, Side, TEAM_SIZE, Tally};
use crate::engine::dialogue::ensure;
use crate::engine::section::Id;
use crate::games::ranch::rules::{MOST_COUNT, MOST_TURNS};
use crate::games::ranch::{Kind, Monster, RanchRules, Ratio};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Encounter {
    Wild,
    Rare,
    Warden,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedIntent {
    Basic(Kind),
    Move(Id),
    Idle,
    Flee,
    /// By its place in the warden's tactic.
    Order(u8),
}

/// What a battle has left on one monster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedFighter {
    /// Its attacks when the battle began.
    pub raised: Ratio,
    pub turns: BTreeMap<Id, u8>,
    pub has_had: BTreeSet<Id>,
    /// Its passives that act only so many times.
    #[serde(default, skip_serializing_if = "Tally::is_empty")]
    pub fired: Tally,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub counts: BTreeMap<Id, u8>,
    /// The turns for which each of its moves is still closed.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub cooling: BTreeMap<Id, u8>,
}

impl SavedFighter {
    pub fn fresh(raised: Ratio) -> Self {
        let (turns, has_had, fired, counts, cooling) = Default::default();
        Self { raised, turns, has_had, fired, counts, cooling }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedBattle {
    pub encounter: Encounter,
    pub foes: Vec<Monster>,
    /// One for each wild foe.
    pub habits: Vec<Id>,
    /// A warden's, and how often each of its orders, or a passive of its or of a habit's, has acted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tactic: Option<Id>,
    #[serde(default, skip_serializing_if = "Tally::is_empty")]
    pub orders: Tally,
    /// By side, its relics, and how often they have acted. They are set before [`Self::open`].
    #[serde(default, skip_serializing_if = "are_none")]
    pub relics: [Vec<Id>; 2],
    #[serde(default, skip_serializing_if = "RelicTally::is_empty")]
    pub relics_fired: RelicTally,
    pub beat: u32,
    pub intent: SavedIntent,
    pub turns: u32,
    /// By side, the slot in front.
    #[serde(rename = "active")]
    pub fronts: [usize; 2],
    #[serde(rename = "marks")]
    pub fighters: [Vec<SavedFighter>; 2],
    #[serde(default, skip_serializing_if = "Goal::is_win")]
    pub goal: Goal,
    /// From the first choice made in it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub history: Option<Box<History>>,
    /// The keeper whose own monsters the foes are, in a challenge, which is never saved.
    #[serde(skip)]
    pub owner: Option<String>,
}

fn are_none(relics: &[Vec<Id>; 2]) -> bool {
    relics.iter().all(Vec::is_empty)
}

impl SavedBattle {
    /// The keeper's first standing monster faces the first foe, which has yet to [`Self::open`].
    pub fn new(
        encounter: Encounter,
        foes: Vec<Monster>,
        habits: Vec<Id>,
        keeper: &dyn Keeper,
    ) -> Self {
        let team: Vec<&Monster> = keeper.team().into_iter().map(|(_, monster)| monster).collect();
        let fronts = [team.iter().position(|monster| monster.is_standing()).unwrap_or(0), 0];
        let fresh = |monster: &Monster| SavedFighter::fresh(monster.ratio);
        let fighters = [team.into_iter().map(fresh).collect(), foes.iter().map(fresh).collect()];
        Self {
            encounter,
            foes,
            habits,
            tactic: None,
            orders: Tally::default(),
            relics: Default::default(),
            relics_fired: RelicTally::default(),
            beat: 0,
            intent: SavedIntent::Idle,
            turns: 0,
            fronts,
            fighters,
            goal: Goal::Win,
            history: None,
            owner: None,
        }
    }

    /// The team against nobody, for items to act on between battles.
    pub fn at_peace(keeper: &dyn Keeper) -> Self {
        Self::new(Encounter::Wild, Vec::new(), Vec::new(), keeper)
    }

    /// The foe in front.
    pub fn foe(&self) -> &Monster {
        &self.foes[self.fronts[Side::Foe as usize]]
    }

    pub fn foe_types(&self) -> Vec<Id> {
        self.foes.iter().map(|foe| foe.species.clone()).collect()
    }

    /// Says why this is no battle that the keeper could be in, if it is not.
    pub fn check(&self, keeper: &dyn Keeper, rules: &RanchRules) -> Result<(), String> {
        let team = keeper.team();
        let fits = |side: usize, size: usize| {
            self.fighters[side].len() == size && self.fronts[side] < size && size <= TEAM_SIZE
        };
        ensure(
            fits(0, team.len()) && fits(1, self.foes.len()),
            "the fight has the wrong monsters",
        )?;
        self.foes.iter().try_for_each(|foe| foe.check(rules))?;
        let is_sound = |saved: &SavedFighter| {
            saved.turns.keys().chain(&saved.has_had).all(|id| rules.conditions.contains_key(id))
                && saved.turns.values().all(|turns| (1..=MOST_TURNS).contains(turns))
        };
        ensure(self.fighters.iter().flatten().all(is_sound), "a condition is impossible")?;
        let each = || self.fighters.iter().flatten();
        let is_count =
            |(id, count)| rules.counters.contains_key(id) && (1..=MOST_COUNT).contains(count);
        ensure(each().flat_map(|it| &it.counts).all(is_count), "a count is impossible")?;
        let is_cooling =
            |(id, turns)| rules.moves.contains_key(id) && (1..=MOST_TURNS).contains(turns);
        ensure(each().flat_map(|it| &it.cooling).all(is_cooling), "a cooldown is impossible")?;
        let habits = if self.encounter == Encounter::Warden { 0 } else { self.foes.len() };
        let has_habits = self.habits.len() == habits
            && self.habits.iter().all(|id| rules.habits.contains_key(id));
        ensure(has_habits, "a habit is unknown")?;
        let tactic = self.tactic.as_ref().and_then(|id| rules.tactics.get(id));
        let is_wardens = tactic.is_some() && self.encounter == Encounter::Warden;
        ensure(self.tactic.is_none() || is_wardens, "the tactic is unknown")?;
        let are_relics = self.relics.iter().all(|held| rules.are_relics(held));
        ensure(are_relics, "a relic is unknown, held twice, or one too many")?;
        let is_possible = match &self.intent {
            SavedIntent::Order(_) => self.encounter == Encounter::Warden,
            SavedIntent::Move(id) => self.foe().moves.contains(id),
            SavedIntent::Flee => self.encounter != Encounter::Warden,
            SavedIntent::Basic(_) | SavedIntent::Idle => true,
        };
        ensure(is_possible, "the foe means to do what it cannot")?;
        let can_go_on = self.goal != Goal::Survive(0)
            && self.foe().is_standing()
            && team.iter().any(|(_, one)| one.is_standing());
        ensure(can_go_on, "the fight is over")
    }
}
