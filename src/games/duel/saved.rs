//! A fight as it is saved: its position, and the turns that led there.

use std::collections::{BTreeMap, VecDeque};

use serde::{Deserialize, Serialize};

use super::fight::{Duel, DuelEvent, Setup, Side, State};
use super::fighter::{AttackIndex, Fighter};
use super::rules::DuelRules;
use crate::engine::dialogue::ensure;
use crate::engine::dice::Dice;
use crate::engine::game::{Game, Outcome};
use crate::engine::section::{Id, id_at};

/// How many turns a review can look back.
const REMEMBERED_TURNS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Lost,
    /// The Monster ran, which the Player wins by.
    Fled,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDuel {
    pub setup: Setup,
    pub turns: u32,
    pub ending: Option<Ending>,
    now: SavedState,
    /// Each position in which the Player chose, and the choice.
    choices: VecDeque<PastChoice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PastChoice {
    turn: u32,
    position: SavedState,
    attack: Id,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedState {
    player: SavedFighter,
    monster: SavedFighter,
    streak: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedFighter {
    health: u32,
    stunned: bool,
    /// Uses spent, by attack.
    spent: BTreeMap<Id, u32>,
}

impl SavedState {
    fn new(state: &State, streak: u32, duel: &Duel, rules: &DuelRules) -> Self {
        let [player, monster] = Side::BOTH.map(|side| {
            let (fresh, now) = (duel.build(side).fresh, state.of(side));
            let spent = (rules.attacks.keys().enumerate())
                .map(|(index, id)| (id.clone(), fresh.uses_left(index) - now.uses_left(index)))
                .filter(|(_, spent)| *spent > 0);
            SavedFighter { health: now.health, stunned: now.stunned, spent: spent.collect() }
        });
        Self { player, monster, streak }
    }

    /// The nearest position that this duel allows.
    fn to_state(&self, duel: &Duel, rules: &DuelRules) -> State {
        let fighters =
            [(Side::Player, &self.player), (Side::Monster, &self.monster)].map(|(side, stored)| {
                let fresh = duel.build(side).fresh;
                let uses = rules.attacks.keys().enumerate().map(|(index, id)| {
                    let spent = stored.spent.get(id).filter(|_| duel.attacks[index].is_limited);
                    fresh.uses_left(index).saturating_sub(spent.copied().unwrap_or(0))
                });
                let mut fighter = Fighter::new(stored.health.min(fresh.health), uses);
                // Whoever goes second sits out a stun in the turn that it lands.
                fighter.stunned = stored.stunned && side == duel.first;
                fighter
            });
        State { fighters, streak: self.streak.min(duel.flee_streak.into()) as u8 }
    }

    fn refitted(&self, duel: &Duel, rules: &DuelRules) -> Self {
        Self::new(&self.to_state(duel, rules), self.streak, duel, rules)
    }

    fn awaits_a_choice(&self) -> bool {
        self.player.health > 0 && self.monster.health > 0 && !self.player.stunned
    }
}

impl SavedDuel {
    pub(super) fn new(setup: Setup, rules: &DuelRules) -> Self {
        let duel = Duel::new(rules, setup);
        let now = SavedState::new(&duel.start(), 0, &duel, rules);
        Self { setup, turns: 0, ending: None, now, choices: VecDeque::new() }
    }

    pub fn state(&self, rules: &DuelRules) -> State {
        self.now.to_state(&Duel::new(rules, self.setup), rules)
    }

    pub(super) fn streak(&self) -> u32 {
        self.now.streak
    }

    /// Each remembered choice: its turn, the position, and the attack chosen.
    pub fn choices(&self, rules: &DuelRules) -> Vec<(u32, State, AttackIndex)> {
        let duel = Duel::new(rules, self.setup);
        let known = self.choices.iter().filter_map(|past| {
            let state = past.position.to_state(&duel, rules);
            let attack = rules.attacks.get_index_of(&past.attack)?;
            let is_legal = duel.actions(&state).any(|legal| legal == attack);
            (is_legal && past.position.awaits_a_choice()).then_some((past.turn, state, attack))
        });
        known.collect()
    }

    /// Plays the chosen attack's turn, and on through any turn that the Player starts stunned.
    pub(super) fn play(
        &mut self,
        attack: AttackIndex,
        rules: &DuelRules,
        dice: &mut impl Dice,
        events: &mut impl FnMut(DuelEvent),
    ) {
        let duel = Duel::new(rules, self.setup);
        let (mut state, mut streak) = (self.state(rules), self.now.streak);
        if self.choices.len() >= REMEMBERED_TURNS {
            self.choices.pop_front();
        }
        let chosen = id_at(&rules.attacks, attack).clone();
        self.choices.push_back(PastChoice {
            turn: self.turns.saturating_add(1),
            position: self.now.clone(),
            attack: chosen,
        });
        loop {
            let outcome = duel.step(&mut state, attack, dice, events);
            self.turns = self.turns.saturating_add(1);
            self.ending = outcome.map(|outcome| match outcome {
                Outcome::Lost => Ending::Lost,
                Outcome::Won if state.of(Side::Monster).health == 0 => Ending::Won,
                Outcome::Won => Ending::Fled,
            });
            if matches!(self.ending, None | Some(Ending::Fled)) {
                streak = if state.streak == 0 { 0 } else { streak.saturating_add(1) };
            }
            if self.ending.is_some() || !state.of(Side::Player).stunned {
                break;
            }
        }
        self.now = SavedState::new(&state, streak, &duel, rules);
    }

    pub(super) fn check(&self, rules: &DuelRules) -> Result<(), String> {
        self.setup.check(rules)?;
        let duel = Duel::new(rules, self.setup);
        ensure(
            self.now == self.now.refitted(&duel, rules),
            "a fighter's health, stun or spent attacks are impossible",
        )?;
        ensure(self.now.streak <= self.turns, "the streak is longer than the fight")?;
        ensure(self.choices(rules).len() == self.choices.len(), "an earlier turn is impossible")?;
        let alive = (self.now.player.health > 0, self.now.monster.health > 0);
        let fits = match self.ending {
            None => self.now.awaits_a_choice(),
            Some(Ending::Won) => alive == (true, false),
            Some(Ending::Lost) => alive == (false, true),
            Some(Ending::Fled) => alive == (true, true),
        };
        ensure(fits, "the fighters' health does not fit the state of the fight")
    }

    /// Carries the fight over to new rules. Its earlier turns were not played under them.
    pub(super) fn refit(&mut self, rules: &DuelRules) {
        self.setup.level = self.setup.level.clamp(1, rules.max_level);
        self.setup.health_ups = self.setup.health_ups.min(self.setup.level - 1);
        self.now = self.now.refitted(&Duel::new(rules, self.setup), rules);
        self.choices.clear();
    }
}
