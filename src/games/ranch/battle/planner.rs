//! The `exchange` planner: tries each action, plays the exchange out, and keeps the best.
//!
//! It rolls none of the game's dice, and scores in whole numbers, so a plan depends on the position
//! alone. Recordings rerun it, so its choices never change: a test pins them.

use std::convert::Infallible;
use std::ops::ControlFlow::Continue;

use super::round::alternate;
use super::{Action, Attack, Battle, Side, Silent, State, Who};
use crate::engine::chance::Chance;
use crate::engine::dice::Dice;

/// The most turns of each side that are played out.
const HORIZON: u32 = 10;
/// The score of one monster's full health.
const FULL_HEALTH: i64 = 1000;
/// The score of being on one's feet at all.
const STANDING: i64 = 400;
/// The cost of each turn, so that of two equal plans the quicker is chosen.
const DELAY: i64 = 4;

/// Dice on which every chance goes one way.
pub struct Fixed(pub bool);

impl Dice for Fixed {
    fn below(&mut self, _: u32) -> u32 {
        0
    }

    fn chance(&mut self, _: Chance) -> bool {
        self.0
    }
}

/// Dice with even luck: of a run of chances, just the expected number happen.
struct Even(u32);

impl Dice for Even {
    fn below(&mut self, sides: u32) -> u32 {
        sides / 2
    }

    fn chance(&mut self, chance: Chance) -> bool {
        let owed = self.0 + chance.parts();
        self.0 = owed % Chance::WHOLE;
        owed >= Chance::WHOLE
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Planner<'b> {
    pub battle: &'b Battle<'b>,
    pub side: Side,
    /// The score of one monster's full MP, where its full health scores 1000.
    pub thrift: i64,
    pub is_basic_only: bool,
    /// What the other side is known to do next.
    pub reply: Option<Action>,
}

impl<'b> Planner<'b> {
    /// A planner with no later battle to save anything for.
    pub fn all_out(battle: &'b Battle<'b>, side: Side) -> Self {
        Self { battle, side, thrift: 30, is_basic_only: false, reply: None }
    }

    /// There is none if it is stunned.
    pub fn best_attack(&self, state: &State) -> Option<Attack> {
        let attacks = || self.attacks(state, self.side);
        let Some(_) = attacks().nth(1) else { return attacks().next() };
        attacks().min_by_key(|&attack| -self.score(state, Action::Attack(attack)))
    }

    /// How well things stand once the exchange that this action opens is over.
    pub fn score(&self, state: &State, action: Action) -> i64 {
        let outcome = |is_lucky: bool| {
            let mut state = *state;
            if let Action::Replace(slot) = action {
                self.battle.replace(&mut state, Who { side: self.side, slot }, &mut Silent);
                return self.play_out(state, self.side, None);
            }
            self.battle.take_turn(&mut state, self.side, action, &mut Fixed(is_lucky), &mut Silent);
            self.play_out(state, self.side.other(), self.reply)
        };
        let luck =
            if let Action::Attack(attack) = action { self.luck(attack) } else { Chance::ALWAYS };
        if luck == Chance::ALWAYS {
            return outcome(true);
        }
        let weigh = |chance: Chance, score: i64| i64::from(chance.parts()) * score;
        (weigh(luck, outcome(true)) + weigh(luck.complement(), outcome(false)))
            / i64::from(Chance::WHOLE)
    }

    /// The least of the chances that an attack depends on.
    pub(super) fn luck(&self, attack: Attack) -> Chance {
        let riders = attack.effects(self.battle.rules).iter().map(|effect| effect.nature().chance);
        riders.fold(attack.accuracy(self.battle.rules), Chance::min)
    }

    /// Both sides hit as hard as they can until one of the two in front falls. Gives the turns.
    pub fn trade_blows(
        &self,
        state: &mut State,
        first: Side,
        mut next: Option<Action>,
        most_turns: u32,
    ) -> u32 {
        let mut dice = [Even(Chance::WHOLE / 2), Even(Chance::WHOLE / 2)];
        let Continue(turns) = alternate::<Infallible>(state, first, most_turns, |state, side| {
            let known = next.take().map(|action| self.battle.fallback(state, side, action));
            let action = known.or_else(|| self.hardest(state, side).map(Action::Attack));
            let (action, dice) = (action.unwrap_or(Action::Wait), &mut dice[side as usize]);
            self.battle.take_possible_turn(state, side, action, dice, &mut Silent);
            Continue(())
        });
        turns
    }

    fn play_out(&self, mut state: State, first: Side, next: Option<Action>) -> i64 {
        let turns = self.trade_blows(&mut state, first, next, 2 * HORIZON);
        let worth = |side: Side, thrift: i64| -> i64 {
            let share =
                |part: u32, whole: u32, of: i64| of * i64::from(part) / i64::from(whole.max(1));
            let team = self.battle.team(side).iter().zip(state[side].health).zip(state[side].mp);
            let standing = team.filter(|((_, health), _)| *health > 0);
            let worths = standing.map(|((one, health), mp)| {
                STANDING
                    + share(health, one.build.max_health, FULL_HEALTH)
                    + share(mp, one.max_mp, thrift)
            });
            worths.sum()
        };
        worth(self.side, self.thrift) - worth(self.side.other(), 0) - DELAY * i64::from(turns)
    }

    /// The attack with the most damage to expect, and of those the cheapest.
    pub fn hardest(&self, state: &State, side: Side) -> Option<Attack> {
        let (battle, conditions) = (self.battle, state[side].conditions);
        let (health, mp) = (state.health(state.front(side.other())), state.mp(state.front(side)));
        if conditions.any(battle.rules, |condition| condition.stuns) {
            return None;
        }
        let is_basic_only = self.is_basic_only && side == self.side
            || conditions.any(battle.rules, |condition| condition.silences);
        let (arsenal, factor) = (battle.arsenal(state, side), battle.blow_factor(state, side));
        // The basic attack is free and hurts, so one that would do nothing is never the hardest.
        let affordable =
            arsenal.iter().filter(|aimed| aimed.cost <= if is_basic_only { 0 } else { mp });
        let mut hardest: Option<((i64, u32), Attack)> = None;
        for aimed in affordable {
            if aimed.gate.is_some() && battle.closed(state, side, aimed).is_some() {
                continue;
            }
            let damage = battle.rough_damage(state, side, aimed, factor).min(health);
            let order = (-i64::from(damage) * i64::from(aimed.accuracy.parts()), aimed.cost);
            if hardest.is_none_or(|(first, _)| order < first) {
                hardest = Some((order, aimed.attack));
            }
        }
        hardest.map(|(_, attack)| attack)
    }

    /// The basic attacks do the same damage, so only the one that keeps the ratio is tried.
    pub fn attacks(&self, state: &State, side: Side) -> impl Iterator<Item = Attack> {
        let fighter = self.battle.front(state, side);
        let moves = if self.is_basic_only && side == self.side { &[] } else { fighter.moves() };
        let attacks =
            [fighter.steady_attack].into_iter().chain(moves.iter().copied().map(Attack::Move));
        attacks.filter(move |&attack| self.battle.obstacle(state, side, attack).is_none())
    }
}
