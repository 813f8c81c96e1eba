//! The coach at a puzzle, and the search that rules on its moves.

mod let_go;
mod line;
mod prover;

pub use self::prover::Searcher;
use super::ranch::{hint, review};
use super::{CoachFact, Coached, advise, no_review};
use crate::engine::event::Event;
use crate::engine::prompt::BACK;
use crate::games::ranch::RanchRules;
use crate::games::ranch::puzzle::{Attempt, AttemptPhase, Puzzles};
use crate::lab::ranch::advice::Wish;

impl Coached for Puzzles<Searcher> {
    type Memory = ();

    fn hint(&self, rules: &RanchRules, (): &mut ()) -> Event<CoachFact> {
        let (sitting, menu) = (&self.sitting, self.sitting.menu(rules));
        if let Some(attempt @ Attempt { stage: AttemptPhase::Solving(open), .. }) =
            sitting.in_hand()
        {
            let now = attempt.position(rules);
            let wish = line::quickest(&now.battle(rules))
                .map(|(first, turns)| Wish::Quickest(first, turns));
            return hint::hint(&now.battle, &now.party, open, wish, rules);
        }
        let by_id = |id: &str| menu.options().find(|(choice, _)| choice.id == id);
        let unsolved = menu.options().find(|(_, command)| sitting.opens_unsolved(command));
        let best = match menu.prompt.id {
            "again" => by_id(BACK),
            _ => unsolved.or(by_id(BACK)),
        };
        match best.or(menu.options().next()) {
            Some((choice, _)) => advise(&choice.id, format!("Try \"{}\".", choice.label)),
            None => {
                advise(sitting.next_number().to_string(), format!("Try {}.", sitting.next_number()))
            }
        }
    }

    fn review(&self, rules: &RanchRules, (): &mut ()) -> Event<CoachFact> {
        let history = self.sitting.shown().and_then(|it| it.history(rules));
        history.map_or_else(no_review, |history| review::review(&history, rules))
    }
}
