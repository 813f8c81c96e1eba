//! The coach on the climb.

use super::marking::Marked;
use super::ranch::{hint, review};
use super::run_review::{RunReview, Study};
use super::{CoachFact, Coached, advise, no_review, run_hint};
use crate::engine::event::{Event, Tone};
use crate::engine::ledger::Context;
use crate::games::ranch::RanchRules;
use crate::games::ranch::battle::History;
use crate::games::ranch::climb::{Climb, ClimbPhase, MarkNote};
use crate::games::ranch::puzzle::Mode;
use crate::lab::climb::chance::run_chances;

impl Coached for Climb {
    type Memory = Study;

    fn hint(&self, rules: &RanchRules, _: &mut Study) -> Event<CoachFact> {
        if let (Some(saved), ClimbPhase::Battle(open)) = (&self.battle, &self.phase) {
            return hint::hint(saved, self, open, None, rules);
        }
        let menu = self.menu(rules);
        let choices = Vec::from_iter(menu.options().map(|(choice, _)| choice));
        if self.outcome().is_some() {
            return advise(
                &choices[0].id,
                format!("This run is over. Try \"{}\".", choices[0].label),
            );
        }
        let mut assuming =
            "It assumes the planning bot's play in fights, and these hints between them."
                .to_owned();
        if self.marks.modded {
            assuming += " It was fitted without your mod, so it may be far out.";
        }
        let options = choices.into_iter().zip(run_chances(self, &menu, rules));
        run_hint::hint(&Vec::from_iter(options), &assuming)
    }

    fn study(&self, rules: &RanchRules, study: &mut Study) -> Option<f64> {
        self.outcome().and_then(|_| study.go_on(self, rules))
    }

    fn review(&self, rules: &RanchRules, study: &mut Study) -> Event<CoachFact> {
        let under_way = self.battle.as_ref().and_then(|battle| battle.history.as_deref());
        let history = under_way.or(self.costly_fights.last().map(|fight| &fight.history));
        let mut fight = history.map_or_else(no_review, |history| review::review(history, rules));
        if let (CoachFact::Review(review), Some(_)) = (&mut fight.fact, self.outcome()) {
            let run = study.review(self, rules);
            fight.text = format!("The last fight: {}\n{}", fight.text, run.remarks.join("\n"));
            let commands = run.commands();
            review.run = Some(run);
            return fight.with_typing(&commands);
        }
        fight
    }

    fn debrief(&self, rules: &RanchRules) -> Option<Event<CoachFact>> {
        let run = RunReview::of_costly_fights(self, rules);
        let (remarks, commands) = (run.remarks.join("\n"), run.commands());
        let commands = if remarks.is_empty() { commands.trim_start() } else { &commands };
        Some(Event::of(CoachFact::RunReview(run), Tone::Note, remarks).with_typing(commands))
    }

    fn has_fight_to_mark(&self) -> bool {
        self.battle.is_none() && !self.costly_fights.is_empty()
    }

    fn mark(&self, rules: &RanchRules) -> Option<Marked> {
        Marked::of_climb(self, rules)
    }

    fn keep_marks(&mut self, notes: &[MarkNote], rules: &RanchRules, context: &mut Context) {
        self.note_marks(notes, rules, context);
    }

    fn last_fight(&self) -> Option<(Mode, &History)> {
        Some((Mode::Climb, &self.costly_fights.last()?.history))
    }
}
