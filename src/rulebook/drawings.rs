//! The drawings that a mod gives its creatures.

use indexmap::IndexMap;
use serde_json::Value;

use super::{Mod, Rules};

/// Each table of creatures, and the folder that the stage names their drawings by.
const FOLDERS: [(&str, &str); 4] =
    [("species", "monsters"), ("ghosts", "ghosts"), ("bosses", "bosses"), ("foes", "foes")];

pub fn of(Mod { changes, .. }: &Mod) -> IndexMap<String, String> {
    let creatures = FOLDERS.into_iter().flat_map(|(table, folder)| {
        let all = changes.get(table).and_then(Value::as_object).into_iter().flatten();
        // A foe has its pictures in its story.
        all.map(move |(id, it)| (folder, &**id, &it.get("story").unwrap_or(it)["drawing"]))
    });
    let duellists = changes.get("portraits").into_iter().flat_map(|it| {
        ["player", "monster"].map(|id| ("people", id, &it[format!("{id}_drawing")]))
    });
    let all = creatures.chain(duellists);
    all.filter_map(|(folder, id, it)| Some((format!("{folder}/{id}"), it.as_str()?.into())))
        .collect()
}

/// The key of the drawing of the creature with this id, if there is one.
pub fn key_of(id: &str, rules: &Rules) -> Option<Vec<String>> {
    let keys = [
        format!("ranch.species.{id}"),
        format!("haunt.ghosts.{id}"),
        format!("haunt.bosses.{id}"),
        format!("gauntlet.foes.{id}.story"),
    ];
    let creature =
        keys.into_iter().find(|key| super::value_of(rules, key).is_some_and(|it| it.is_object()));
    let duellist =
        matches!(id, "player" | "monster").then(|| format!("duel.portraits.{id}_drawing"));
    let key = creature.map(|key| key + ".drawing").or(duellist)?;
    Some(key.split('.').map(String::from).collect())
}
