//! What a game's part of the rules file is made of.

use std::borrow::{Borrow, Cow};
use std::fmt;
use std::ops::{Deref, DerefMut};

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::prompt::BACK;
use super::text::{excerpt, suggestion};

/// The answers that mean the same at every menu. The list never grows, or a mod that loads today
/// would stop: a later word gives way to an option of the same id instead.
pub const WORDS: [&str; 6] = ["quit", "help", "status", "hint", "review", BACK];

/// One game's rules: a top-level table of the rules file.
///
/// What is wrong with one value is declared on its field, as `#[schemars(range(..))]` or
/// `length(..)`, and the loader reports it. [`Self::validate`] is for what takes several values.
pub trait GameRules: DeserializeOwned + JsonSchema + Send + Sync + 'static {
    /// The table's name, which is also the game's.
    const NAME: &'static str;
    /// The built-in rules, as TOML.
    const BUILT_IN: &'static str;
    /// The same table as JSON, which is quicker to read. `build.rs` writes both.
    const BUILT_IN_JSON: &'static str;
    /// Tells one release's built-in rules from another's.
    #[doc(hidden)]
    const EDITION: u64 = fnv_hash(Self::BUILT_IN_JSON.as_bytes());

    /// Keys whose values mean something else since a release, with its number. An earlier mod that
    /// writes one lies over the rules of the release before that.
    #[doc(hidden)]
    const REMADE: &'static [(&'static str, u32)] = &[];

    /// Reports all that would break the game. Each value is already within its own range.
    fn validate(&self, faults: &mut Faults);

    /// Adds what follows from rules that have passed their check.
    #[must_use]
    fn completed(self) -> Self {
        self
    }

    /// Carries the order of a file's entries over to the rules that it was laid on, where it matters.
    fn keep_order(_merged: &mut Value, _file: &Value) {}
}

const fn fnv_hash(mut bytes: &[u8]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    while let [byte, rest @ ..] = bytes {
        (hash, bytes) = ((hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3), rest);
    }
    hash
}

/// Content by id, in the order written. A mod may add, change or remove an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Table<T>(ById<T>);

type ById<T> = IndexMap<Id, T, rustc_hash::FxBuildHasher>;

/// The schema for any map is long code, which would be compiled again for each kind of content.
impl<T: JsonSchema> JsonSchema for Table<T> {
    fn schema_name() -> Cow<'static, str> {
        Cow::from("Table_of_") + T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        table_schema(generator.subschema_for::<T>())
    }
}

fn table_schema(entry: Schema) -> Schema {
    json_schema!({
        "type": "object",
        "additionalProperties": false,
        "patternProperties": { Id::PATTERN: entry },
    })
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(ById::default())
    }
}

impl<T> Deref for Table<T> {
    type Target = ById<T>;

    fn deref(&self) -> &ById<T> {
        &self.0
    }
}

impl<T> DerefMut for Table<T> {
    fn deref_mut(&mut self) -> &mut ById<T> {
        &mut self.0
    }
}

impl<'t, T> IntoIterator for &'t Table<T> {
    type Item = (&'t Id, &'t T);
    type IntoIter = indexmap::map::Iter<'t, Id, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// The id of the entry at a place in a table.
pub fn id_at<T>(table: &Table<T>, index: usize) -> &Id {
    table.get_index(index).expect("the index came from this table").0
}

/// Something wrong with the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The dotted keys involved, below the section. The message is shown at the first one that
    /// the user wrote.
    pub keys: Vec<String>,
    pub message: String,
    /// A release let it pass, so a save or a recording may hold it, and must still open.
    pub spares_stored: bool,
}

#[derive(Debug, Default)]
pub struct Faults(pub Vec<Fault>);

/// Those of a table of any content, so that what takes them is compiled once.
type Ids<'a, 't> = &'a mut dyn Iterator<Item = &'t Id>;

impl Faults {
    pub fn at(&mut self, key: impl Into<String>, message: impl Into<String>) {
        self.among([key.into()], message);
    }

    /// A fault that any one of several keys may have caused.
    pub fn among(&mut self, keys: impl IntoIterator<Item = String>, message: impl Into<String>) {
        let keys = keys.into_iter().collect();
        self.0.push(Fault { keys, message: message.into(), spares_stored: false });
    }

    /// Checks that each entry of a table whose ids are answers can be chosen by its id.
    /// `is_fixed` knows the other options of its menus.
    pub fn answerable<T>(&mut self, key: &str, table: &Table<T>, is_fixed: impl Fn(&str) -> bool) {
        for id in table.keys().filter(|id| WORDS.contains(&id.as_str()) || is_fixed(id)) {
            self.0.push(Fault {
                keys: vec![format!("{key}.{id}")],
                message: format!("\"{id}\" is an answer already; use another id"),
                spares_stored: true,
            });
        }
    }

    /// Checks that each id of `ids`, written at `key`, is an entry of the table at `to`.
    pub fn refer_each<I, T>(&mut self, key: &str, ids: &Table<I>, to: &str, table: &Table<T>) {
        ids.keys().for_each(|id| self.refer(format!("{key}.{id}"), id, to, table));
    }

    /// Checks that `id`, written at `key`, is an entry of the table at `table_key`.
    pub fn refer<T>(
        &mut self,
        key: impl Into<String>,
        id: &str,
        table_key: &str,
        table: &Table<T>,
    ) {
        if !table.contains_key(id) {
            self.unknown(key.into(), id, table_key, &mut table.keys());
        }
    }

    fn unknown(&mut self, key: String, id: &str, table_key: &str, known: Ids<'_, '_>) {
        // Suggestions cost a pass over the table, and only the first faults are shown.
        let guess = (self.0.len() < 100).then(|| suggestion(id, known.map(Id::as_str)));
        let message = format!(
            "{key} names \"{}\", which is not among the {table_key}{}",
            excerpt(id),
            guess.unwrap_or_default()
        );
        self.among([key, format!("{table_key}.{id}")], message);
    }
}

/// The name by which rules, saves and answers refer to a piece of content.
#[derive(
    Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[schemars(description = "", extend("pattern" = Id::PATTERN))]
pub struct Id(Box<str>);

impl Id {
    pub const PATTERN: &'static str = "^[a-z][a-z0-9_-]{0,31}$";
    pub const RULE: &'static str = "an id is a letter and up to 31 more letters, digits, _ or -";

    /// Whether `text` fits [`Self::PATTERN`].
    pub fn is_valid(text: &str) -> bool {
        text.len() <= 32
            && text.starts_with(|c: char| c.is_ascii_lowercase())
            && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-'))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Id {
    fn from(id: &str) -> Self {
        Self(id.into())
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Id {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(&self.0)
    }
}

/// A picture in SVG, for the browser. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(description = "", extend("x-drawing" = true))]
pub struct Drawing(String);

impl Drawing {
    /// Each saved game holds its mod, and is written after every answer.
    const MOST_BYTES: usize = 16_384;

    /// A browser draws no other as an image.
    pub fn check(text: &str) -> Result<(), String> {
        let is_svg = text.contains("<svg") && text.contains("http://www.w3.org/2000/svg");
        if text.len() > Self::MOST_BYTES {
            let (most, bytes) = (Self::MOST_BYTES, text.len());
            Err(format!("a drawing has at most {most} bytes, and this has {bytes}"))
        } else if !is_svg && !text.is_empty() {
            Err("a drawing is the text of an SVG file, with its xmlns".into())
        } else {
            Ok(())
        }
    }
}

/// A small picture in ASCII characters. It may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(description = "", extend("x-portrait" = true))]
pub struct Portrait(String);

impl Portrait {
    pub const COLUMNS: usize = 26;
    pub const ROWS: usize = 7;

    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.0.lines()
    }
}
