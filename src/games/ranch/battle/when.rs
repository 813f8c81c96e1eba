//! Whether a test holds.

use super::{Battle, Side, State};
use crate::engine::section::Id;
use crate::games::ranch::RanchRules;
use crate::games::ranch::rules::{Clause, MOST_CONDITIONS, Test, When, Whose};

/// The place of each condition and counter, by a few letters of its id, unless another shares them.
/// Rounds ask for it so often that hashing the whole id took a tenth of a search.
///
/// The counters' places begin at [`MOST_CONDITIONS`].
#[derive(Clone, Debug)]
pub(super) struct Places([Option<u8>; 128]);

impl Places {
    pub fn of(rules: &RanchRules) -> Self {
        let (mut places, mut taken) = ([None; 128], 0_u128);
        let counters = (MOST_CONDITIONS..).zip(rules.counters.keys());
        for (place, id) in rules.conditions.keys().enumerate().chain(counters) {
            let slot = Self::slot(id);
            places[slot] = (taken >> slot & 1 == 0).then_some(place as u8);
            taken |= 1 << slot;
        }
        Self(places)
    }

    #[inline]
    fn slot(id: &Id) -> usize {
        let letters = id.as_str().as_bytes();
        let [first, last] =
            [letters.first(), letters.last()].map(|it| usize::from(*it.unwrap_or(&0)));
        (first * 5 + last * 3 + letters.len() * 17) % 128
    }

    #[inline]
    fn find(&self, id: &Id, rules: &RanchRules) -> usize {
        self.0[Self::slot(id)].map_or_else(|| Self::look_up(id, rules), usize::from)
    }

    #[cold]
    fn look_up(id: &Id, rules: &RanchRules) -> usize {
        rules.conditions.get_index_of(id).unwrap_or_else(|| MOST_CONDITIONS + rules.counter(id))
    }
}

impl Battle<'_> {
    #[inline]
    pub(super) fn condition(&self, id: &Id) -> usize {
        self.places.find(id, self.rules)
    }

    /// The side whose counter an effect of this side's means, and the counter's place.
    pub(super) fn counter(&self, side: Side, id: &Id, whose: Option<Whose>) -> (Side, usize) {
        let place = self.places.find(id, self.rules) - MOST_CONDITIONS;
        (if self.rules.counters[place].is_foes(whose) { side.other() } else { side }, place)
    }

    /// Whether a test is met for a side's front monster. The lack of one always is.
    #[inline]
    pub fn holds(
        &self,
        state: &State,
        side: Side,
        when: Option<&Test>,
        beside: Option<&Id>,
    ) -> bool {
        match when {
            None => true,
            Some(Test::Is(clause)) => self.meets(state, side, clause, beside),
            Some(joined) => self.holds_joined(state, side, joined, beside),
        }
    }

    #[inline(never)]
    fn holds_joined(&self, state: &State, side: Side, test: &Test, beside: Option<&Id>) -> bool {
        let holds = |part: &Test| self.holds(state, side, Some(part), beside);
        match test {
            Test::Is(_) => holds(test),
            Test::All(parts) => parts.iter().all(holds),
            Test::Any(parts) => parts.iter().any(holds),
            Test::Unreadable(_) => false,
        }
    }

    #[inline]
    fn meets(&self, state: &State, side: Side, clause: &Clause, beside: Option<&Id>) -> bool {
        use When::*;
        let side = if clause.when.is_of_foe() { side.other() } else { side };
        let (who, team) = (state.front(side), &state[side]);
        let has = |id: &Id| {
            let place = self.places.find(id, self.rules);
            match place.checked_sub(MOST_CONDITIONS) {
                None => team.conditions.turns(place) > 0,
                Some(counter) => team.counts.get(counter) >= clause.least.unwrap_or(1),
            }
        };
        let is_so = match clause.when {
            FoeUnhurt | UserUnhurt => !self.is_hurt(state, who),
            FoeBelowHalf | UserBelowHalf => state.health(who) * 2 < self[who].build.max_health,
            FoeAfflicted | UserAfflicted => team.conditions.any(self.rules, |it| !it.good),
            FoeBlessed | UserBlessed => team.conditions.any(self.rules, |it| it.good),
            FoeHas | UserHas => match &clause.named {
                None => !team.conditions.is_empty() && beside.is_some_and(has),
                Some(id) => has(id),
            },
            FoeAlone | UserAlone => state.reserves(side).next().is_none(),
        };
        is_so != clause.is_negated
    }
}
