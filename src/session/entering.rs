//! Going into a game: a new one, a saved one, or one from the shelf.

use serde_json::Value;

use super::catalogue;
use super::listing::Listing;
use super::notice::{left_out, start_event};
use super::profile::SavedGame;
use super::run::Run;
use super::{
    Event, Launch, Notice, Offer, Place, RESTORE, Recorded, Reply, Session, Switched, menus,
};
use crate::engine::event::Tone;
use crate::engine::ledger::Context;
use crate::engine::prompt::Answer;

impl Session {
    /// Goes to a game from wherever the session is. If that fails, it gives the cause and stays.
    pub fn launch(&mut self, launch: Launch) -> Result<Reply, String> {
        let mut reply = Reply { advanced: true, ..Reply::default() };
        self.enter(launch, &mut reply).map(|()| reply)
    }

    /// Goes straight back into the game that a slot holds, if it holds one.
    pub fn pick_up(&mut self, slot: &str) -> Option<Reply> {
        let (game, saved) = (catalogue::find_by_slot(slot)?, self.profile.saved(slot)?);
        if game.picks_up_unasked() {
            return self.launch(Launch::new(game, serde_json::json!({ "as_left": true }))).ok();
        }
        let run = game.open(saved, None, self.context(game)).ok()?;
        let mut reply = Reply { advanced: true, ..Reply::telling(start_event(&*run)) };
        self.resume(run, &mut reply);
        Some(reply)
    }

    /// Acts on an answer to whichever prompt is open.
    pub(super) fn advance(&mut self, answer: &Answer) -> Result<Reply, String> {
        if let Some(reply) = self.answer_comparison(answer) {
            return reply;
        }
        let mut reply = Reply { advanced: true, ..Reply::default() };
        match (std::mem::replace(&mut self.place, Place::Title), answer) {
            (Place::Title, Answer::Choice(_, id)) if id == menus::MOD_PUZZLES => {
                let puzzles = self.rules.puzzles().unwrap_or_default();
                self.enter(Launch::of_puzzles(puzzles.into(), None), &mut reply)?
            }
            (Place::Title, Answer::Choice(_, id)) => {
                let game = catalogue::find(id).expect("the title menu lists only games");
                self.enter(Launch::new(game, Value::Null), &mut reply)?
            }
            (Place::Career(offer), Answer::Choice(_, id)) if id == RESTORE => {
                self.offer_replaced(offer.saved.game(), Place::Career(offer));
            }
            (Place::Career(offer), Answer::Choice(_, id)) => {
                let Offer { flags, saved, switched } = offer;
                match (id.as_str(), switched) {
                    ("new", _) => self.start(saved.game(), &flags, &mut reply)?,
                    ("switch", Some(switched)) => self.resume(switched.run, &mut reply),
                    _ => self.resume(saved, &mut reply),
                }
                if id != "continue" {
                    self.make_room();
                }
                self.keep(&mut reply);
            }
            (Place::Shelf { game, games, from }, Answer::Choice(index, _)) => {
                self.place = *from;
                if let Some((place, Ok(saved))) = games.get(*index) {
                    let run = game.open(saved, None, self.context(game))?;
                    self.profile.take_down(*place);
                    self.resume(run, &mut reply);
                    self.make_room();
                    self.keep(&mut reply);
                }
            }
            (Place::Playing(copy), _) if self.is_practising() => {
                reply.events = self.play_practice(copy, answer)
            }
            (Place::Playing(run), _) => self.play(run, answer, &mut reply)?,
            (place, _) => self.place = place,
        }
        Ok(reply)
    }

    /// A game that is not saved has a ledger of its own, which lasts as long as it does.
    pub(super) fn context(&self, game: &dyn Listing) -> Context {
        let own = game.is_saved().then(|| self.profile.context(self.today));
        Context { is_unpaged: self.is_unpaged, ..own.unwrap_or_default() }
    }

    pub(super) fn enter(&mut self, mut launch: Launch, reply: &mut Reply) -> Result<(), String> {
        if let Some(code) = launch.friend.take() {
            return self.enter_with_friend(launch, &code, reply);
        }
        let Launch { game, flags, is_unasked, .. } = launch;
        game.check_flags(&flags, &self.rules)?;
        let asked = game.asked_for(&flags);
        let gives_way =
            |stored: &SavedGame| game.picks_up_unasked() || asked.is_some() && stored.is_over();
        let stored = self.profile.saved(game.slot(asked.as_ref())).filter(|it| !gives_way(it));
        let Some(stored) = stored else {
            // No question first: a script that has finished a game expects the next to begin.
            self.start(game, &flags, reply)?;
            // A start that is on record, as a daily puzzle's is, has to be there to continue.
            if self.place.run().is_some_and(|run| *run.ledger() != self.profile.ledger) {
                self.keep(reply);
            }
            reply.events.extend(self.profile.has_replaced(game).then(menus::can_restore));
            return Ok(());
        };
        let saved = game.open(stored, None, self.context(game))?;
        if is_unasked {
            if asked.is_none_or(|asked| Some(asked) == stored.label) {
                reply.events.push(start_event(&*saved));
                self.resume(saved, reply);
            } else {
                self.start(game, &flags, reply)?;
                self.make_room();
            }
            self.keep(reply);
            return Ok(());
        }
        let differs = !game.has_rules_of(stored, &self.rules);
        let switched = differs.then(|| game.open(stored, Some(&self.rules), self.context(game)));
        let switched = switched.and_then(Result::ok).map(|run| {
            let losses = saved.holdings().lost_in(run.holdings());
            Switched { run, losses }
        });
        reply.events.push(start_event(&*saved));
        reply.events.extend(differs.then(|| menus::other_rules(stored, switched.is_some())));
        reply.events.extend(switched.as_ref().and_then(|to| menus::losses(&to.losses)));
        self.place = Place::Career(Offer { flags, saved, switched });
        Ok(())
    }

    pub(super) fn offer_replaced(&mut self, game: &'static dyn Listing, from: Place) {
        self.place =
            Place::Shelf { game, games: self.profile.replaced(game), from: Box::new(from) };
    }

    fn start(
        &mut self,
        game: &'static dyn Listing,
        flags: &Value,
        reply: &mut Reply,
    ) -> Result<(), String> {
        let flags = &game.brief(flags, &self.profile, &self.rules)?;
        let mut records = self.profile.records(game);
        let (run, events) =
            game.start(flags, self.seed, &self.rules, &mut records, self.context(game))?;
        if records != self.profile.records(game) {
            *self.profile.records_mut(game) = records;
        }
        self.has_unrecorded_mark = false;
        reply.recorded = self.is_recorded.then(|| Recorded::new_game(&*run, flags, &events));
        reply.events.push(start_event(&*run));
        reply.events.extend(left_out(&*run));
        reply.events.extend(events);
        // A second new game in one sitting is not the first one over again.
        self.seed = self.seed.wrapping_add(1);
        self.place = Place::Playing(run);
        Ok(())
    }

    fn resume(&mut self, mut run: Box<dyn Run>, reply: &mut Reply) {
        run.set_today(self.today);
        reply.recorded = self.is_recorded.then(|| Recorded::continued_game(&*run));
        self.has_unrecorded_mark = false;
        let text = format!("Welcome back: {}.", run.summary());
        reply.events.push(Event::of(Notice::Resumed, Tone::Heading, text));
        reply.events.extend(left_out(&*run));
        self.place = Place::Playing(run);
    }

    /// Sets aside the saved game that the one in play is about to replace.
    fn make_room(&mut self) {
        if let Place::Playing(run) = &self.place {
            self.profile.make_room(&**run);
        }
    }
}
