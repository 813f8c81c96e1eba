//! Something that happened, as it is told to the player and to scripts.

use std::sync::Arc;

use serde::ser::{SerializeMap, Serializer};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::facts::{Fact, Facts};

/// How a piece of text should feel. Front ends turn it into colour; the words say the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    #[default]
    Plain,
    /// Scenery and story.
    Story,
    /// The start of a new scene.
    Heading,
    Good,
    Bad,
    /// A moment to celebrate.
    Triumph,
    /// An aside from the game itself, such as help or a hint.
    Note,
}

/// A told event. In JSON it is its `type`, its fields and its `text`.
///
/// The fields are its facts'. Recordings compare them, so wording goes only in the text.
#[derive(Clone, Debug, PartialEq)]
pub struct Event {
    pub kind: &'static str,
    pub facts: Facts,
    pub text: String,
    pub tone: Tone,
}

impl Event {
    /// Tells a fact, whose variant's name is the kind.
    pub fn of<T: Fact>(fact: T, tone: Tone, text: impl Into<String>) -> Self
    where
        for<'a> &'a T: Into<&'static str>,
    {
        Self::new((&fact).into(), tone, text).about(fact)
    }

    /// An event that is only words, so far.
    pub fn new(kind: &'static str, tone: Tone, text: impl Into<String>) -> Self {
        Self { kind, facts: Facts::default(), text: text.into(), tone }
    }

    /// Adds a fact, whose fields are written ahead of those that it has.
    #[must_use]
    pub fn about(mut self, fact: impl Fact) -> Self {
        self.facts.0.insert(0, Arc::new(fact));
        self
    }

    pub fn fact<T: Fact>(&self) -> Option<&T> {
        self.facts.get()
    }

    pub fn fields(&self) -> Map<String, Value> {
        self.facts.fields()
    }
}

/// One of our own values as JSON.
pub fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("our types have only string keys")
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("type", self.kind)?;
        for (name, value) in &self.fields() {
            object.serialize_entry(name, value)?;
        }
        object.serialize_entry("text", &self.text)?;
        object.end()
    }
}
