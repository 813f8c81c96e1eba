//! What the session's own events say.

use serde::Serialize;
use strum::IntoStaticStr;

use super::Event;
use super::listing::Listing;
use super::run::Run;
use crate::engine::day::Day;
use crate::engine::event::Tone;
use crate::engine::ledger::runs::Marks;
use crate::rulebook::describe_left_out;

/// The version of the JSON protocol.
const PROTOCOL: u32 = 1;

#[derive(Debug, Serialize, IntoStaticStr)]
#[serde(untagged)]
#[strum(serialize_all = "snake_case")]
pub enum Notice {
    Start {
        protocol: u32,
        game: &'static str,
        seed: String,
    },
    OtherRules {
        sources: Vec<String>,
    },
    Help,
    Status,
    Error {
        message: String,
    },
    Warning(Warning),
    Answer {
        prompt: &'static str,
        answer: String,
    },
    Verified {
        steps: u64,
        cut_short: bool,
    },
    Share {
        code: String,
        /// What `--mod` takes, if the fight is under one.
        #[serde(skip_serializing_if = "Option::is_none")]
        r#mod: Option<String>,
        /// Both, as they are typed.
        #[serde(skip)]
        whole: String,
        #[serde(skip)]
        purpose: &'static str,
    },
    /// A friend's run has been checked by replay.
    Friend {
        day: Day,
        score: u32,
        marks: Marks,
    },
    /// One that has been sent, and what it does.
    Mod {
        name: String,
    },
    Snapshot {
        id: u64,
    },
    Rewound {
        id: u64,
    },
    Resumed,
    Note,
}

#[derive(Debug, Serialize)]
pub struct Warning {
    pub message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
}

pub(super) fn start_event(run: &dyn Run) -> Event {
    start_of(run.game(), run.seed())
}

pub(super) fn start_of(game: &dyn Listing, seed: u64) -> Event {
    let text =
        format!("{} (seed {seed}). Type help for the rules, or quit to leave.", game.title());
    let start = Notice::Start { protocol: PROTOCOL, game: game.id(), seed: seed.to_string() };
    Event::of(start, Tone::Heading, text)
}

pub(super) fn left_out(run: &dyn Run) -> Option<Event> {
    let keys = run.rules().left_out();
    describe_left_out(keys, 10).map(|message| warning_of(message, keys.to_vec()))
}

pub(super) fn error(message: String) -> Event {
    Event::of(Notice::Error { message: message.clone() }, Tone::Bad, message)
}

/// Trouble outside the game, such as with a save, that the player should know of.
pub fn warning(message: String) -> Event {
    warning_of(message, Vec::new())
}

fn warning_of(text: String, left_out: Vec<String>) -> Event {
    Event::of(Notice::Warning(Warning { message: text.clone(), left_out }), Tone::Bad, text)
}
