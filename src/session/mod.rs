//! A sitting at the games: the title menu, saved games, recordings, and the words that work at
//! every prompt. It takes lines and gives events; the program does the reading and writing.

mod answering;
mod catalogue;
mod entering;
mod fact;
mod friend;
mod given;
mod home;
mod launching;
#[cfg(test)]
mod ledger_tests;
mod link;
mod listing;
mod marking;
mod menus;
mod modded;
mod notice;
mod pasted;
mod practice;
mod profile;
mod puzzles;
mod recording;
mod replay;
mod returning;
mod rewinding;
mod run;
mod sharing;
mod shelf;
#[cfg(test)]
mod tests;
mod upgrade;

use serde_json::Value;

pub use self::catalogue::{Launch, View};
pub use self::fact::{Event, Fact};
pub use self::given::Given;
pub use self::home::{Continuable, Daily, Home};
pub use self::launching::{PUZZLES_FILE_LIMIT, parse_seed};
pub use self::link::{Goal, Link, with_links};
use self::listing::Listing;
pub use self::marking::MarkingJob;
pub use self::menus::{GameCard, TitleView};
pub use self::modded::{Unpacked, mod_named_in, unpack, without_mod};
pub use self::notice::{Notice, warning};
pub use self::pasted::{holds_link, link_in};
use self::profile::Replaced;
pub use self::profile::{Profile, ProfileError, STORED_FILE_LIMIT};
pub use self::recording::{Recorded, is_recording, whole_length};
pub use self::replay::{ReplayError, replay};
pub use self::rewinding::Snapshots;
pub use self::run::Consultation;
use self::run::Run;
use crate::engine::day::Day;
use crate::engine::prompt::Prompt;
use crate::games::ranch::climb::comparison::Comparison;
use crate::rulebook::Rules;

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
    /// The answer has ended a run of one life.
    pub ended_run: bool,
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
#[derive(Clone)]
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

#[derive(Clone)]
enum Place {
    Title,
    /// Asking what to do with a saved game.
    Career(Offer),
    Playing(Box<dyn Run>),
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
            Self::Career(Offer { saved: run, .. }) | Self::Playing(run) => Some(&**run),
            Self::Shelf { from, .. } => from.run(),
        }
    }

    fn run_mut(&mut self) -> Option<&mut Box<dyn Run>> {
        match self {
            Self::Title => None,
            Self::Career(Offer { saved: run, .. }) | Self::Playing(run) => Some(run),
            Self::Shelf { from, .. } => from.run_mut(),
        }
    }
}

#[derive(Clone)]
struct Offer {
    flags: Value,
    /// Under the rules that it was saved with.
    saved: Box<dyn Run>,
    /// Under the rules in force, where those differ and it fits them.
    switched: Option<Switched>,
}

#[derive(Clone)]
struct Switched {
    run: Box<dyn Run>,
    losses: Vec<String>,
}

#[derive(Clone)]
pub struct Session {
    rules: Rules,
    profile: Profile,
    /// For the next new game.
    seed: u64,
    place: Place,
    /// While there is one, the game in play is its copy.
    practice: Option<practice::Practice>,
    /// While there is one, it is on show in place of `place`.
    comparison: Option<Comparison>,
    /// Whether leaving a game leads back to the title menu.
    has_title: bool,
    today: Option<Day>,
    is_recorded: bool,
    /// The host scrolls, so a list is all on one page.
    pub is_unpaged: bool,
    /// The host stores no profile and never calls [`Self::go_back`], so a game is put in the profile
    /// only as it begins and ends.
    pub is_unstored: bool,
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

    /// Like [`Self::open`], but the launched game is saved only once it is answered, so that a look
    /// at a link replaces nothing, and leaving it leads to the title menu.
    pub fn visit(opening: Opening) -> Result<(Self, Reply), String> {
        Self::begin(opening).map(|(session, reply)| (Self { has_title: true, ..session }, reply))
    }

    fn begin(opening: Opening) -> Result<(Self, Reply), String> {
        let Opening { rules, profile, seed, launch, is_recorded, today } = opening;
        let has_title = launch.is_none();
        let mut session = Self {
            rules,
            profile,
            seed,
            place: Place::Title,
            practice: None,
            comparison: None,
            has_title,
            today,
            is_recorded,
            is_unpaged: false,
            is_unstored: false,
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
        let appraised = |run: &dyn Run| self.with_comparison(run.appraised_prompt());
        self.playing().map_or_else(|| self.bare_prompt(), appraised)
    }

    /// Without the odds that it shows, which an answer has no need of.
    pub fn bare_prompt(&self) -> Prompt {
        if let Some(comparison) = &self.comparison {
            return friend::prompt(comparison);
        }
        match &self.place {
            Place::Title => menus::title(&self.profile, &self.rules),
            Place::Career(offer) => {
                menus::career(offer, self.profile.has_replaced(offer.saved.game()))
            }
            Place::Shelf { games, .. } => menus::restore(games),
            Place::Playing(run) => self.with_comparison(run.prompt()),
        }
    }

    pub fn view(&self) -> View {
        if let Some(comparison) = &self.comparison {
            return friend::view(comparison);
        }
        let title = || View::Title(TitleView::new(&self.profile, &self.rules));
        self.place.run().map_or_else(title, Run::view)
    }

    /// The game whose own prompt is open, and not one about which game to play.
    fn playing(&self) -> Option<&dyn Run> {
        let (Place::Playing(run), None) = (&self.place, &self.comparison) else { return None };
        Some(&**run)
    }

    pub fn is_playing(&self) -> bool {
        self.playing().is_some() || self.comparison.is_some()
    }

    pub fn is_at_title(&self) -> bool {
        matches!(self.place, Place::Title) && self.comparison.is_none()
    }

    /// The slot of the game in play, if it is one that [`Self::pick_up`] could come back to.
    pub fn saved_game_in_play(&self) -> Option<&'static str> {
        self.playing().filter(|run| run.game().is_saved()).map(|run| run.slot())
    }

    /// Whether [`Self::go_back`] leads anywhere.
    pub fn can_go_back(&self) -> bool {
        self.is_practising() || self.has_title && !self.is_at_title()
    }

    /// Steps out of a comparison or a practice, or else out of a game, which the profile holds as it stands.
    pub fn go_back(&mut self) {
        if self.comparison.take().is_none() && self.end_practice().is_none() && self.has_title {
            self.place = Place::Title;
        }
    }

    fn keep(&mut self, reply: &mut Reply) {
        if let Place::Playing(run) = &self.place
            && run.game().is_saved()
        {
            self.profile.keep(&**run);
            reply.changed = true;
        }
    }
}
