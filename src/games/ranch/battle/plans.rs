//! Remembers the planner's choices, for a search that meets the same two monsters again and again.

use super::{Action, Battle, Fixed, Fronts, Intent, Planner, Side, State};
use crate::engine::cache::Cache;
use crate::engine::chance::Chance;
use crate::games::ranch::monster::MOVE_SLOTS;
use crate::games::ranch::rules::Planning;

/// The bench adds the same to every score, but can turn the rounding of one that is left to chance.
const SAFE_LEAD: i64 = 3;

/// For one battle. There is no intent where the bench could make the difference.
pub struct Plans(Cache<Fronts, Option<Intent>>);

impl Default for Plans {
    fn default() -> Self {
        Self(Cache::new(14))
    }
}

impl Plans {
    /// The intent that a state has, or else the one that [`Battle::settle_intent`] gives a planner.
    pub fn intent(&mut self, battle: &Battle<'_>, state: &State) -> Intent {
        let Planning::Exchange = battle.rules.campaign.planner;
        if state.intent != Intent::Undecided || !battle.shows_intent || !state.is_joined() {
            return state.intent;
        }
        let fronts = state.fronts();
        let remembered = || {
            self.0.get(&fronts).unwrap_or_else(|| {
                self.0.insert(fronts, clear_choice(battle, &battle.with_plain_bench(state)))
            })
        };
        battle.due_order(state).or_else(remembered).unwrap_or_else(|| {
            let mut state = *state;
            battle.settle_intent(&mut state, &mut Fixed(true));
            state.intent
        })
    }
}

fn clear_choice(battle: &Battle<'_>, state: &State) -> Option<Intent> {
    let planner = Planner::all_out(battle, Side::Foe);
    let scored = planner
        .attacks(state, Side::Foe)
        .map(|attack| (attack, planner.score(state, Action::Attack(attack))));
    let mut all = [None; 1 + MOVE_SLOTS];
    all.iter_mut().zip(scored).for_each(|(place, scored)| *place = Some(scored));
    let scored = || all.into_iter().flatten();
    let (best, top) = scored().min_by_key(|(_, score)| -score)?;
    let is_sure = |attack| planner.luck(attack) == Chance::ALWAYS;
    let is_clear = scored().all(|(other, score)| {
        other == best || top - score >= SAFE_LEAD || is_sure(best) && is_sure(other)
    });
    is_clear.then(|| battle.intent_to(state, best))
}
