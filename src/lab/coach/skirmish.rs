//! The coach in a position that is played for its own sake.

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
}
