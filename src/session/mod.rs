//! A sitting at the games: the title menu, saved games, recordings, and the words that work at
//! every prompt. It takes lines and gives events; the program does the reading and writing.

mod catalogue;
mod consultation;
mod fact;
mod given;
mod home;
mod launching;
#[cfg(test)]
mod ledger_tests;
mod link;
mod menus;
mod notice;
mod own_team;
mod pasted;
mod profile;
mod puzzles;
mod recording;
mod replay;
mod returning;
mod run;
mod saving;
mod sharing;
mod shelf;
#[cfg(test)]
mod tests;
mod upgrade;

use serde_json::Value;

use self::catalogue::Listing;
pub use self::catalogue::{Launch, View};
pub use self::consultation::Consultation;
pub use self::fact::{Event, Fact};
pub use self::given::Given;
pub use self::home::{Continuable, Daily, DailyState, Home};
pub use self::launching::{PUZZLES_FILE_LIMIT, parse_seed};
pub use self::link::{Goal, Link, with_links};
pub use self::menus::{GameCard, TitleView};
pub use self::notice::Notice;
use self::notice::Warning;
pub use self::pasted::{holds_link, link_in};
pub use self::profile::{Profile, ProfileError, STORED_FILE_LIMIT};
use self::profile::{Replaced, SavedGame};
pub use self::recording::{Recorded, is_recording, whole_length};
pub use self::replay::{ReplayError, Replayed, replay};
use self::run::Run;
pub use self::saving::Saving;
pub use self::sharing::Shared;
use crate::engine::day::Day;
use crate::engine::dialogue::Flow;
use crate::engine::event::Tone;
use crate::engine::ledger::Context;
use crate::engine::prompt::{Answer, Input, Prompt, Refusal};
use crate::engine::records::Records;
use crate::engine::text::capitalised;
use crate::games::ranch::climb::ClimbFact;
use crate::lab::coach::note;
use crate::rulebook::{Rules, describe_left_out};

/// The version of the JSON protocol.
const PROTOCOL: u32 = 1;
/// The option, the word and the prompt by which a replaced game is got back.
const RESTORE: &str = "restore";

/// What came of a line.
#[derive(Debug, Default)]
pub struct Reply {
    pub events: Vec<Event>,
    /// The line was an answer, so the prompt may be a new one.
    pub advanced: bool,
    /// The profile changed, and is to be saved before anything is shown.
    pub changed: bool,
    /// What to add to the recording.
    pub recorded: Option<Recorded>,
    /// The sitting is over.
    pub left: bool,
}

impl Reply {
    fn telling(event: Event) -> Self {
        Self { events: vec![event], ..Self::default() }
    }

    /// Adds to a sitting's opening, after `start`, which the protocol puts first.
    pub fn insert_early(&mut self, events: impl IntoIterator<Item = Event>) {
        let after_start = self.events.len().min(1);
        self.events.splice(after_start..after_start, events);
    }
}

/// How a sitting begins.
pub struct Opening {
    pub rules: Rules,
    pub profile: Profile,
    pub seed: u64,
    /// The game to go straight to, in place of the title menu.
    pub launch: Option<Launch>,
    pub is_recorded: bool,
    /// In UTC. Without it there is no daily on offer, and no streak is kept up.
    pub today: Option<Day>,
}

enum Place {
    Title,
    /// Asking what to do with a saved game.
    Career(Offer),
    Playing(&'static dyn Listing, Box<dyn Run>),
    /// Asking which replaced game to get back.
    Shelf {
        game: &'static dyn Listing,
        games: Vec<Replaced>,
        from: Box<Place>,
    },
}

impl Place {
    /// The game on show, if there is one.
    fn run(&self) -> Option<&dyn Run> {
        match self {
            Self::Title => None,
            Self::Career(Offer { saved: run, .. }) | Self::Playing(_, run) => Some(&**run),
            Self::Shelf { from, .. } => from.run(),
        }
    }

    fn run_mut(&mut self) -> Option<&mut Box<dyn Run>> {
        match self {
            Self::Title => None,
            Self::Career(Offer { saved: run, .. }) | Self::Playing(_, run) => Some(run),
            Self::Shelf { from, .. } => from.run_mut(),
        }
    }
}

struct Offer {
    game: &'static dyn Listing,
    flags: Value,
    /// Under the rules that it was saved with.
    saved: Box<dyn Run>,
    /// Under the rules in force, where those differ and it fits them.
    switched: Option<Switched>,
}

struct Switched {
    run: Box<dyn Run>,
    losses: Vec<String>,
}

pub struct Session {
    rules: Rules,
    profile: Profile,
    /// For the next new game.
    seed: u64,
    place: Place,
    /// Whether leaving a game leads back to the title menu.
    has_title: bool,
    today: Option<Day>,
    is_recorded: bool,
    /// That the game has been marked as coached is yet to be saved, and to be recorded.
    has_unsaved_mark: bool,
    has_unrecorded_mark: bool,
}

impl Session {
    /// Fails, with the cause, if the launch's flags do not fit the rules.
    pub fn open(opening: Opening) -> Result<(Self, Reply), String> {
        let flags = opening.launch.as_ref().and_then(|launch| launch.flags.as_object());
        let has_answers = flags.is_some_and(|flags| flags.values().any(|flag| !flag.is_null()));
        let (mut session, mut reply) = Self::begin(opening)?;
        // Flags are answers, so the game that they began is saved like any other.
        if has_answers {
            session.keep(&mut reply);
        }
        Ok((session, reply))
    }

    fn begin(opening: Opening) -> Result<(Self, Reply), String> {
        let Opening { rules, profile, seed, launch, is_recorded, today } = opening;
        let has_title = launch.is_none();
        let mut session = Self {
            rules,
            profile,
            seed,
            place: Place::Title,
            has_title,
            today,
            is_recorded,
            has_unsaved_mark: false,
            has_unrecorded_mark: false,
        };
        let mut reply = Reply { advanced: true, ..Reply::default() };
        if let Some(launch) = launch {
            session.enter(launch, &mut reply)?;
        }
        reply.insert_early(session.profile.warnings().iter().cloned().map(warning));
        Ok((session, reply))
    }

    /// A host gives the date before every answer, since a sitting may outlast a day.
    pub fn set_today(&mut self, today: Option<Day>) {
        if std::mem::replace(&mut self.today, today) != today {
            self.place.run_mut().into_iter().for_each(|run| run.set_today(today));
        }
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn prompt(&self) -> Prompt {
        match &self.place {
            Place::Playing(_, run) => run.appraised_prompt(),
            _ => self.bare_prompt(),
        }
    }

    /// Without the odds that it shows, which an answer has no need of.
    pub fn bare_prompt(&self) -> Prompt {
        match &self.place {
            Place::Title => menus::title(&self.profile),
            Place::Career(offer) => menus::career(offer, self.profile.has_replaced(offer.game)),
            Place::Shelf { games, .. } => menus::restore(games),
            Place::Playing(_, run) => run.prompt(),
        }
    }

    pub fn view(&self) -> View {
        let title = || View::Title(TitleView::new(&self.profile, &self.rules, self.today));
        self.place.run().map_or_else(title, Run::view)
    }

    /// Whether the open prompt is a game's own, and not one about which game to play.
    pub fn is_playing(&self) -> bool {
        matches!(self.place, Place::Playing(..))
    }

    /// Whether [`Self::back_to_title`] leads anywhere.
    pub fn can_go_back(&self) -> bool {
        self.has_title && !matches!(self.place, Place::Title)
    }

    /// Steps out of a game, which the profile holds as it stands.
    pub fn back_to_title(&mut self) {
        if self.has_title {
            self.place = Place::Title;
        }
    }

    /// Deals with one typed line.
    pub fn answer(&mut self, line: &[u8]) -> Reply {
        let prompt = self.bare_prompt();
        let refuse =
            |refusal: Refusal| Reply::telling(error(format!("{refusal} {}", prompt.allowed())));
        let Ok(line) = str::from_utf8(line) else { return refuse(Refusal::LineIsNotText) };
        let line = line.trim_start_matches('\u{feff}');
        let word = line.trim().to_lowercase();
        if word == "quit" {
            return Reply { left: true, ..Reply::default() };
        }
        if takes_as_command(&prompt, &word) {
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
        let game = self.place.run().filter(|_| self.is_playing()).map(Run::help);
        menus::help(game, &self.bare_prompt())
    }

    /// Whether [`Self::answer`] would take this line as that word of every prompt.
    pub fn reads_as(&self, line: &str, word: &str) -> bool {
        line.trim().to_lowercase() == word && takes_as_command(&self.bare_prompt(), word)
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

    fn advance(&mut self, answer: &Answer) -> Result<Reply, String> {
        let mut reply = Reply { advanced: true, ..Reply::default() };
        match (std::mem::replace(&mut self.place, Place::Title), answer) {
            (Place::Title, Answer::Choice(_, id)) => {
                let game = catalogue::find(id).expect("the title menu lists only games");
                self.enter(Launch::new(game, Value::Null), &mut reply)?
            }
            (Place::Career(offer), Answer::Choice(_, id)) if id == RESTORE => {
                self.offer_replaced(offer.game, Place::Career(offer));
            }
            (Place::Career(offer), Answer::Choice(_, id)) => {
                let Offer { game, flags, saved, switched } = offer;
                match (id.as_str(), switched) {
                    ("new", _) => self.start(game, &flags, &mut reply)?,
                    ("switch", Some(switched)) => self.resume(game, switched.run, &mut reply),
                    _ => self.resume(game, saved, &mut reply),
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
                    self.resume(game, run, &mut reply);
                    self.make_room();
                    self.keep(&mut reply);
                }
            }
            (Place::Playing(game, run), _) => self.play(game, run, answer, &mut reply)?,
            (place, _) => self.place = place,
        }
        Ok(reply)
    }

    /// A game that is not saved has a ledger of its own, which lasts as long as it does.
    fn context(&self, game: &dyn Listing) -> Context {
        if game.is_saved() { self.profile.context(self.today) } else { Context::default() }
    }

    fn enter(&mut self, launch: Launch, reply: &mut Reply) -> Result<(), String> {
        let Launch { game, flags, is_unasked } = launch;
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
                reply.events.push(start_event(game, saved.seed()));
                self.resume(game, saved, reply);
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
        reply.events.push(start_event(game, saved.seed()));
        reply.events.extend(differs.then(|| menus::other_rules(stored, switched.is_some())));
        reply.events.extend(switched.as_ref().and_then(|to| menus::losses(&to.losses)));
        self.place = Place::Career(Offer { game, flags, saved, switched });
        Ok(())
    }

    fn offer_replaced(&mut self, game: &'static dyn Listing, from: Place) {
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
        reply.recorded = self.is_recorded.then(|| Recorded::new_game(game, &*run, flags, &events));
        reply.events.push(start_event(game, self.seed));
        reply.events.extend(left_out(&*run));
        reply.events.extend(events);
        // A second new game in one sitting is not the first one over again.
        self.seed = self.seed.wrapping_add(1);
        self.place = Place::Playing(game, run);
        Ok(())
    }

    fn resume(&mut self, game: &'static dyn Listing, mut run: Box<dyn Run>, reply: &mut Reply) {
        run.set_today(self.today);
        reply.recorded = self.is_recorded.then(|| Recorded::continued_game(game, &*run));
        self.has_unrecorded_mark = false;
        let text = format!("Welcome back: {}.", run.summary());
        reply.events.push(Event::of(Notice::Resumed, Tone::Heading, text));
        reply.events.extend(left_out(&*run));
        self.place = Place::Playing(game, run);
    }

    fn play(
        &mut self,
        game: &'static dyn Listing,
        mut run: Box<dyn Run>,
        answer: &Answer,
        reply: &mut Reply,
    ) -> Result<(), String> {
        let slot = game.slot(run.label().as_ref());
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
        reply.events.extend(ends_a_climb(&reply.events).then(|| run.debrief()).flatten());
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

    /// Sets aside the saved game that the one in play is about to replace.
    fn make_room(&mut self) {
        if let Place::Playing(game, run) = &self.place {
            self.profile.make_room(*game, &**run);
        }
    }

    fn keep(&mut self, reply: &mut Reply) {
        if let Place::Playing(game, run) = &self.place
            && game.is_saved()
        {
            self.profile.keep(*game, &**run);
            reply.changed = true;
        }
    }
}

fn ends_a_climb(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event.fact, Fact::Climb(ClimbFact::RunEnd { .. })))
}

/// A word gives way to an option of the same id, so that a new word breaks no mod.
fn takes_as_command(prompt: &Prompt, word: &str) -> bool {
    let is_option = prompt.choices().iter().any(|choice| choice.id == word);
    !is_option && !matches!(prompt.input, Input::Name { .. })
}

fn start_event(game: &dyn Listing, seed: u64) -> Event {
    let text =
        format!("{} (seed {seed}). Type help for the rules, or quit to leave.", game.title());
    let start = Notice::Start { protocol: PROTOCOL, game: game.id(), seed: seed.to_string() };
    Event::of(start, Tone::Heading, text)
}

fn left_out(run: &dyn Run) -> Option<Event> {
    let keys = run.left_out();
    describe_left_out(keys, 10).map(|message| warning_of(message, keys.to_vec()))
}

fn error(message: String) -> Event {
    Event::of(Notice::Error { message: message.clone() }, Tone::Bad, message)
}

/// Trouble outside the game, such as with a save, that the player should know of.
pub fn warning(message: String) -> Event {
    warning_of(message, Vec::new())
}

fn warning_of(text: String, left_out: Vec<String>) -> Event {
    Event::of(Notice::Warning(Warning { message: text.clone(), left_out }), Tone::Bad, text)
}
