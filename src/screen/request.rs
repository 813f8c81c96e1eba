//! What the screen asks of the session.

use super::input::Message;
use crate::engine::prompt::Prompt;
use crate::session::{Consultation, Reply, Session, View};

/// A session, and whatever saves it.
pub trait SessionHost {
    fn session(&mut self) -> &mut Session;
    fn answer(&mut self, line: &str) -> Reply;
    fn is_unsaved(&self) -> bool;
    /// Saves what asking the coach has changed.
    fn after_consulting(&mut self) {}
}

/// Where the session stands.
#[derive(Clone, Debug)]
pub struct SessionState {
    pub prompt: Prompt,
    pub view: View,
    pub is_playing: bool,
    pub can_go_back: bool,
    pub is_unsaved: bool,
}

impl SessionState {
    pub fn of(host: &mut impl SessionHost) -> Self {
        let is_unsaved = host.is_unsaved();
        let session = host.session();
        let (is_playing, can_go_back) = (session.is_playing(), session.can_go_back());
        Self { prompt: session.prompt(), view: session.view(), is_playing, can_go_back, is_unsaved }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Answer(String),
    Help,
    /// `hint` or `review`, with a number that the advice comes back under.
    Consult(&'static str, u64),
    Title,
}

pub enum Response {
    Ready(Message),
    /// To be thought about where it holds up no key.
    Slow(Question),
}

pub struct Question(Consultation, u64);

impl Question {
    pub fn think(self) -> Message {
        Message::Advised(self.1, Some(self.0.run()))
    }
}

impl Request {
    pub fn carry_out(self, host: &mut impl SessionHost) -> Response {
        let session = host.session();
        let reply = match self {
            Self::Answer(line) => host.answer(&line),
            Self::Help => {
                let events = session.command("help", &session.prompt()).into_iter().collect();
                Reply { events, ..Reply::default() }
            }
            Self::Consult(word, number) => {
                return match session.consultation(word) {
                    Some(consultation) => {
                        host.after_consulting();
                        Response::Slow(Question(consultation, number))
                    }
                    None => {
                        let advice = session.command(word, &session.prompt());
                        Response::Ready(Message::Advised(number, advice))
                    }
                };
            }
            Self::Title => {
                session.back_to_title();
                Reply { advanced: true, ..Reply::default() }
            }
        };
        Response::Ready(Message::Replied(Box::new((reply, SessionState::of(host)))))
    }
}
