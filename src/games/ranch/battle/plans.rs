//! Remembers the planner's choices, for a search that meets the same two monsters again and again.

use super::{Action, Battle, Fronts, Intent, Planner, Policy, Side, State};
use crate::engine::cache::Cache;
use crate::engine::chance::Chance;
use crate::engine::dice::Dice;
use crate::games::ranch::rules::Planning;

/// The bench adds the same to every score, but can turn the rounding of one that is left to chance.
const SAFE_LEAD: i64 = 3;

/// For one battle. There is no intent where the bench could make the difference.
pub struct Plans(Cache<Fronts, Option<Intent>>);

impl Default for Plans {
    fn default() -> Self {
        Self(Cache::new(16))
    }
}

impl Plans {
    /// Does just what [`Battle::settle_intent`] does.
    pub fn settle(&mut self, battle: &Battle<'_>, state: &mut State, dice: &mut dyn Dice) {
        let Planning::Exchange = battle.rules.campaign.planner;
        let plans =
            matches!(battle.policy, Policy::Plan) && battle.shows_intent && state.is_joined();
        if plans && let Some(order) = battle.due_order(state) {
            return state.intent = order;
        }
        let fronts = state.fronts();
        match plans.then(|| {
            self.0.get(&fronts).unwrap_or_else(|| {
                self.0.insert(fronts, clear_choice(battle, &battle.with_plain_bench(state)))
            })
        }) {
            Some(Some(intent)) => state.intent = intent,
            _ => battle.settle_intent(state, dice),
        }
    }
}

fn clear_choice(battle: &Battle<'_>, state: &State) -> Option<Intent> {
    let planner = Planner::all_out(battle, Side::Foe);
    let scored = planner
        .attacks(state, Side::Foe)
        .map(|attack| (attack, planner.score(state, Action::Attack(attack))));
    let scored: Vec<_> = scored.collect();
    let &(best, top) = scored.iter().min_by_key(|(_, score)| -score)?;
    let is_sure = |attack| planner.luck(attack) == Chance::ALWAYS;
    let is_clear = scored.iter().all(|&(other, score)| {
        other == best || top - score >= SAFE_LEAD || is_sure(best) && is_sure(other)
    });
    is_clear.then(|| battle.intent_to(state, best))
}
