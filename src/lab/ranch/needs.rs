//! The conditions that a pay-off waits for, and the effects that set them up.

use crate::engine::section::Id;
use crate::games::ranch::RanchRules;
use crate::games::ranch::rules::{Effect, When};

/// A condition that somebody has to bear.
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
    pub fn of_test(when: Option<When>, condition: Option<&'r Id>) -> Option<Self> {
        let (is_on_foe, sort) = match when? {
            When::FoeAfflicted => (true, Sort::Bad),
            When::FoeBlessed => (true, Sort::Good),
            When::FoeHas => (true, Sort::Named(condition?)),
            When::UserAfflicted => (false, Sort::Bad),
            When::UserBlessed => (false, Sort::Good),
            When::UserHas => (false, Sort::Named(condition?)),
            When::FoeUnhurt
            | When::FoeBelowHalf
            | When::UserUnhurt
            | When::UserBelowHalf
            | When::UserAlone => return None,
        };
        Some(Self { is_on_foe, sort })
    }

    /// What an effect needs to act at all, or to act in full.
    pub fn of_effect(effect: &'r Effect) -> Option<Self> {
        let when = match effect {
            Effect::Damage { when, condition, .. } => {
                return Self::of_test(*when, condition.as_ref());
            }
            Effect::Cure {} | Effect::Shift {} => When::UserAfflicted,
            Effect::Dispel {} | Effect::Steal {} => When::FoeBlessed,
            Effect::Pass {} => When::UserBlessed,
            _ => return None,
        };
        Self::of_test(Some(when), None)
    }

    pub fn is_met_by(self, condition: &Id, rules: &RanchRules) -> bool {
        match self.sort {
            Sort::Good => rules.conditions[condition].good,
            Sort::Bad => !rules.conditions[condition].good,
            Sort::Named(id) => id == condition,
        }
    }

    /// Whether this effect, used by the same side, brings it about.
    pub fn is_set_up_by(self, effect: &Effect, rules: &RanchRules) -> bool {
        match effect {
            Effect::Inflict { condition, .. } => self.is_on_foe && self.is_met_by(condition, rules),
            Effect::Gain { condition, .. } => !self.is_on_foe && self.is_met_by(condition, rules),
            _ => false,
        }
    }
}
