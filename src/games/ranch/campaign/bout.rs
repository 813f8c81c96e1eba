//! A fight under way, as it is saved. Health, MP and attack counts live in the monsters.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::engine::dialogue::ensure;
use crate::engine::dice::Dice;
use crate::engine::section::{Id, id_at};
use crate::games::ranch::fight::{Action, Attack, Fight, Fighter, Planner, Side, TEAM_SIZE, Team};
use crate::games::ranch::rules::{Habit, MOST_TURNS, Planning, Urge};
use crate::games::ranch::{Kind, RanchRules, Ratio, Stats};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Encounter {
    Wild,
    Rare,
    Warden,
}

/// What the foe will do next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Intent {
    Basic(Kind),
    Move(Id),
    Idle,
    Flee,
}

/// What a fight has left on one monster.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Marks {
    /// Its attacks when the fight began.
    raised: Ratio,
    turns: BTreeMap<Id, u8>,
    has_had: BTreeSet<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bout {
    pub encounter: Encounter,
    pub(crate) foes: Vec<Stats>,
    /// One for each wild foe.
    habits: Vec<Id>,
    /// How far the foe in front is into its habit.
    beat: u32,
    pub intent: Intent,
    pub turns: u32,
    /// By side.
    active: [usize; 2],
    marks: [Vec<Marks>; 2],
}

impl Marks {
    fn of(fighter: &Fighter, rules: &RanchRules) -> Self {
        let ids = || rules.conditions.keys().cloned();
        Self {
            raised: fighter.raised,
            turns: ids().zip(fighter.turns).filter(|(_, turns)| *turns > 0).collect(),
            has_had: ids().zip(fighter.has_had).filter_map(|(id, had)| had.then_some(id)).collect(),
        }
    }

    fn on(&self, monster: &Stats, rules: &RanchRules) -> Fighter {
        let mut fighter = Fighter::new(monster, rules);
        (fighter.raised, fighter.made) = (self.raised, monster.ratio.minus(self.raised));
        fighter.band = rules.growth.band(self.raised);
        self.turns.iter().for_each(|(id, turns)| fighter.turns[rules.condition(id)] = *turns);
        self.has_had.iter().for_each(|id| fighter.has_had[rules.condition(id)] = true);
        fighter
    }
}

/// Copies what a fight changes back to the monster.
pub(super) fn write_back(fighter: &Fighter, monster: &mut Stats) {
    monster.vitals.health.set(fighter.health);
    monster.mp.set(fighter.mp);
    monster.ratio = fighter.ratio();
}

impl Bout {
    /// It is not ready until it has been given its fight by [`Self::keep`].
    pub(super) fn new(encounter: Encounter, foes: Vec<Stats>, habits: Vec<Id>) -> Self {
        let (intent, marks) = (Intent::Idle, Default::default());
        Self { encounter, foes, habits, beat: 0, intent, turns: 0, active: [0; 2], marks }
    }

    pub(super) fn fight(&self, team: &[&Stats], rules: &RanchRules) -> Fight {
        let monsters = [team.to_vec(), self.foes.iter().collect()];
        let teams = [0, 1].map(|side| {
            let marked = self.marks[side].iter().zip(&monsters[side]);
            let fighters: Vec<Fighter> = marked.map(|(marks, one)| marks.on(one, rules)).collect();
            let mut team = Team::new(&fighters);
            team.active = self.active[side];
            team
        });
        Fight { teams }
    }

    pub(super) fn keep(&mut self, fight: &Fight, rules: &RanchRules) {
        self.active = fight.teams.map(|team| team.active);
        self.marks = fight
            .teams
            .map(|team| team.fighters().iter().map(|one| Marks::of(one, rules)).collect());
        let fighters = fight.team(Side::Foe).fighters().iter();
        fighters.zip(&mut self.foes).for_each(|(fighter, foe)| write_back(fighter, foe));
    }

    pub(crate) fn foe(&self) -> &Stats {
        &self.foes[self.active[Side::Foe as usize]]
    }

    pub fn habit<'r>(&self, fight: &Fight, rules: &'r RanchRules) -> Option<&'r Habit> {
        self.habits.get(fight.team(Side::Foe).active).map(|id| &rules.habits[id])
    }

    /// What comes of the foe's intent as things stand, or `None` if it runs away.
    pub fn foe_action(&self, fight: &Fight, rules: &RanchRules) -> Option<Action> {
        let attack = match &self.intent {
            Intent::Basic(kind) => Attack::Basic(*kind),
            Intent::Move(id) => Attack::Move(rules.moves.get_index_of(id)?),
            Intent::Idle => return Some(Action::Wait),
            Intent::Flee => {
                let is_stunned =
                    fight.active(Side::Foe).is_under(rules, |condition| condition.stuns);
                return is_stunned.then_some(Action::Wait);
            }
        };
        Some(fight.fallback(Side::Foe, Action::Attack(attack), rules))
    }

    pub(super) fn restart_habit(&mut self) {
        self.beat = 0;
    }

    /// Picks the foe's next move: a wild one by its habit, a warden by looking ahead.
    pub(super) fn decide(&mut self, fight: &Fight, rules: &RanchRules, dice: &mut impl Dice) {
        let planner = Planner::all_out(rules, Side::Foe);
        let urge = self
            .habit(fight, rules)
            .map(|habit| habit.pattern[self.beat as usize % habit.pattern.len()]);
        self.beat = self.beat.wrapping_add(1);
        let basic = Action::Attack(fight.active(Side::Foe).steady_attack(rules));
        let action = match urge {
            None => match rules.campaign.planner {
                Planning::Exchange => planner.best_attack(fight),
            },
            Some(Urge::Basic) => basic,
            Some(Urge::Strongest) => planner.hardest(fight, Side::Foe),
            Some(Urge::Trick) => {
                let usable = fight.usable(Side::Foe, rules);
                let tricks: Vec<Attack> =
                    usable.filter(|attack| matches!(attack, Attack::Move(_))).collect();
                let pick = dice.below(tricks.len().max(1) as u32) as usize;
                tricks.get(pick).copied().map_or(basic, Action::Attack)
            }
            Some(Urge::Idle | Urge::Flee) => Action::Wait,
        };
        self.intent = match action {
            Action::Attack(Attack::Basic(kind)) => Intent::Basic(kind),
            Action::Attack(Attack::Move(place)) => Intent::Move(id_at(&rules.moves, place).clone()),
            _ if urge == Some(Urge::Flee) => Intent::Flee,
            _ => Intent::Idle,
        };
    }

    pub(super) fn check(&self, team: &[&Stats], rules: &RanchRules) -> Result<(), String> {
        let sizes = [team.len(), self.foes.len()];
        let fits =
            |side: usize| self.marks[side].len() == sizes[side] && self.active[side] < sizes[side];
        ensure(
            fits(0) && fits(1) && self.foes.len() <= TEAM_SIZE,
            "the fight has the wrong monsters",
        )?;
        self.foes.iter().try_for_each(|foe| foe.check(rules))?;
        let is_sound = |marks: &Marks| {
            marks.turns.keys().chain(&marks.has_had).all(|id| rules.conditions.contains_key(id))
                && marks.turns.values().all(|turns| (1..=MOST_TURNS).contains(turns))
        };
        ensure(self.marks.iter().flatten().all(is_sound), "a condition is impossible")?;
        let habits = if self.encounter == Encounter::Warden { 0 } else { self.foes.len() };
        let has_habits = self.habits.len() == habits
            && self.habits.iter().all(|id| rules.habits.contains_key(id));
        ensure(has_habits, "a habit is unknown")?;
        let is_possible = match &self.intent {
            Intent::Move(id) => self.foe().moves.contains(id),
            Intent::Flee => self.encounter != Encounter::Warden,
            Intent::Basic(_) | Intent::Idle => true,
        };
        ensure(is_possible, "the foe means to do what it cannot")?;
        ensure(
            self.foe().is_standing() && team.iter().any(|one| one.is_standing()),
            "the fight is over",
        )
    }
}
