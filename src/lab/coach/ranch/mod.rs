//! The coach at the ranch: proofs in a battle, and the planning bot's rules of thumb elsewhere.

pub mod hint;
pub mod kept;
pub mod par;
pub mod review;
#[cfg(test)]
mod tests;
pub mod wording;

use super::marking::Marked;
use super::{Coached, Hint, no_review, note};
use crate::engine::event::Event;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::History;
use crate::games::ranch::campaign::{Campaign, CampaignPhase};
use crate::games::ranch::puzzle::Mode;
use crate::lab::bot::Bot;
use crate::lab::coach::CoachFact;
use crate::lab::ranch::husbandry::Husbandry;

impl Coached for Campaign {
    type Memory = ();

    fn hint(&self, rules: &RanchRules, (): &mut ()) -> Event<CoachFact> {
        let husbandry = Husbandry::new(self, rules);
        if let (Some(saved), CampaignPhase::Battle(open)) = (&self.battle, &self.phase) {
            let wish = husbandry.wish(saved, &saved.battle(self, rules));
            return hint::hint(saved, self, open, wish, rules);
        }
        let menu = self.menu(rules);
        let Some(choice) = Bot::Best.choose(&husbandry, &menu) else {
            return note("There is no wrong answer here: choose as you like.");
        };
        let purpose = husbandry.purpose().map(|purpose| purpose + " ").unwrap_or_default();
        let text =
            format!("{purpose}Try \"{}\". That is a rule of thumb, not exact.", choice.label);
        Hint { best: choice.id.clone(), ..Hint::default() }.told(text)
    }

    fn review(&self, rules: &RanchRules, (): &mut ()) -> Event<CoachFact> {
        let under_way = self.battle.as_ref().and_then(|battle| battle.history.as_ref());
        let history = under_way.or(self.last_battle.as_ref());
        history.map_or_else(no_review, |history| review::review(history, rules))
    }

    fn has_fight_to_mark(&self) -> bool {
        self.battle.is_none() && self.last_battle.is_some()
    }

    fn mark(&self, rules: &RanchRules) -> Option<Marked> {
        Marked::of(self.last_battle.as_ref()?, rules)
    }

    fn last_fight(&self) -> Option<(Mode, &History)> {
        Some((Mode::Ranch, self.last_battle.as_ref()?))
    }
}
