//! What a mod changes, key by key.

use serde::Serialize;
use serde_json::Value;

use super::tree::{Tree, find, same};
use crate::engine::text::printable;

/// One rule that is not the built-in one, or one whole entry that is added or removed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// Dotted, as `--set` takes it.
    pub key: String,
    #[serde(flatten)]
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "change", rename_all = "snake_case")]
pub enum Change {
    Changed { old: Value, new: Value },
    Added { new: Value },
    Removed { old: Value },
}

/// Compares one section with its built-in rules.
pub(super) struct Comparison<'a> {
    /// What the mod itself wrote.
    pub written: &'a Tree,
    /// Whole keys that differ for the mod's sake, and not by its doing.
    pub left_out: &'a [String],
}

impl Comparison<'_> {
    pub fn at(&self, key: String, old: Option<&Value>, new: Option<&Value>) -> Vec<Difference> {
        let is_left_out = self.left_out.contains(&key);
        let written = key.split_once('.').and_then(|(_, below)| find(self.written, below));
        if is_left_out && written.is_none() {
            return Vec::new();
        }
        // An entry that the mod writes in place of one left out is the mod's own.
        let old = old.filter(|old| !(is_left_out && old.is_object()));
        let new = new.filter(|new| **new != false || old.is_none_or(Value::is_boolean));
        let change = match (old, new) {
            (None, None) => return Vec::new(),
            (Some(old), Some(new)) if same(old, new) => return Vec::new(),
            (Some(Value::Object(old)), Some(Value::Object(new))) => {
                let names = old.keys().chain(new.keys().filter(|name| !old.contains_key(*name)));
                let below =
                    |name: &String| self.at(format!("{key}.{name}"), old.get(name), new.get(name));
                return names.flat_map(below).collect();
            }
            (Some(Value::Array(old)), Some(Value::Array(new))) if old.len() == new.len() => {
                let below = |at: usize| self.at(format!("{key}.{at}"), old.get(at), new.get(at));
                return (0..old.len()).flat_map(below).collect();
            }
            (Some(old), Some(new)) => Change::Changed { old: old.clone(), new: new.clone() },
            (Some(old), None) => Change::Removed { old: old.clone() },
            (None, Some(new)) => {
                // What the mod wrote has none of the marks of what it lacks.
                Change::Added { new: written.filter(|_| is_left_out).unwrap_or(new).clone() }
            }
        };
        vec![Difference { key, change }]
    }
}

impl Difference {
    /// One line, and for an added entry one more for each of its keys.
    pub fn describe(&self) -> String {
        let key = &self.key;
        match &self.change {
            Change::Changed { old, new } => {
                format!("changed  {key}: {} -> {}", one_line(old), one_line(new))
            }
            Change::Added { new: Value::Object(entry) } => (entry_lines(entry).into_iter())
                .fold(format!("added    {key}"), |text, line| text + "\n           " + &line),
            Change::Added { new } => format!("added    {key} = {}", one_line(new)),
            Change::Removed { old: Value::Object(_) } => format!("removed  {key}"),
            Change::Removed { old } => format!("removed  {key}, which was {}", one_line(old)),
        }
    }
}

/// An entry as lines of `key = value`. A table that holds tables is spread over several.
pub fn entry_lines(entry: &Tree) -> Vec<String> {
    let lines = entry.iter().flat_map(|(name, value)| match value {
        Value::Object(inner) if inner.values().any(Value::is_object) => {
            entry_lines(inner).iter().map(|line| format!("{name}.{line}")).collect()
        }
        _ => vec![format!("{name} = {}", one_line(value))],
    });
    lines.collect()
}

/// A value as TOML on one line.
pub fn one_line(value: &Value) -> String {
    match value {
        Value::Object(tree) if !tree.is_empty() => {
            let pairs = tree.iter().map(|(name, inner)| format!("{name} = {}", one_line(inner)));
            format!("{{ {} }}", Vec::from_iter(pairs).join(", "))
        }
        Value::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(one_line)).join(", "))
        }
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        other => printable(&other.to_string()),
    }
}
