//! When a host saves, and what the player is told of it.

use super::Event;
use super::Notice;
use super::{Reply, warning};
use crate::engine::event::Tone;

#[derive(Clone, Copy, Debug, Default)]
pub struct Saving {
    is_failing: bool,
}

impl Saving {
    /// Whether the latest answers could not be saved.
    pub fn is_failing(self) -> bool {
        self.is_failing
    }

    /// Whether to save before this reply is shown.
    pub fn is_due(self, reply: &Reply) -> bool {
        reply.changed || (reply.left && self.is_failing)
    }

    /// Takes what came of saving, and gives what to say if it has stopped working, or works again.
    pub fn note(&mut self, saved: Result<(), String>) -> Option<Event> {
        match (std::mem::replace(&mut self.is_failing, saved.is_err()), saved) {
            (false, Err(message)) => Some(warning(message)),
            (true, Ok(())) => Some(Event::of(
                Notice::Note,
                Tone::Good,
                "Saving works again, and nothing is lost.",
            )),
            _ => None,
        }
    }
}
