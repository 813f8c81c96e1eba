//! Looks ahead: tries each action, plays the exchange out, and keeps the best.
//!
//! Wardens, bots and hints all plan here. It rolls none of the game's dice, and scores in whole
//! numbers, so a plan depends on the position alone.

use super::{Action, Attack, Fight, Fighter, Side, Who};
use crate::engine::chance::Chance;
use crate::engine::dice::Dice;
use crate::games::ranch::rules::{Effect, RanchRules};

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
pub struct Planner<'r> {
    pub rules: &'r RanchRules,
    pub side: Side,
    /// The score of one monster's full MP, where its full health scores 1000.
    pub thrift: i64,
    pub is_basic_only: bool,
    /// What the other side is known to do next.
    pub reply: Option<Action>,
}

impl<'r> Planner<'r> {
    /// A planner with no later fight to save anything for.
    pub fn all_out(rules: &'r RanchRules, side: Side) -> Self {
        Self { rules, side, thrift: 30, is_basic_only: false, reply: None }
    }

    /// The best attack, or waiting if there is none.
    pub fn best_attack(&self, fight: &Fight) -> Action {
        let actions = self.attacks(fight, self.side).map(Action::Attack);
        let best = actions.min_by_key(|&action| -self.score(fight, action));
        best.unwrap_or(Action::Wait)
    }

    /// The score of sending in a reserve for free.
    pub fn score_entry(&self, fight: &Fight, slot: usize) -> i64 {
        let mut fight = *fight;
        fight.send_in(Who { side: self.side, slot }, &mut |_| {});
        self.play_out(fight, self.side, None)
    }

    /// The score of spending the turn on an item's effects.
    pub fn score_gift(&self, fight: &Fight, slot: usize, effects: &[Effect]) -> i64 {
        let (mut fight, who) = (*fight, Who { side: self.side, slot });
        fight.give(who, effects, self.rules, &mut Fixed(true), &mut |_| {});
        self.play_out(fight, self.side.other(), self.reply)
    }

    /// A score as a number from 0, for all lost, to 1, for all won at no cost.
    pub fn outlook(&self, fight: &Fight, score: i64) -> f64 {
        let size = |side: Side| fight.team(side).fighters().len() as i64;
        let worst = -size(self.side.other()) * (STANDING + FULL_HEALTH);
        let best = size(self.side) * (STANDING + FULL_HEALTH + self.thrift);
        ((score - worst) as f64 / (best - worst) as f64).clamp(0.0, 1.0)
    }

    /// How well things stand once the exchange that this action opens is over.
    pub fn score(&self, fight: &Fight, action: Action) -> i64 {
        let outcome = |is_lucky: bool| {
            let mut fight = *fight;
            fight.act(self.side, action, self.rules, &mut Fixed(is_lucky), &mut |_| {});
            self.play_out(fight, self.side.other(), self.reply)
        };
        let Action::Attack(attack) = action else { return outcome(true) };
        let riders = attack.effects(self.rules).iter().filter_map(|effect| match effect {
            Effect::Inflict { chance, .. } => Some(*chance),
            _ => None,
        });
        let luck = riders.fold(attack.accuracy(self.rules), Chance::min);
        if luck == Chance::ALWAYS {
            return outcome(true);
        }
        let weigh = |chance: Chance, score: i64| i64::from(chance.parts()) * score;
        (weigh(luck, outcome(true)) + weigh(luck.complement(), outcome(false)))
            / i64::from(Chance::WHOLE)
    }

    /// Both sides hit as hard as they can until one of the two in front falls.
    fn play_out(&self, mut fight: Fight, mut side: Side, mut next: Option<Action>) -> i64 {
        let mut dice = [Even(Chance::WHOLE / 2), Even(Chance::WHOLE / 2)];
        let mut turns: u32 = 0;
        while fight.is_joined() && turns < 2 * HORIZON {
            let action = next.take().unwrap_or_else(|| self.hardest(&fight, side));
            fight.act(side, action, self.rules, &mut dice[side as usize], &mut |_| {});
            (side, turns) = (side.other(), turns + 1);
        }
        let worth = |side: Side, thrift: i64| -> i64 {
            let standing = fight.team(side).fighters().iter().filter(|one| one.is_standing());
            let share =
                |part: u32, whole: u32, of: i64| of * i64::from(part) / i64::from(whole.max(1));
            let worth = |one: &Fighter| {
                STANDING
                    + share(one.health, one.max_health, FULL_HEALTH)
                    + share(one.mp, one.max_mp, thrift)
            };
            standing.map(worth).sum()
        };
        worth(self.side, self.thrift) - worth(self.side.other(), 0) - DELAY * i64::from(turns)
    }

    /// The attack with the most damage to expect, and of those the cheapest.
    pub fn hardest(&self, fight: &Fight, side: Side) -> Action {
        let health = fight.active(side.other()).health;
        let hardest = self.attacks(fight, side).min_by_key(|&attack| {
            let damage = fight.rough_damage(side, attack, self.rules).min(health);
            let expected = i64::from(damage) * i64::from(attack.accuracy(self.rules).parts());
            (-expected, attack.cost(self.rules))
        });
        hardest.map_or(Action::Wait, Action::Attack)
    }

    /// The basic attacks do the same damage, so only the one that keeps the ratio is tried.
    pub fn attacks(&self, fight: &Fight, side: Side) -> impl Iterator<Item = Attack> {
        let steady = fight.active(side).steady_attack(self.rules);
        let may_use_moves = !(self.is_basic_only && side == self.side);
        fight.usable(side, self.rules).filter(move |&attack| match attack {
            Attack::Basic(_) => attack == steady,
            Attack::Move(_) => may_use_moves,
        })
    }
}
