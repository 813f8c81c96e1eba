//! The built-in rules of each release, and what is new in today's.

use serde_json::Value;

use super::conform::{entry_schema, required, variant};
use super::tree::{Tree, same};

// `LATEST`, the number of today's rules, and `FROZEN`: each file of `rules/releases`, by section.
include!(concat!(env!("OUT_DIR"), "/releases.rs"));

/// The release of a mod that names none.
pub const FIRST: u32 = 1;
/// The key by which a rules file names its release.
pub const KEY: &str = "release";

/// A section as a release had it, unless it had none or is yet to be frozen.
pub fn frozen(release: u32, section: &str) -> Option<Tree> {
    let sections = FROZEN.get(release.checked_sub(FIRST)? as usize)?;
    let (_, json) = sections.iter().find(|(name, _)| *name == section)?;
    Some(serde_json::from_str(json).expect("build.rs wrote a table"))
}

/// The same, for a release before today's only.
pub fn earlier(release: u32, section: &str) -> Option<Tree> {
    if release < LATEST { frozen(release, section) } else { None }
}

/// One way in which today's rules differ from a release's. It can be undone by itself.
pub struct Novelty {
    /// Dotted, below the section.
    pub key: String,
    pub change: Change,
}

pub enum Change {
    /// A new key or entry. If it is a table, with the keys that one written from nothing needs.
    Added {
        needs: Option<Vec<String>>,
        is_entry: bool,
    },
    /// With what it was.
    Retuned(Value),
    Removed(Value),
}

/// All that is new, each table before what it holds.
pub fn novelties(old: &Tree, today: &Tree, schema: &Value) -> Vec<Novelty> {
    let mut found: Vec<Novelty> = Vec::new();
    compare(Some(old), today, schema, "", &mut found);
    found
}

fn compare(old: Option<&Tree>, today: &Tree, schema: &Value, at: &str, found: &mut Vec<Novelty>) {
    let novelty = |name: &str, change: Change| Novelty { key: format!("{at}{name}"), change };
    let entry = entry_schema(schema);
    for (name, value) in today {
        let before = old.and_then(|old| old.get(name));
        if before.is_some_and(|before| same(before, value)) {
            continue;
        }
        let inner = variant(value, entry.unwrap_or(&schema["properties"][name]));
        match before {
            Some(Value::Object(_)) if value.is_object() => {}
            Some(before) => {
                found.push(novelty(name, Change::Retuned(before.clone())));
                continue;
            }
            // The fields of something new stand or fall with it, but its entries do so singly.
            None if old.is_none() && entry.is_none() => {}
            None => {
                let needs = value.is_object().then(|| required(inner).map(String::from).collect());
                found.push(novelty(name, Change::Added { needs, is_entry: entry.is_some() }));
            }
        }
        if let Value::Object(table) = value {
            let before = before.and_then(Value::as_object);
            compare(before, table, inner, &format!("{at}{name}."), found);
        }
    }
    let gone = old.into_iter().flatten().filter(|(name, _)| !today.contains_key(*name));
    found.extend(gone.map(|(name, value)| novelty(name, Change::Removed(value.clone()))));
}

impl Novelty {
    pub fn is_added(&self) -> bool {
        matches!(self.change, Change::Added { .. })
    }

    /// The last step of its key.
    pub fn name(&self) -> &str {
        self.key.rsplit('.').next().unwrap_or_default()
    }

    /// Puts this part of the rules back as it was.
    pub fn undo(&self, rules: &mut Value) {
        let mut steps = self.key.split('.');
        steps.next_back();
        let table = steps.try_fold(rules, |table, step| table.get_mut(step));
        let Some(Value::Object(table)) = table else { return };
        match &self.change {
            Change::Added { .. } => table.shift_remove(self.name()),
            Change::Retuned(old) | Change::Removed(old) => {
                table.insert(self.name().to_owned(), old.clone())
            }
        };
    }
}
