//! The lab at the player's elbow: `hint` and `review`.

use crate::engine::dialogue::Dialogue;
use crate::engine::event::{Event, Tone};
use crate::games::duel::Career;

/// A dialogue that can give advice. Advice rolls none of the game's dice and changes nothing.
pub trait Coached: Dialogue {
    /// What is worth keeping from one question to the next, such as a solved game.
    type Memory: Default;

    /// A `hint` event with `best`, `exact` and `options`, or a [`note`] that there is none.
    fn hint(&self, _rules: &Self::Rules, _memory: &mut Self::Memory) -> Event {
        note("There are no odds to weigh here: choose as you like.")
    }

    /// A `review` event, or a [`note`] that there is none.
    fn review(&self, _rules: &Self::Rules, _memory: &mut Self::Memory) -> Event {
        note("There is nothing to review.")
    }
}

/// What the coach says when it has no figures.
pub fn note(text: impl Into<String>) -> Event {
    Event::new("note", Tone::Note, text)
}

impl Coached for Career {
    type Memory = ();
}

impl Coached for crate::games::haunt::Story {
    type Memory = ();
}
