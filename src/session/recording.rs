//! The format of a recording: a line that opens each game, then a line for each answer.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::Event;
use super::profile::{SavedGame, Seed};
use super::run::Run;
use crate::engine::dialogue::{Flow, Luck};
use crate::engine::dice::SeededDice;

pub const VERSION: u64 = 1;
pub const FORMAT: &str = "grimling-recording";

/// Whether a file that starts so is a recording, even one that an editor has saved again.
pub fn is_recording(start: &[u8]) -> bool {
    let (text, ..) = encoding_rs::UTF_8.decode(start);
    String::from_iter(text.split_whitespace()).starts_with(&format!("{{\"format\":\"{FORMAT}\""))
}

/// Where a recording's last whole line ends. All that may follow is what a crash leaves: half a
/// line, and NUL bytes. Anything else gives `None`, since no more could be replayed after it.
pub fn whole_length(bytes: &[u8]) -> Option<usize> {
    let written = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    let mut lines =
        serde_json::Deserializer::from_slice(&bytes[..written]).into_iter::<IgnoredAny>();
    let is_sound = lines.find_map(Result::err).is_none_or(|error| error.is_eof());
    is_sound.then(|| bytes[..lines.byte_offset()].trim_ascii_end().len())
}

/// One line of a recording.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Recorded {
    Header(Box<Header>),
    Step(Step),
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Header {
    format: String,
    version: u64,
    pub game: String,
    pub seed: Seed,
    /// How a new game was started.
    pub flags: Value,
    /// Where a saved game was picked up.
    pub continued: Option<Continued>,
    pub then: Sequel,
    /// Every value of the game's rules.
    pub rules: Map<String, Value>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Continued {
    pub luck: Luck,
    pub state: Value,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub answer: String,
    /// The coach was asked first, in a game that notes that.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub coached: bool,
    pub then: Sequel,
}

/// What followed a step. It holds no wording, so that rewording a message breaks no recording.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sequel {
    /// Each event's type and fields.
    pub events: Vec<Map<String, Value>>,
    /// None where the player left the game.
    pub prompt: Option<String>,
    pub dice: SeededDice,
    /// What the game looked up on the way. A replay goes by these, and does not look again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub findings: Vec<Value>,
}

impl Sequel {
    pub fn of(run: &dyn Run, events: &[Event], flow: Flow) -> Self {
        let facts = events.iter().filter(|event| !event.fields().is_empty()).map(|event| {
            [("type".to_owned(), event.kind().into())].into_iter().chain(event.fields()).collect()
        });
        let prompt = (flow == Flow::Stay).then(|| run.prompt().id.to_owned());
        let (dice, findings) = (run.luck().dice.clone(), run.findings().to_vec());
        Self { events: facts.collect(), prompt, dice, findings }
    }
}

impl Recorded {
    pub(super) fn new_game(run: &dyn Run, flags: &Value, events: &[Event]) -> Self {
        Self::header(run, flags.clone(), None, events)
    }

    pub(super) fn continued_game(run: &dyn Run) -> Self {
        let SavedGame { luck, state, .. } = run.save();
        Self::header(run, Value::Null, Some(Continued { luck, state }), &[])
    }

    fn header(run: &dyn Run, flags: Value, continued: Option<Continued>, events: &[Event]) -> Self {
        Self::Header(Box::new(Header {
            format: FORMAT.to_owned(),
            version: VERSION,
            game: run.game().id().to_owned(),
            seed: Seed(run.seed()),
            flags,
            continued,
            then: Sequel::of(run, events, Flow::Stay),
            rules: run.rules().to_tree(),
        }))
    }

    pub fn to_line(&self) -> String {
        serde_json::to_string(self).expect("a recording has only string keys") + "\n"
    }
}
