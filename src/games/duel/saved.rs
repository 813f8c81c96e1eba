//! A fight as it is saved: its position, and the turns that led there.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::attack::AttackIndex;
use super::fight::{DuelEvent, Side, State};
use super::fighter::Fighter;
use super::matchup::{Matchup, Setup};
use super::pattern::Intent;
use crate::engine::dialogue::ensure;
use crate::engine::dice::Dice;
use crate::engine::game::{Game, Outcome};
use crate::engine::holdings::Holdings;
use crate::engine::section::Id;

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

/// `setup` is what its owner needs to make the [`Matchup`] again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedDuel<S = Setup> {
    pub setup: S,
    pub turns: u32,
    pub ending: Option<Ending>,
    now: SavedState,
    /// The Player's attacks that a thief has taken. A position counts them as spent.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    stolen: BTreeSet<Id>,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    next: Option<SavedIntent>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedIntent {
    step: u8,
    attack: Id,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedFighter {
    health: u32,
    stunned: bool,
    /// Uses spent or stolen, by attack.
    spent: BTreeMap<Id, u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    poison: Option<u8>,
    /// The attack whose stance it holds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stance: Option<Id>,
}

impl SavedFighter {
    fn new(side: Side, now: &Fighter, matchup: &Matchup<'_>) -> Self {
        let build = matchup.duel.build(side);
        let id = |index: AttackIndex| matchup.id(side, index).clone();
        let mut spent: BTreeMap<Id, u32> = BTreeMap::new();
        for (index, _) in build.known() {
            let uses = build.fresh.uses_left(index) - now.uses_left(index);
            spent.extend((uses > 0).then(|| (id(index), uses)));
        }
        Self {
            health: now.health,
            // Whoever goes second sits out a stun in the turn that it lands.
            stunned: now.stunned && side == matchup.duel.first,
            spent,
            poison: Some(now.poison).filter(|poison| *poison > 0),
            stance: now.stance().map(id),
        }
    }

    fn to_fighter(&self, side: Side, matchup: &Matchup<'_>) -> Fighter {
        let build = matchup.duel.build(side);
        let uses = matchup.corner(side).attacks.iter().enumerate().map(|(index, (id, _))| {
            let spent = self.spent.get(*id).filter(|_| build.attacks[index].is_limited);
            build.fresh.uses_left(index).saturating_sub(spent.copied().unwrap_or(0))
        });
        let mut fighter = Fighter::new(self.health.min(build.fresh.health), uses);
        fighter.stunned = self.stunned && side == matchup.duel.first;
        if matchup.duel.has_extras() {
            fighter.poison = self.poison.unwrap_or(0).min(Fighter::MOST_POISON);
            let stance = self.stance.as_ref().and_then(|id| matchup.index(side, id));
            fighter.set_stance(stance.filter(|&index| build.attacks[index].has_stance()));
        }
        fighter
    }
}

impl SavedState {
    fn new(state: &State, streak: u32, matchup: &Matchup<'_>) -> Self {
        let [player, monster] =
            Side::BOTH.map(|side| SavedFighter::new(side, state.of(side), matchup));
        let Intent { step, attack } = state.intent;
        let next = (matchup.duel.pattern.is_some()).then(|| SavedIntent {
            step,
            attack: matchup.id(Side::Monster, attack.into()).clone(),
        });
        Self { player, monster, streak, next }
    }

    /// The nearest position that this duel allows.
    fn to_state(&self, matchup: &Matchup<'_>) -> State {
        let fighters = [(Side::Player, &self.player), (Side::Monster, &self.monster)]
            .map(|(side, stored)| stored.to_fighter(side, matchup));
        let intent = matchup.duel.pattern.map(|pattern| {
            let stored = self.next.as_ref().and_then(|&SavedIntent { step, ref attack }| {
                let attack = matchup.index(Side::Monster, attack)?;
                pattern.allows(step, attack).then_some(Intent { step, attack: attack as u8 })
            });
            stored.unwrap_or_else(|| pattern.opening(&fighters[Side::Monster as usize]))
        });
        let streak = self.streak.min(matchup.duel.flee_streak.into()) as u8;
        State { fighters, streak, intent: intent.unwrap_or_default() }
    }

    fn refitted(&self, matchup: &Matchup<'_>) -> Self {
        Self::new(&self.to_state(matchup), self.streak, matchup)
    }

    fn awaits_a_choice(&self) -> bool {
        self.player.health > 0 && self.monster.health > 0 && !self.player.stunned
    }
}

impl<S> SavedDuel<S> {
    pub(super) fn new(setup: S, matchup: &Matchup<'_>) -> Self {
        let now = SavedState::new(&matchup.duel.start(), 0, matchup);
        Self {
            setup,
            turns: 0,
            ending: None,
            now,
            stolen: BTreeSet::new(),
            choices: VecDeque::new(),
        }
    }

    pub fn state(&self, matchup: &Matchup<'_>) -> State {
        self.now.to_state(matchup)
    }

    pub fn was_stolen(&self, attack: &Id) -> bool {
        self.stolen.contains(attack)
    }

    pub(super) fn streak(&self) -> u32 {
        self.now.streak
    }

    /// Each remembered choice: its turn, the position, and the attack chosen.
    pub fn choices(&self, matchup: &Matchup<'_>) -> Vec<(u32, State, AttackIndex)> {
        let known = self.choices.iter().filter_map(|past| {
            let state = past.position.to_state(matchup);
            let attack = matchup.index(Side::Player, &past.attack)?;
            let is_legal = matchup.duel.actions(&state).any(|legal| legal == attack);
            (is_legal && past.position.awaits_a_choice()).then_some((past.turn, state, attack))
        });
        known.collect()
    }

    /// Plays the chosen attack's turn, and on through any turn that the Player starts stunned.
    pub(super) fn play(
        &mut self,
        chosen: &str,
        matchup: &Matchup<'_>,
        dice: &mut dyn Dice,
    ) -> Vec<DuelEvent> {
        let mut events: Vec<DuelEvent> = Vec::new();
        let Some(attack) = matchup.index(Side::Player, chosen) else { return events };
        let (mut state, mut streak) = (self.state(matchup), self.now.streak);
        if self.choices.len() >= REMEMBERED_TURNS {
            self.choices.pop_front();
        }
        self.choices.push_back(PastChoice {
            turn: self.turns.saturating_add(1),
            position: self.now.clone(),
            attack: chosen.into(),
        });
        loop {
            let outcome = matchup.duel.told_step(&mut state, attack, dice, &mut events);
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
        self.now = SavedState::new(&state, streak, matchup);
        for event in &events {
            if let DuelEvent::Stole { by: Side::Monster, attack } = *event {
                self.stolen.insert(matchup.id(Side::Player, attack).clone());
            }
        }
        events
    }

    pub(super) fn return_to(&mut self, turn: u32) -> Option<&S> {
        let at = self.choices.iter().position(|past| past.turn == turn)?;
        self.now = self.choices.drain(at..).next()?.position;
        (self.turns, self.ending) = (turn.checked_sub(1)?, None);
        self.stolen.retain(|attack| self.now.player.spent.contains_key(attack));
        Some(&self.setup)
    }

    pub(super) fn check(&self, matchup: &Matchup<'_>) -> Result<(), String> {
        ensure(
            self.now == self.now.refitted(matchup),
            "a fighter's health, stun or spent attacks are impossible",
        )?;
        ensure(self.now.streak <= self.turns, "the streak is longer than the fight")?;
        ensure(self.choices(matchup).len() == self.choices.len(), "an earlier turn is impossible")?;
        let alive = (self.now.player.health > 0, self.now.monster.health > 0);
        let fits = match self.ending {
            None => self.now.awaits_a_choice(),
            Some(Ending::Won) => alive == (true, false),
            Some(Ending::Lost) => alive == (false, true),
            Some(Ending::Fled) => alive == (true, true),
        };
        ensure(fits, "the fighters' health does not fit the state of the fight")
    }

    pub(super) fn list_holdings(&self, held: &mut Holdings) {
        held.amount("health", self.now.player.health);
        held.thing("the review of the choices so far", !self.choices.is_empty());
    }

    /// Carries the fight over to new rules. Its earlier turns were not played under them.
    pub(super) fn refit(&mut self, matchup: &Matchup<'_>) {
        self.now = self.now.refitted(matchup);
        self.choices.clear();
    }
}
