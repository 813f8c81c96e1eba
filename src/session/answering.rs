//! What comes of a typed line: a word that works at every prompt, or an answer to a game.

use serde_json::Value;

use super::catalogue::Listing;
use super::notice::error;
use super::run::Run;
use super::{
    Consultation, Event, Launch, Notice, Place, RESTORE, Recorded, Reply, Session, menus, puzzles,
    sharing,
};
use crate::engine::dialogue::Flow;
use crate::engine::event::Tone;
use crate::engine::prompt::{Answer, Refusal};
use crate::engine::records::Records;
use crate::engine::text::capitalised;
use crate::lab::coach::note;

impl Session {
    /// Deals with one typed line.
    pub fn answer(&mut self, line: &[u8]) -> Reply {
        let prompt = self.bare_prompt();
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
            if let (RESTORE, &Place::Playing(game, _)) = (word.as_str(), &self.place)
                && self.profile.has_replaced(game)
                && prompt.read(line).is_err()
            {
                let from = std::mem::replace(&mut self.place, Place::Title);
                self.offer_replaced(game, from);
                return Reply { advanced: true, ..Reply::default() };
            }
        }
        match prompt.read(line) {
            Ok(answer) => {
                self.advance(&answer).unwrap_or_else(|cause| Reply::telling(error(cause)))
            }
            Err(refusal) => refuse(refusal),
        }
    }

    /// The reply to `help`, `status`, `share`, `hint` or `review`, if `word` is one of them.
    fn command(&mut self, word: &str) -> Option<Event> {
        Some(match (word, &self.place) {
            ("help", _) => self.help(),
            ("status", place) => {
                let summary = place.run().map_or("No game is open".into(), Run::summary);
                Event::of(Notice::Status, Tone::Note, capitalised(&summary) + ".")
            }
            ("share", Place::Playing(_, run)) => sharing::reply(run.share()),
            ("share", _) => sharing::reply(None),
            _ => self.consultation(word)?.run().widen(),
        })
    }

    /// The reply to `help`, even where that word would be an answer.
    pub fn help(&self) -> Event {
        let game = self.place.run().filter(|_| self.is_playing());
        menus::help(game, &self.bare_prompt())
    }

    /// The work of replying to `hint` or `review`, if `word` is one of them.
    pub fn consultation(&mut self, word: &str) -> Option<Consultation> {
        if let ("hint" | "review", Place::Playing(game, run)) = (word, &mut self.place)
            && run.note_coaching()
        {
            if game.is_saved() {
                self.profile.keep(*game, &**run);
            }
            (self.has_unsaved_mark, self.has_unrecorded_mark) = (game.is_saved(), true);
        }
        Some(match (word, &self.place) {
            ("hint", Place::Playing(_, run)) => run.hint(),
            ("review", Place::Playing(_, run)) if run.last_fight().is_some() => {
                puzzles::with_invitation(run.review())
            }
            ("review", Place::Playing(_, run)) => run.review(),
            ("hint" | "review", _) => {
                Consultation::new(|| note("The coach is waiting inside the game."))
            }
            _ => return None,
        })
    }

    /// What to warn of before `hint` or `review`, if asking would mark the result in play.
    pub fn coaching_marks(&self) -> Option<&'static str> {
        self.place.run().filter(|_| self.is_playing())?.coaching_marks()
    }

    /// Whether a consultation has changed the profile since this was last asked.
    pub fn take_unsaved_mark(&mut self) -> bool {
        std::mem::take(&mut self.has_unsaved_mark)
    }

    pub(super) fn play(
        &mut self,
        game: &'static dyn Listing,
        mut run: Box<dyn Run>,
        answer: &Answer,
        reply: &mut Reply,
    ) -> Result<(), String> {
        let is_over = |run: &dyn Run| run.label().is_some_and(|label| label.is_over);
        let (slot, was_over) = (game.slot(run.label().as_ref()), is_over(&*run));
        let records =
            if game.is_saved() { self.profile.records_mut(game) } else { &mut Records::default() };
        let (events, flow) = run.answer(answer, records);
        let coached = std::mem::take(&mut self.has_unrecorded_mark);
        reply.recorded =
            self.is_recorded.then(|| Recorded::step(&*run, answer, coached, &events, flow));
        // After a daily climb comes an ordinary one, which must not displace a run under way.
        let next_slot = game.slot(run.label().as_ref());
        if next_slot != slot {
            self.profile.forget(slot);
            if self.profile.saved(next_slot).is_some_and(|saved| !saved.is_over()) {
                reply.changed = true;
                return self.enter(Launch::new(game, Value::Null), reply);
            }
        }
        reply.events = events;
        // After the recording, since a better coach may say something else.
        reply.events.extend(puzzles::log_fight(&*run, &reply.events, &mut self.profile));
        reply.events.extend((is_over(&*run) && !was_over).then(|| run.debrief()).flatten());
        self.place = Place::Playing(game, run);
        self.keep(reply);
        if flow == Flow::Finish {
            self.profile.forget(slot);
        }
        if flow != Flow::Stay {
            self.back_to_title();
            reply.left = !self.has_title;
        }
        Ok(())
    }
}
