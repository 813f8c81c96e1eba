//! Guesses which choices are worth searching first. A bad guess costs time, and never truth.
//!
//! No guess depends on the items already spent, since each new search counts those from nothing.

use super::graph::Allowance;
use crate::engine::cache::Cache;
use crate::engine::rolls::Rolls;
use crate::games::ranch::battle::{
    Action, Battle, Fronts, Planner, Policy, Side, Silent, State, Who,
};

// Worths, tuned to prove the most wins against wardens with the fewest positions.
pub const FULL_HEALTH: i32 = 1000;
const STANDING: i32 = 100;
/// The keeper's, and the foe's.
const FULL_MP: [i32; 2] = [300, 200];
/// Against a wild monster an item is dear, since more battles will follow.
pub const ITEM: [i32; 2] = [600, 100];
/// Looking no further than the next faint flatters a switch by about this much.
const SWITCH: i32 = 220;
const DEFEAT: i32 = -100_000;
/// A departure costs 1, and 1 more for each so much by which it looks worse, up to the most.
const COST_STEP: i32 = 150;
const MOST_COST: i32 = 8;

pub struct Judge<'b> {
    pub battle: &'b Battle<'b>,
    /// In percent, how far it goes by the worst that can happen, and not by what can be expected.
    caution: i32,
    item: i32,
    gives_items: bool,
    /// What fighting it out changes in the worth of the two in front.
    exchanges: Cache<Fronts, i32>,
    scores: Vec<(Action, i32)>,
    ranked: Vec<(Action, Allowance)>,
    rolls: Rolls,
}

impl<'b> Judge<'b> {
    pub fn hopeful(battle: &'b Battle<'b>) -> Self {
        let item = ITEM[usize::from(matches!(battle.policy, Policy::Plan))];
        let (scores, ranked, rolls) = Default::default();
        Self {
            battle,
            caution: 0,
            item,
            gives_items: true,
            exchanges: Cache::new(16),
            scores,
            ranked,
            rolls,
        }
    }

    pub fn cautious(battle: &'b Battle<'b>) -> Self {
        Self { caution: 80, ..Self::hopeful(battle) }
    }

    /// It leaves the bag shut. Healing always looks good, so the others draw a win out with it.
    pub fn frugal(battle: &'b Battle<'b>) -> Self {
        Self { gives_items: false, ..Self::cautious(battle) }
    }

    fn worth_of(&self, state: &State, who: Who) -> i32 {
        let (fighter, health) = (&self.battle[who], state.health(who));
        let share =
            |part: u32, whole: u32, of: i32| (part as f32 / whole.max(1) as f32 * of as f32) as i32;
        let mp = share(state.mp(who), fighter.max_mp, FULL_MP[who.side as usize]);
        if health == 0 {
            0
        } else {
            STANDING + share(health, fighter.build.max_health, FULL_HEALTH) + mp
        }
    }

    /// The keeper's monsters against the foe's.
    pub fn worth(&self, state: &State) -> i32 {
        let team = |side: Side| -> i32 {
            (0..self.battle.team(side).len())
                .map(|slot| self.worth_of(state, Who { side, slot }))
                .sum()
        };
        team(Side::Player) - team(Side::Foe)
    }

    /// What the keeper has left after a win.
    pub fn leaves(&self, state: &State) -> i32 {
        let mut state = *state;
        state[Side::Foe].health = Default::default();
        self.worth(&state)
    }

    /// The worth of a position once the two in front have hit each other until one falls.
    fn outlook(&mut self, state: &State) -> i32 {
        if !state.is_joined() {
            let outlooks = state.reserves(Side::Player).map(|slot| {
                let mut state = *state;
                self.battle.replace(&mut state, Who { side: Side::Player, slot }, &mut Silent);
                self.outlook(&state)
            });
            return outlooks.max().unwrap_or_default();
        }
        let (fronts, now) = (state.fronts(), self.worth(state));
        now + self.exchanges.get(&fronts).unwrap_or_else(|| {
            let mut after = self.battle.with_plain_bench(state);
            let before = self.worth(&after);
            let turns = Planner::all_out(self.battle, Side::Player).trade_blows(
                &mut after,
                Side::Player,
                None,
            );
            let change = self.worth(&after) - before - turns as i32;
            self.exchanges.insert(fronts, change)
        })
    }

    /// The choices that differ, best first, each with the cost of choosing it.
    pub fn rank(&mut self, state: &State) -> &[(Action, Allowance)] {
        let (battle, mut scores) = (self.battle, std::mem::take(&mut self.scores));
        scores.clear();
        battle.each_distinct_action(state, |action| {
            if self.gives_items || !matches!(action, Action::Give { .. }) {
                scores.push((action, self.score(state, action)));
            }
        });
        scores.sort_by_key(|(_, score)| -score);
        let cost = |rank: usize, score: i32| {
            if rank == 0 {
                0
            } else {
                (1 + (scores[0].1 - score) / COST_STEP).min(MOST_COST) as Allowance
            }
        };
        self.ranked.clear();
        self.ranked.extend(
            scores.iter().enumerate().map(|(rank, &(action, score))| (action, cost(rank, score))),
        );
        self.scores = scores;
        &self.ranked
    }

    fn score(&mut self, state: &State, action: Action) -> i32 {
        let (mut expected, mut worst): (f64, i32) = (0.0, i32::MAX);
        while self.rolls.advance() {
            let mut state = *state;
            let score = match self.battle.exchange(&mut state, action, &mut self.rolls, &mut Silent)
            {
                Some(ending) if ending.is_won() => self.leaves(&state),
                Some(_) => DEFEAT,
                None => self.outlook(&state),
            };
            (expected, worst) =
                (expected + self.rolls.likelihood() * f64::from(score), worst.min(score));
        }
        let price = match action {
            Action::Switch(_) => SWITCH,
            Action::Give { .. } | Action::Throw(_) => self.item,
            _ => 0,
        };
        (expected as i32 * (100 - self.caution) + worst * self.caution) / 100 - price
    }
}
