//! The lab at the player's elbow: `hint` and `review`.

mod advice;
pub mod climb;
mod duel;
mod gauntlet;
mod haunt;
pub mod marking;
mod openings;
pub mod puzzle;
pub mod ranch;
pub mod review;
mod run_hint;
pub mod run_review;
mod skirmish;

use serde::Serialize;
use strum::IntoStaticStr;

pub use self::advice::Hint;
pub use self::haunt::menu_odds;
use self::marking::Marked;
pub use self::openings::Openings;
pub use self::review::Review;
use self::run_review::RunReview;
use super::LabError;
use crate::engine::dialogue::Dialogue;
use crate::engine::event::{Event, Tone};
use crate::engine::ledger::Context;
use crate::engine::prompt::Prompt;
use crate::games::ranch::battle::History;
use crate::games::ranch::climb::MarkNote;
use crate::games::ranch::puzzle::Mode;

#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum CoachFact {
    Hint(Box<Hint>),
    Review(Box<Review>),
    RunReview(RunReview),
    /// So much of a long review is done, from 0 to 1.
    Progress {
        done: f64,
    },
    /// It has no figures to give.
    Note,
}

/// A dialogue that can give advice. Advice rolls none of the game's dice and changes nothing.
pub trait Coached: Dialogue + Send {
    /// What is worth keeping from one question to the next, such as a solved game.
    type Memory: Default + Send;

    /// A [`Hint`], or a [`note`] that there is none.
    fn hint(&self, _rules: &Self::Rules, _memory: &mut Self::Memory) -> Event<CoachFact> {
        no_hint()
    }

    /// A [`Review`], or a [`note`] that there is none.
    fn review(&self, _rules: &Self::Rules, _memory: &mut Self::Memory) -> Event<CoachFact> {
        no_review()
    }

    /// Does a slice of the work of a long review, and gives the share that is done if more is left.
    fn study(&self, _rules: &Self::Rules, _memory: &mut Self::Memory) -> Option<f64> {
        None
    }

    /// Whether [`Self::mark`] is worth the asking.
    fn has_fight_to_mark(&self) -> bool {
        false
    }

    /// How the latest fight was played.
    fn mark(&self, _rules: &Self::Rules) -> Option<Marked> {
        None
    }

    fn keep_marks(&mut self, _notes: &[MarkNote], _rules: &Self::Rules, _context: &mut Context) {}

    /// Adds to the open prompt the odds that it always shows, if they are quick to work out.
    fn appraise(&self, _prompt: &mut Prompt, _rules: &Self::Rules, _known: &mut Openings) {}

    /// What it says unasked at the end of a run.
    fn debrief(&self, _rules: &Self::Rules) -> Option<Event<CoachFact>> {
        None
    }

    /// The latest fight that is over, in a game whose mistakes become puzzles.
    fn last_fight(&self) -> Option<(Mode, &History)> {
        None
    }
}

/// What the coach says when it has no figures.
pub fn note(text: impl Into<String>) -> Event<CoachFact> {
    Event::of(CoachFact::Note, Tone::Note, text)
}

/// A hint that has no odds.
fn advise(best: impl Into<String>, text: impl Into<String>) -> Event<CoachFact> {
    Hint { best: best.into(), ..Hint::default() }.told(text)
}

fn no_hint() -> Event<CoachFact> {
    note("There are no odds to weigh here: choose as you like.")
}

fn no_review() -> Event<CoachFact> {
    note("There is nothing to review yet.")
}

fn or_excuse(advice: Result<Event<CoachFact>, LabError>) -> Event<CoachFact> {
    advice.unwrap_or_else(|error| note(format!("The coach cannot say: {error}.")))
}
