//! The coach in a position that is played for its own sake.

use super::marking::Marked;
use super::ranch::{hint, review};
use super::{CoachFact, Coached, advise, no_review};
use crate::engine::event::Event;
use crate::games::ranch::RanchRules;
use crate::games::ranch::skirmish::Skirmish;

impl Coached for Skirmish {
    type Memory = ();

    fn hint(&self, rules: &RanchRules, (): &mut ()) -> Event<CoachFact> {
        match self.ending {
            None => hint::hint(&self.now.battle, &self.now.party, &self.open_menu, None, rules),
            Some(ending) if ending.is_won() => {
                advise("no", "You won, so there is no more to prove.")
            }
            Some(_) => advise("yes", "A review shows where it turned. Then try again."),
        }
    }

    fn review(&self, rules: &RanchRules, (): &mut ()) -> Event<CoachFact> {
        let history = self.now.battle.history.as_ref();
        history.map_or_else(no_review, |history| review::review(history, rules))
    }

    /// The better line would help with the next try at a challenge, so that takes a review.
    fn has_fight_to_mark(&self) -> bool {
        self.ending.is_some() && !self.is_challenge()
    }

    fn mark(&self, rules: &RanchRules) -> Option<Marked> {
        Marked::of(self.now.battle.history.as_ref()?, rules)
    }
}
