//! A game in a browser's tab, which may be closed at any moment and shares its save with others.
//!
//! The page gives a [`Beginning`] and then [`Step`]s. Each gets a [`Report`], whose save the page
//! writes before it shows the rest.

mod files;
mod home;
mod place;
#[cfg(test)]
mod tests;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

pub use self::files::{ModFile, SaveFile, check_recording, load_mods};
pub use self::home::Home;
pub use self::place::Place;
use crate::engine::day::Day;
use crate::engine::dialogue::ToPaste;
use crate::games::ranch::climb::MarkNote;
use crate::rulebook::{Rules, drawings};
use crate::session::{
    Event, Fact, Launch, Notice, Opening, Profile, Reply, Session, parse_seed, with_links,
};
use crate::stage::{Advice, Badge, Director, Performance, Topic};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Beginning {
    pub place: Place,
    /// The game that it is a moment of, and takes its rules from.
    pub under: Option<Place>,
    /// One that has been found sound.
    pub save: Option<String>,
    pub seed: String,
    /// Seconds since 1970.
    pub now: u32,
    /// The page's address, for links.
    pub page: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Step {
    Answer {
        line: String,
        now: u32,
    },
    Help,
    /// Only notes that the coach was asked. A twin in another worker does the thinking.
    Consult {
        topic: Topic,
    },
    /// What the twin has made of the latest fights.
    Marks {
        notes: Vec<MarkNote>,
    },
    /// Another tab has written this.
    Adopt {
        save: Option<String>,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    pub performance: Performance,
    /// Both are there when the profile has changed.
    pub save: Option<String>,
    pub home: Option<Home>,
    /// What opens this game again as it stands.
    pub bookmark: Place,
    /// Where the game stands, in a line.
    pub summary: Option<String>,
    /// Who has sent what, in one line, as a link is opened.
    pub invitation: Option<String>,
    pub share: Option<Share>,
    /// What asking the coach would mark or spoil.
    pub coaching_cost: Option<&'static str>,
    /// Those of the game's mod, by name, if the game is a new one.
    pub drawings: Option<IndexMap<String, String>>,
}

/// Lines that end in a link.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Share {
    pub text: String,
    /// Those of them that hold no link.
    pub preview: String,
    pub is_result: bool,
}

impl Share {
    fn new(ToPaste { lines, is_result, in_emoji }: ToPaste, page: &str) -> Self {
        let lines = in_emoji.unwrap_or(lines);
        let unlinked = lines.lines().filter(|line| with_links(line, page) == *line);
        Self { text: linked(&lines, page), preview: Vec::from_iter(unlinked).join("\n"), is_result }
    }
}

pub struct Tab {
    session: Session,
    director: Director,
    page: String,
    now: u32,
    bookmark: Place,
    /// Whether questions of set-up are left to the player, as in a game that is picked up.
    asks_set_up: bool,
}

fn profile_of(save: Option<&str>) -> Result<Profile, String> {
    let profile = save.map(|text| Profile::from_bytes(text.as_bytes())).transpose();
    profile.map(Option::unwrap_or_default).map_err(|error| error.to_string())
}

fn text_of(profile: &Profile) -> String {
    String::from_utf8(profile.to_bytes()).expect("JSON is UTF-8")
}

fn linked(lines: &str, page: &str) -> String {
    let linked = with_links(lines, page);
    if linked == lines { format!("{lines}\n{page}") } else { linked }
}

impl Tab {
    /// `file` is that of [`Place::File`]. It fails with a sentence for the player.
    pub fn open(beginning: Beginning, rules: Rules, file: &[u8]) -> Result<(Self, Report), String> {
        let Beginning { place, under, save, seed, now, page } = beginning;
        let (profile, today) = (profile_of(save.as_deref())?, Day::at(now.into()));
        let (rules, notice) = under.as_ref().unwrap_or(&place).rules(rules)?;
        let mut seed = parse_seed(&seed)?;
        let way = place.way(today, &profile, &rules, file, &mut seed)?;
        let opening = Opening { rules, profile, seed, launch: None, is_recorded: false, today };
        let (mut session, _) = Session::visit(opening)?;
        session.is_unpaged = true;
        let sent = way.launch().filter(|_| matches!(place, Place::Link { .. }));
        let invitation = sent.and_then(Launch::invitation);
        let invitation =
            invitation.map(|line| notice.iter().fold(line, |line, it| line + " " + it));
        let asks_set_up = way.launch().is_none() || matches!(place, Place::SetUp { .. });
        let (mut reply, bookmark) = way.enter(&mut session, &place, seed)?;
        if let Place::Rehearsal { again, .. } = &place {
            session
                .return_to(again)
                .ok_or(place::refusal("moment", "the game no longer holds it"))?;
            reply.events.clear();
        }
        let director = Director::default();
        let mut tab = Self { session, director, page, now, bookmark, asks_set_up };
        let mut reply = tab.set_up(reply);
        for step in tab.bookmark.steps().map(std::mem::take).unwrap_or_default() {
            // Only where it has got to is shown.
            reply = Reply { advanced: true, ..Reply::default() };
            tab.reply_to(&step);
        }
        let report = Report { invitation, ..tab.report(reply) };
        Ok((tab, report))
    }

    /// There is no report if another tab has changed the game in play, which is to be opened anew.
    pub fn take(&mut self, step: &Step) -> Option<Report> {
        let reply = self.reply_to(step)?;
        let report = self.report(reply);
        let Step::Marks { .. } = step else { return Some(report) };
        Some(Report { performance: Director::update(&self.session), ..report })
    }

    /// As the twin of a tab that has taken these steps since it was last asked.
    pub fn advise(&mut self, steps: &[Step], topic: Topic) -> Advice {
        steps.iter().for_each(|step| drop(self.reply_to(step)));
        self.session.consultation(topic.word()).expect("it is a topic").run().into()
    }

    /// The same, for the latest fight's mark.
    pub fn mark(&mut self, steps: &[Step]) -> Option<Badge> {
        steps.iter().for_each(|step| drop(self.reply_to(step)));
        self.session.marking()?().map(Badge::from)
    }

    fn reply_to(&mut self, step: &Step) -> Option<Reply> {
        let reply = match step {
            Step::Answer { line, now } => {
                self.now = *now;
                self.session.set_today(Day::at(self.now.into()));
                let was_playing = self.session.is_playing();
                let reply = self.session.choose(line);
                if was_playing || !reply.advanced { reply } else { self.set_up(reply) }
            }
            Step::Help => Reply { events: vec![self.session.help()], ..Reply::default() },
            Step::Consult { topic } => {
                self.session.consultation(topic.word());
                Reply { changed: self.session.take_unsaved_mark(), ..Reply::default() }
            }
            Step::Marks { notes } => {
                Reply { changed: self.session.keep_marks(notes), ..Reply::default() }
            }
            Step::Adopt { save } => {
                let is_adopted = self.session.adopt(profile_of(save.as_deref()).ok()?);
                return is_adopted.then(Reply::default);
            }
        };
        if reply.advanced || matches!(step, Step::Consult { .. }) {
            self.bookmark.steps().into_iter().for_each(|steps| steps.push(step.clone()));
        }
        Some(reply)
    }

    /// Gives each question of set-up its usual answer.
    fn set_up(&mut self, mut reply: Reply) -> Reply {
        while let Some(line) = self.session.bare_prompt().usual_answer.filter(|_| !self.asks_set_up)
        {
            let next = self.session.choose(&line);
            if !next.advanced {
                break;
            }
            reply.changed |= next.changed;
            reply.events.extend(next.events);
        }
        reply
    }

    fn report(&mut self, mut reply: Reply) -> Report {
        let session = &self.session;
        let has_changed = reply.changed && !matches!(self.bookmark, Place::Rehearsal { .. });
        if let Some(slot) = session.saved_game_in_play().filter(|_| has_changed) {
            self.bookmark = Place::Saved { slot: slot.into() };
        }
        // It tells the seed, and what to type.
        reply.events.retain(|event| !matches!(event.fact, Fact::Session(Notice::Start { .. })));
        reply.events.iter_mut().for_each(Event::leave_out_typing);
        reply.events.retain(|it| !it.text.is_empty() || !matches!(it.fact, Fact::Session(_)));
        reply.left = session.is_at_title();
        let performance = self.director.perform(reply, session);
        let share = session.to_paste().map(|it| Share::new(it, &self.page));
        Report {
            save: has_changed.then(|| text_of(session.profile())),
            home: has_changed.then(|| Home::of(session.profile(), self.now, &self.page)),
            bookmark: self.bookmark.clone(),
            summary: session.summary(),
            invitation: None,
            share,
            coaching_cost: session.coaching_marks(),
            drawings: performance
                .is_fresh
                .then(|| session.modded().map(drawings::of).unwrap_or_default()),
            performance,
        }
    }
}
