//! What comes of a typed line: a word that works at every prompt, or an answer to a game.

use serde_json::Value;

use super::notice::error;
use super::profile::SavedGame;
use super::recording::{Sequel, Step};
use super::run::Run;
use super::{
    Consultation, Event, Launch, Notice, Place, RESTORE, Recorded, Reply, Session, friend, menus,
    puzzles, sharing,
};
use crate::engine::dialogue::Flow;
use crate::engine::event::Tone;
use crate::engine::prompt::{Answer, Prompt, Refusal};
use crate::engine::records::Records;
use crate::engine::text::capitalised;
use crate::lab::coach::CoachFact;
use crate::lab::coach::note;

impl Session {
    /// Deals with one typed line.
    pub fn answer(&mut self, line: &[u8]) -> Reply {
        self.answer_to(&self.bare_prompt(), line)
    }

    /// The same, for a host that has the open prompt at hand.
    pub fn answer_to(&mut self, prompt: &Prompt, line: &[u8]) -> Reply {
        let refuse =
            |refusal: Refusal| Reply::telling(error(format!("{refusal} {}", prompt.allowed())));
        let (line, false) = encoding_rs::UTF_8.decode_with_bom_removal(line) else {
            return refuse(Refusal::LineIsNotText);
        };
        let line = &*line;
        let word = line.trim().to_lowercase();
        if word == "quit" {
            return Reply { left: true, ..Reply::default() };
        }
        if prompt.leaves_free(&word) {
            if let Some(event) = self.command(&word) {
                return Reply { changed: self.take_unsaved_mark(), ..Reply::telling(event) };
            }
            if let (RESTORE, Some(game)) = (word.as_str(), self.playing().map(Run::game))
                && self.profile.has_replaced(game)
                && !self.is_practising()
                && prompt.read(line).is_err()
            {
                self.keep(&mut Reply::default());
                let from = std::mem::replace(&mut self.place, Place::Title);
                self.offer_replaced(game, from);
                return Reply { advanced: true, ..Reply::default() };
            }
        }
        match prompt.read(line) {
            Err(_) if let Some(step) = word.strip_prefix("practice") => {
                self.practice_command(step.trim())
            }
            Ok(answer) => {
                self.advance(&answer).unwrap_or_else(|cause| Reply::telling(error(cause)))
            }
            Err(refusal) => refuse(refusal),
        }
    }

    /// The reply to `help`, `status`, `share`, `hint` or `review`, if `word` is one of them.
    fn command(&mut self, word: &str) -> Option<Event> {
        Some(match word {
            "help" => self.help(),
            "status" => {
                let summary = self.summary().unwrap_or("No game is open".into());
                Event::of(Notice::Status, Tone::Note, capitalised(&summary) + ".")
            }
            "share" => sharing::reply(self.playing()),
            _ => loop {
                let event = self.consultation(word)?.run();
                if !matches!(event.fact, CoachFact::Progress { .. }) {
                    break event.widen();
                }
            },
        })
    }

    /// The reply to `help`, even where that word would be an answer.
    pub fn help(&self) -> Event {
        match self.comparison {
            Some(_) => friend::help(),
            None => menus::help(self.playing(), &self.bare_prompt()),
        }
    }

    /// The work of replying to `hint` or `review`, if `word` is one of them. A long review tells its
    /// progress instead, and is to be asked for again.
    pub fn consultation(&mut self, word: &str) -> Option<Consultation> {
        if !matches!(word, "hint" | "review") {
            return None;
        }
        let (Place::Playing(run), None) = (&mut self.place, &self.comparison) else {
            return Some(Consultation(Box::new(|| note("The coach is waiting inside the game."))));
        };
        if self.practice.is_none() && run.note_coaching() {
            let is_saved = run.game().is_saved();
            if is_saved {
                self.profile.keep(&**run);
            }
            (self.has_unsaved_mark, self.has_unrecorded_mark) = (is_saved, true);
        }
        Some(match word {
            "hint" => run.hint(),
            _ if run.last_fight().is_some() => puzzles::with_invitation(run.review()),
            _ => run.review(),
        })
    }

    /// What to warn of before `hint` or `review`, if asking would mark the result in play.
    pub fn coaching_marks(&self) -> Option<&'static str> {
        self.playing().filter(|_| !self.is_practising())?.coaching_marks()
    }

    /// Whether a consultation has changed the profile since this was last asked.
    pub fn take_unsaved_mark(&mut self) -> bool {
        std::mem::take(&mut self.has_unsaved_mark)
    }

    pub(super) fn play(
        &mut self,
        mut run: Box<dyn Run>,
        answer: &Answer,
        reply: &mut Reply,
    ) -> Result<(), String> {
        let (game, slot, was_over) = (run.game(), run.slot(), run.is_over());
        let records =
            if game.is_saved() { self.profile.records_mut(game) } else { &mut Records::default() };
        let (events, flow) = run.answer(answer, records);
        let coached = std::mem::take(&mut self.has_unrecorded_mark);
        let step =
            || Step { answer: answer.to_line(), coached, then: Sequel::of(&*run, &events, flow) };
        reply.recorded = self.is_recorded.then(step).map(Recorded::Step);
        if was_over && !run.is_over() && run.rules().is_of_earlier_release() {
            // Only the run that an earlier release began goes by its rules, and not the next.
            let (edition, release) = Default::default();
            let unbegun = SavedGame { edition, release, ..run.save() };
            run = game.open(&unbegun, None, self.context(game))?;
            reply.recorded = self.is_recorded.then(|| Recorded::continued_game(&*run));
        }
        // After a daily climb comes an ordinary one, which must not displace a run under way.
        let next_slot = run.slot();
        if next_slot != slot {
            self.profile.forget(slot);
            if self.profile.saved(next_slot).is_some_and(|saved| !saved.is_over()) {
                reply.changed = true;
                return self.enter(Launch::new(game, Value::Null), reply);
            }
        }
        reply.events = events;
        let challenges = reply.events.iter_mut().filter(|event| event.kind() == "challenge_end");
        sharing::add_mod(&*run, challenges.map(|event| &mut event.text));
        // After the recording, since a better coach may say something else.
        reply.events.extend(puzzles::log_fight(&*run, &reply.events, &mut self.profile));
        reply.ended_run = run.is_over() && !was_over;
        let goes_on = flow == Flow::Stay && !was_over && !reply.ended_run;
        self.place = Place::Playing(run);
        if !(self.is_unstored && goes_on && self.profile.saved(slot).is_some()) {
            self.keep(reply);
        }
        reply.events.extend(reply.ended_run.then(|| self.word_of_friend()).flatten());
        if flow == Flow::Finish {
            self.profile.forget(slot);
        }
        if flow != Flow::Stay {
            self.go_back();
            reply.left = !self.has_title;
        }
        Ok(())
    }
}
