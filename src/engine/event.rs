//! Something that happened, as it is told to the player and to scripts.

use serde::ser::{SerializeMap, Serializer};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// How a piece of text should feel. Front ends turn it into colour; the words say the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// A closed enum of what can happen. A variant's name is its kind, and it is written as its fields.
pub trait Fact: Serialize {
    fn kind(&self) -> &'static str;
}

impl<F: Serialize> Fact for F
where
    for<'a> &'a F: Into<&'static str>,
{
    fn kind(&self) -> &'static str {
        self.into()
    }
}

/// A told fact. In JSON it is its `type`, its fields and its `text`.
///
/// Recordings compare the fields, so wording goes only in the text.
#[derive(Clone, Debug)]
pub struct Event<F> {
    pub fact: F,
    pub tone: Tone,
    pub text: String,
    /// Where the text goes on to what only a terminal has a use for.
    pub(crate) typed_from: Option<usize>,
    /// Where it goes on to explain a term.
    pub(crate) explained_from: Option<usize>,
}

impl<F> Event<F> {
    pub fn of(fact: impl Into<F>, tone: Tone, text: impl Into<String>) -> Self {
        Self { fact: fact.into(), tone, text: text.into(), typed_from: None, explained_from: None }
    }

    /// Adds words about what to type or paste, which a page does with buttons.
    #[must_use]
    pub fn with_typing(self, words: &str) -> Self {
        let typed_from = self.typed_from.or(Some(self.text.len()));
        Self { text: self.text + words, typed_from, ..self }
    }

    /// Adds what a term in it means, which a screen can leave to the term's chip.
    #[must_use]
    pub fn with_meaning(self, meaning: &str) -> Self {
        Self {
            explained_from: Some(self.text.len()),
            text: format!("{} {meaning}", self.text),
            ..self
        }
    }

    /// Its text without that meaning.
    pub fn gist(&self) -> &str {
        &self.text[..self.explained_from.unwrap_or(self.text.len())]
    }

    pub fn leave_out_typing(&mut self) {
        self.typed_from.take().into_iter().for_each(|end| self.text.truncate(end));
    }

    /// The same event, among a wider set of facts.
    pub fn widen<Wider: From<F>>(self) -> Event<Wider> {
        let Self { fact, tone, text, typed_from, explained_from } = self;
        Event { fact: fact.into(), tone, text, typed_from, explained_from }
    }
}

impl<F: Fact> Event<F> {
    pub fn kind(&self) -> &'static str {
        self.fact.kind()
    }

    pub fn fields(&self) -> Map<String, Value> {
        fields_of(&self.fact)
    }
}

impl<F: Fact> PartialEq for Event<F> {
    fn eq(&self, other: &Self) -> bool {
        self.tone == other.tone && to_json(self) == to_json(other)
    }
}

/// None, for what is not written as an object.
pub fn fields_of(value: impl Serialize) -> Map<String, Value> {
    match to_json(value) {
        Value::Object(fields) => fields,
        _ => Map::new(),
    }
}

/// One of our own values as JSON.
pub fn to_json(value: impl Serialize) -> Value {
    serde_json::to_value(value).expect("our types have only string keys")
}

impl<F: Fact> Serialize for Event<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("type", self.kind())?;
        for (name, value) in &self.fields() {
            object.serialize_entry(name, value)?;
        }
        object.serialize_entry("text", &self.text)?;
        object.end()
    }
}
