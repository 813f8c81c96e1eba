//! Guesses which choices are worth searching first. A bad guess costs time, and never truth.
//!
//! No guess depends on the items already spent, since each new search counts those from nothing.

use super::worth::Scale;
use crate::engine::rolls::Rolls;
use crate::games::ranch::battle::{
    Action, Battle, Planner, Policy, Side, Silent, State, TEAM_SIZE, Who,
};

// Tuned to prove the most wins, against wardens and in challenges, with the fewest positions.
/// The keeper's and the foe's: a monster's standing at all, its full health and its full MP.
const STRENGTHS: [[f32; 3]; 2] = [[100.0, 1000.0, 300.0], [100.0, 1300.0, 200.0]];
/// Against a wild monster an item is dear, since more battles will follow.
const ITEM: [i32; 2] = [600, 50];
/// Looking only a round ahead flatters a switch, and a move that deals no damage, by about this much.
const SWITCH: i32 = 120;
const TRICK: i32 = 100;
const DEFEAT: i32 = -100_000;
/// A departure costs 1, and 1 more for each so much by which it looks worse, up to the most.
const COST_STEP: i32 = 150;
const MOST_COST: i32 = 4;

/// What a stage of the search is after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aim {
    /// A certain win.
    #[default]
    Proof,
    Chance,
    /// What is kept, at no cost in chance.
    Worth,
}

/// By aim, what a choice takes from the allowance.
pub type Costs = [u8; 3];

/// How well a position looks for winning, and for keeping most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Outlook {
    winning: i32,
    keeping: i32,
}

pub struct Judge<'b> {
    battle: &'b Battle<'b>,
    pub scale: Scale<'b>,
    /// By side and slot, the strength in standing, in a point of health and in a point of MP.
    rates: [[[f32; 3]; TEAM_SIZE]; 2],
    /// The choices being ranked, each with its score by aim.
    scores: Vec<(Action, [i32; 3])>,
    rolls: Rolls,
}

impl<'b> Judge<'b> {
    pub fn new(battle: &'b Battle<'b>, root: &State) -> Self {
        let rates = Side::BOTH.map(|side| {
            let [standing, health, mp] = STRENGTHS[side as usize];
            std::array::from_fn(|slot| {
                battle.team(side).get(slot).map_or([0.0; 3], |one| {
                    [standing, health / one.build.max_health as f32, mp / one.max_mp.max(1) as f32]
                })
            })
        });
        let (scores, rolls) = Default::default();
        Self { battle, scale: Scale::new(battle, root), rates, scores, rolls }
    }

    fn strength(&self, state: &State, side: Side) -> i32 {
        let team = self.rates[side as usize].iter().zip(state[side].health).zip(state[side].mp);
        let each = team.map(|(([standing, per_health, per_mp], health), mp)| match health {
            0 => 0,
            _ => (standing + per_health * health as f32 + per_mp * mp as f32) as i32,
        });
        each.sum()
    }

    /// The keeper's monsters against the foe's.
    pub fn lead(&self, state: &State) -> i32 {
        self.strength(state, Side::Player) - self.strength(state, Side::Foe)
    }

    /// Between how things stand, and how they will after a round of the hardest blows.
    fn outlook(&self, state: &State) -> Outlook {
        if !state.is_joined() {
            let outlooks = state.reserves(Side::Player).map(|slot| {
                let mut state = *state;
                self.battle.replace(&mut state, Who { side: Side::Player, slot }, &mut Silent);
                self.outlook(&state)
            });
            return outlooks.max().unwrap_or_default();
        }
        let mut after = *state;
        Planner::all_out(self.battle, Side::Player).trade_blows(&mut after, Side::Player, None, 2);
        let [now, later] = [state, &after]
            .map(|state| Side::BOTH.map(|side| i64::from(self.strength(state, side))));
        // In percent: how much of the foe's strength counts, and how far that round is trusted.
        let lead = |foes: i64, trust: i64| {
            let [now, later] = [now, later].map(|[ours, theirs]| ours - theirs * foes / 100);
            (now + (later - now) * trust / 100) as i32
        };
        Outlook { winning: lead(100, 40), keeping: lead(55, 70) }
    }

    /// The choices that differ, in a proof's order. By each aim, the best is free.
    pub fn rank(&mut self, state: &State) -> impl Iterator<Item = (Action, Costs)> {
        let (battle, mut scores) = (self.battle, std::mem::take(&mut self.scores));
        scores.clear();
        battle
            .each_distinct_action(state, |action| scores.push((action, self.score(state, action))));
        scores.sort_by_key(|(_, scores)| -scores[Aim::Proof as usize]);
        let best: [(usize, i32); 3] = std::array::from_fn(|aim| {
            let each = scores.iter().enumerate().map(|(place, (_, scores))| (place, scores[aim]));
            each.min_by_key(|(_, score)| -score).unwrap_or_default()
        });
        self.scores = scores;
        self.scores.iter().enumerate().map(move |(place, &(action, scores))| {
            let cost = |aim: usize| match best[aim] {
                (best, _) if best == place => 0,
                (_, top) => (1 + (top - scores[aim]) / COST_STEP).min(MOST_COST) as u8,
            };
            (action, std::array::from_fn(cost))
        })
    }

    /// By aim. A proof goes by the worst that can happen, and the others by what can be expected.
    fn score(&mut self, state: &State, action: Action) -> [i32; 3] {
        let (battle, mut worst, mut winning, mut keeping) = (self.battle, i32::MAX, 0.0, 0.0);
        while self.rolls.advance() {
            let mut state = *state;
            let outlook =
                match battle.possible_exchange(&mut state, action, &mut self.rolls, &mut Silent) {
                    Some(ending) => {
                        let end = if ending.is_won() {
                            self.strength(&state, Side::Player)
                        } else {
                            DEFEAT
                        };
                        Outlook { winning: end, keeping: end }
                    }
                    None => self.outlook(&state),
                };
            worst = worst.min(outlook.winning);
            winning += self.rolls.likelihood() * f64::from(outlook.winning);
            keeping += self.rolls.likelihood() * f64::from(outlook.keeping);
        }
        let (to_win, to_keep) = match action {
            Action::Attack(attack) => {
                let is_blow = attack.effects(battle.rules).iter().any(|it| it.nature().is_blow);
                (if is_blow { 0 } else { TRICK }, 0)
            }
            Action::Switch(_) => (SWITCH, SWITCH),
            Action::Give { item, .. } | Action::Throw(item) => (
                ITEM[usize::from(matches!(battle.policy, Policy::Plan))],
                self.scale.item(item) as i32,
            ),
            Action::Run | Action::Wait | Action::Replace(_) => (0, 0),
        };
        [worst - to_win, winning as i32 - to_win, keeping as i32 - to_keep]
    }
}
