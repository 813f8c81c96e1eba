//! What a renderer may ask for, and how that reaches the session.

use serde::{Deserialize, Serialize};

use super::aside::Advice;
use super::director::{Director, Performance};
use super::{Again, Badge};
use crate::games::ranch::climb::MarkNote;
use crate::session::MarkingJob;
use crate::session::{Consultation, Reply, Session};

/// A session, and whatever saves it.
pub trait Host {
    fn session(&mut self) -> &mut Session;
    fn answer(&mut self, line: &str) -> Reply;
    fn is_unsaved(&self) -> bool;
    /// Saves what the coach has changed. A failure shows in `is_unsaved`.
    fn keep(&mut self) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Hint,
    Review,
}

impl Topic {
    pub const ALL: [Self; 2] = [Self::Hint, Self::Review];

    /// The word that asks for it at any prompt.
    pub fn word(self) -> &'static str {
        ["hint", "review"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Answer(String),
    Help,
    /// With a number that the advice comes back under.
    Consult(Topic, u64),
    /// The mark of the latest fight.
    Mark,
    KeepMarks(Vec<MarkNote>),
    Practise(Again),
    /// Out of a practice, or to the title.
    Back,
}

pub enum Response {
    Performance(Box<Performance>),
    /// To be thought about where it holds up no key.
    Question(Question),
    /// The same, but nobody waits for it.
    Marking(Marking),
}

pub struct Marking(Option<MarkingJob>);

impl Marking {
    pub fn think(self) -> Option<Badge> {
        self.0?().map(Badge::from)
    }
}

pub struct Question(Consultation, u64);

impl Question {
    pub fn think(self) -> (u64, Advice) {
        (self.1, self.0.run().into())
    }
}

impl Director {
    pub fn carry_out(&mut self, request: Request, host: &mut impl Host) -> Response {
        let session = host.session();
        let reply = match request {
            Request::Answer(line) => host.answer(&line),
            Request::Help => Reply { events: vec![session.help()], ..Reply::default() },
            Request::Consult(topic, number) => {
                let consultation = session.consultation(topic.word()).expect("it is a topic");
                if session.take_unsaved_mark() {
                    host.keep();
                }
                return Response::Question(Question(consultation, number));
            }
            Request::Mark => return Response::Marking(Marking(session.marking())),
            Request::KeepMarks(notes) => {
                if session.keep_marks(&notes) {
                    host.keep();
                }
                let is_unsaved = host.is_unsaved();
                return Response::Performance(Box::new(Performance {
                    is_unsaved,
                    ..Self::update(host.session())
                }));
            }
            Request::Practise(again) => session.practise(&again),
            Request::Back => {
                session.go_back();
                Reply { advanced: true, ..Reply::default() }
            }
        };
        let is_unsaved = host.is_unsaved();
        let performance = self.perform(reply, host.session());
        Response::Performance(Box::new(Performance { is_unsaved, ..performance }))
    }
}
