//! The last resort for an upper bound: every line there is, in no order, and as cheaply as can be.

use super::graph::DEPTH_LIMIT;
use crate::engine::cache::Cache;
use crate::engine::rolls::Rolls;
use crate::games::ranch::battle::{Action, Battle, Plans, Silent, State};
use crate::lab::odds::TIE;

pub struct Exhauster<'b> {
    battle: &'b Battle<'b>,
    /// Those begun, whether or not they were finished, and the most that may be.
    pub positions: usize,
    pub limit: usize,
    /// Of positions in which the foe has yet to settle on its move.
    chances: Cache<State, f64>,
    plans: Plans,
    /// Those of every position on the line that is being followed.
    actions: Vec<Action>,
    depth: usize,
    spare_rolls: Vec<Rolls>,
}

impl<'b> Exhauster<'b> {
    pub fn new(battle: &'b Battle<'b>) -> Self {
        let (plans, actions, spare_rolls) = Default::default();
        Self {
            battle,
            positions: 0,
            limit: 0,
            chances: Cache::new(16),
            plans,
            actions,
            depth: 0,
            spare_rolls,
        }
    }

    /// An action's exact chance, unless the budget runs out.
    pub fn chance(&mut self, state: &State, action: Action) -> Option<f64> {
        self.expect(|this, rolls| {
            let mut state = *state;
            match this.battle.exchange(&mut state, action, rolls, &mut Silent) {
                Some(ending) => Some(f64::from(ending.is_won())),
                None => this.exhaust(state),
            }
        })
    }

    #[inline]
    fn expect(
        &mut self,
        mut follow: impl FnMut(&mut Self, &mut Rolls) -> Option<f64>,
    ) -> Option<f64> {
        let (mut rolls, mut sum): (Rolls, f64) = (self.spare_rolls.pop().unwrap_or_default(), 0.0);
        while rolls.advance() {
            sum += follow(self, &mut rolls)? * rolls.likelihood();
        }
        self.spare_rolls.push(rolls);
        Some(sum.min(1.0))
    }

    fn exhaust(&mut self, mut state: State) -> Option<f64> {
        self.battle.forget_the_fallen(&mut state);
        if let Some(chance) = self.chances.get(&state) {
            return Some(chance);
        }
        if self.positions >= self.limit || self.depth > DEPTH_LIMIT {
            return None;
        }
        self.positions += 1;
        self.depth += 1;
        let chance = self.expect(|this, rolls| {
            let mut state = state;
            this.plans.settle(this.battle, &mut state, rolls);
            this.best_choice(&state)
        });
        self.depth -= 1;
        Some(self.chances.insert(state, chance?))
    }

    fn best_choice(&mut self, state: &State) -> Option<f64> {
        let (first, mut best): (usize, f64) = (self.actions.len(), 0.0);
        self.battle.each_distinct_action(state, |action| self.actions.push(action));
        for place in first..self.actions.len() {
            if best < 1.0 - TIE {
                best = best.max(self.chance(state, self.actions[place])?);
            }
        }
        self.actions.truncate(first);
        Some(best)
    }
}
