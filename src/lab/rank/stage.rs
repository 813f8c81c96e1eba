//! Sets up one close fight. The same dice give the same fight to any monster.

use std::collections::BTreeMap;

use super::setting::Setting;
use crate::engine::dice::{Dice, SeededDice, between};
use crate::engine::section::Id;
use crate::games::ranch::battle::{
    Battle, Encounter, Fighter, Party, Position, SavedBattle, Side, Silent, State,
};
use crate::games::ranch::monster::Pool;
use crate::games::ranch::rules::Order;
use crate::games::ranch::{Monster, RanchRules};

pub fn pick<T>(mut all: Vec<T>, dice: &mut SeededDice) -> Option<T> {
    (!all.is_empty()).then(|| all.swap_remove(dice.below(all.len() as u32) as usize))
}

/// Leaves 20 to 100% of a pool, divided by `among`.
fn wear(pool: &mut Pool, among: usize, dice: &mut SeededDice) {
    let left = u64::from(pool.full()) * u64::from(between(dice, 20, 100));
    pool.set(left.div_ceil(100 * among as u64) as u32);
}

#[derive(Clone)]
pub struct Stage<'a, 'r> {
    pub rules: &'r RanchRules,
    pub setting: &'a Setting<'r>,
    /// The fight that it is cut from.
    pub opening: &'a Position,
    pub mate: Option<Monster>,
    pub relic: Option<&'r Id>,
    pub dice: SeededDice,
}

impl<'r> Stage<'_, 'r> {
    pub fn position(&self, hero: Monster) -> Position {
        let (mut position, mut dice) = self.arrange(hero);
        let battle = position.battle(self.rules);
        let state = self.open(&battle, &mut dice);
        position.battle.keep(&state, &mut position.party, self.rules);
        position
    }

    /// The same fight, with the hero's fighter changed as no position could say.
    pub fn battle(&self, hero: Monster, change: impl FnOnce(Fighter) -> Fighter) -> Battle<'r> {
        let (position, mut dice) = self.arrange(hero);
        let plain = position.battle(self.rules);
        let mut teams = Side::BOTH.map(|side| plain.team(side).to_vec());
        teams[0][0] = change(teams[0][0]);
        let mut battle = Battle::new(self.rules, teams, plain.policy.clone());
        battle.follow(plain.tactic());
        battle.shows_intent = plain.shows_intent;
        (battle.may_catch, battle.start) = (plain.may_catch, plain.start);
        battle.start = self.open(&battle, &mut dice);
        battle
    }

    fn arrange(&self, hero: Monster) -> (Position, SeededDice) {
        let (setting, mut dice) = (self.setting, self.dice.clone());
        let mut team: Vec<Monster> = [hero].into_iter().chain(self.mate.clone()).collect();
        let standing = if setting.wakes { 1 } else { team.len() };
        // A second monster is worth more than its health, for its MP and the blows wasted on the first.
        let among = standing * 2 - 1;
        for monster in &mut team {
            wear(&mut monster.vitals.health, among, &mut dice);
            wear(&mut monster.mp, 1, &mut dice);
            monster.spare.clear();
        }
        team[standing..].iter_mut().for_each(|fallen| fallen.vitals.health.set(0));
        let is_unhurt = setting.is_unhurt && dice.below(2) == 0;
        if is_unhurt {
            team[0].vitals.health.set(u32::MAX);
        }
        let SavedBattle { encounter, mut foes, mut habits, mut tactic, .. } =
            self.opening.battle.clone();
        if encounter == Encounter::Warden {
            let fielded = setting.foes.max(1 + usize::from(is_unhurt));
            let is_cut = foes.len() > fielded;
            while foes.len() > fielded {
                foes.remove(dice.below(foes.len() as u32) as usize);
            }
            let among = foes.len();
            for foe in foes.iter_mut().filter(|_| among > 1) {
                wear(&mut foe.vitals.health, among - usize::from(is_unhurt), &mut dice);
            }
            let names_a_place = |order: &Order| order.by.or(order.switch).is_some();
            tactic
                .take_if(|id| is_cut && self.rules.tactics[&*id].orders.iter().any(names_a_place));
        } else if is_unhurt {
            // One that is unhurt and moves first beats a lone wild monster with no help at all.
            let mut second = foes[0].clone();
            wear(&mut second.vitals.health, 1, &mut dice);
            foes.push(second);
            habits.push(habits[0].clone());
        }
        let party = Party { team, bag: BTreeMap::new(), has_room: true, may_run: false };
        let mut battle = SavedBattle::new(encounter, foes, habits, &party);
        battle.tactic = tactic;
        battle.relics[0].extend(self.relic.cloned());
        battle.fronts[0] = usize::from(setting.steps_in && dice.below(3) > 0);
        (Position { party, battle }, dice)
    }

    /// Gives the conditions that are needed, half the time, and plays the passives that open a fight.
    fn open(&self, battle: &Battle<'_>, dice: &mut SeededDice) -> State {
        let (rules, mut state) = (self.rules, battle.start);
        if let Some(need) = pick(self.setting.needs.clone(), dice).filter(|_| dice.below(2) == 0) {
            let fitting = rules.conditions.keys().filter(|id| need.is_met_by(id, rules));
            let side = if need.is_on_foe { Side::Foe } else { Side::Player };
            if let Some(place) = need.counter(rules) {
                state[side]
                    .counts
                    .set(place, between(dice, 1, rules.counters[place].most.into()) as u8);
            } else if let Some(id) = pick(fitting.collect(), dice) {
                let turns = if rules.conditions[id].stuns { 1 } else { between(dice, 2, 4) };
                state.afflict(side, rules.condition(id), turns as u8, rules);
            }
        }
        battle.open(&mut state, &mut Silent);
        battle.settle_intent(&mut state, dice);
        state
    }
}
