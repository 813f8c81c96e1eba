//! What the screen asks of the session.

use grimling::internal::Prompt;
use grimling::internal::session::{Reply, Session, View};

use super::input::Message;

/// A session, and whatever saves it.
pub trait Sitting {
    fn session(&mut self) -> &mut Session;
    fn answer(&mut self, line: &str) -> Reply;
    fn is_unsaved(&self) -> bool;
}

/// Where the session stands.
#[derive(Clone, Debug)]
pub struct Standing {
    pub prompt: Prompt,
    pub view: View,
    pub can_go_back: bool,
    pub is_unsaved: bool,
}

impl Standing {
    pub fn of(sitting: &mut impl Sitting) -> Self {
        let is_unsaved = sitting.is_unsaved();
        let session = sitting.session();
        let can_go_back = session.can_go_back();
        Self { prompt: session.prompt(), view: session.view(), can_go_back, is_unsaved }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Answer(String),
    /// `help`, `hint` or `review`, which may take a moment.
    Consult(&'static str),
    Title,
}

impl Request {
    pub fn carry_out(self, sitting: &mut impl Sitting) -> Message {
        let reply = match self {
            Self::Answer(line) => sitting.answer(&line),
            Self::Consult(word) => {
                let session = sitting.session();
                let events = session.command(word, &session.prompt()).into_iter().collect();
                Reply { events, ..Reply::default() }
            }
            Self::Title => {
                sitting.session().back_to_title();
                Reply { advanced: true, ..Reply::default() }
            }
        };
        Message::Replied(Box::new((reply, Standing::of(sitting))))
    }
}
