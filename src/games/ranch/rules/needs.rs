//! The conditions and counts that a pay-off waits for, and the effects that set them up.

use super::{Clause, Effect, RanchRules, Test, When, Whose};
use crate::engine::section::Id;

/// A condition or a counter that somebody has to bear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Need<'r> {
    pub is_on_foe: bool,
    sort: Sort<'r>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sort<'r> {
    Good,
    Bad,
    Named(&'r Id),
}

impl<'r> Need<'r> {
    /// All that would help a test to hold.
    pub fn of_test(when: Option<&'r Test>, beside: Option<&'r Id>) -> impl Iterator<Item = Self> {
        let clauses = when.into_iter().flat_map(Test::clauses).filter(|it| !it.is_negated);
        clauses.filter_map(move |clause| Self::of_clause(clause, beside))
    }

    /// What it asks about, whether or not it is negated.
    pub fn of_clause(clause: &'r Clause, beside: Option<&'r Id>) -> Option<Self> {
        use When::*;
        let sort = match clause.when {
            FoeAfflicted | UserAfflicted => Sort::Bad,
            FoeBlessed | UserBlessed => Sort::Good,
            FoeHas | UserHas => Sort::Named(clause.subject(beside)?),
            FoeUnhurt | FoeBelowHalf | FoeAlone | UserUnhurt | UserBelowHalf | UserAlone => {
                return None;
            }
        };
        Some(Self { is_on_foe: clause.when.is_of_foe(), sort })
    }

    pub fn named(id: &'r Id, is_on_foe: bool) -> Self {
        Self { is_on_foe, sort: Sort::Named(id) }
    }

    fn of_counter(id: &'r Id, whose: Option<Whose>, rules: &RanchRules) -> Self {
        Self::named(id, rules.counters[id].is_foes(whose))
    }

    /// The first thing that an effect needs to act at all, or to act in full.
    pub fn of_effect(effect: &'r Effect, rules: &RanchRules) -> Option<Self> {
        let (is_on_foe, sort) = match effect {
            Effect::Damage { per: Some(per), .. } => {
                return Some(Self::of_counter(&per.counter, per.whose, rules));
            }
            Effect::Damage { when, condition, .. } => {
                return Self::of_test(when.as_ref(), condition.as_ref()).next();
            }
            Effect::Remove { counter, whose, .. } => {
                return Some(Self::of_counter(counter, *whose, rules));
            }
            Effect::Cure {} | Effect::Shift {} => (false, Sort::Bad),
            Effect::Dispel {} | Effect::Steal {} => (true, Sort::Good),
            Effect::Pass {} => (false, Sort::Good),
            _ => return None,
        };
        Some(Self { is_on_foe, sort })
    }

    /// The place of its counter, if it is for one.
    pub fn counter(self, rules: &RanchRules) -> Option<usize> {
        if let Sort::Named(id) = self.sort { rules.counters.get_index_of(id) } else { None }
    }

    pub fn is_met_by(self, condition: &Id, rules: &RanchRules) -> bool {
        match self.sort {
            Sort::Good => rules.conditions[condition].good,
            Sort::Bad => !rules.conditions[condition].good,
            Sort::Named(id) => id == condition,
        }
    }

    /// Whether it is something that a foe brings about for its own ends.
    pub fn is_foes_doing(self, rules: &RanchRules) -> bool {
        let is_good = match self.sort {
            Sort::Good => true,
            Sort::Bad => false,
            Sort::Named(id) => match rules.conditions.get(id) {
                Some(condition) => condition.good,
                None => return false,
            },
        };
        is_good == self.is_on_foe
    }

    /// Whether this effect, used by the same side, brings it about.
    pub fn is_set_up_by(self, effect: &Effect, rules: &RanchRules) -> bool {
        match effect {
            Effect::Inflict { condition, .. } => self.is_on_foe && self.is_met_by(condition, rules),
            Effect::Gain { condition, .. } => !self.is_on_foe && self.is_met_by(condition, rules),
            Effect::Add { counter, whose, .. } => self == Need::of_counter(counter, *whose, rules),
            _ => false,
        }
    }
}
