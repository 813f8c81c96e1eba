//! The drawings that a mod gives its creatures.

use indexmap::IndexMap;
use serde_json::Value;

use crate::rulebook::Mod;

/// Each table of creatures, and the folder that the stage names their drawings by.
const FOLDERS: [(&str, &str); 4] =
    [("species", "monsters"), ("ghosts", "ghosts"), ("bosses", "bosses"), ("foes", "foes")];

pub fn of(modded: Option<&Mod>) -> IndexMap<String, String> {
    let tables = FOLDERS.into_iter().filter_map(|(table, folder)| {
        Some((folder, modded?.changes.get(table).and_then(Value::as_object)?))
    });
    let drawings = tables.flat_map(|(folder, creatures)| {
        creatures.iter().filter_map(move |(id, creature)| {
            // A foe has its pictures in its story.
            let pictured = creature.get("story").unwrap_or(creature);
            Some((format!("{folder}/{id}"), pictured.get("drawing")?.as_str()?.to_owned()))
        })
    });
    drawings.collect()
}
