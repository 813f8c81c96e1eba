//! Tells in which release's sense a mod writes the keys whose meaning has changed.

use serde_json::Value;

use super::form::Form;
use super::layer::{Layer, Source};
use super::release::{Change, FIRST, LATEST, frozen, novelties};

/// None if it writes no such key. `named` is the release that the mod says it is for.
pub fn sense(form: &Form, today: &Value, layers: &[Layer], named: Option<u32>) -> Option<u32> {
    let writes = |layer: &Layer, key: &str| layer.written(form.name, key).is_some();
    let remade = form.remade.iter().filter(|&&(_, since)| named.unwrap_or(FIRST) < since);
    let written = remade.filter(|(key, _)| layers.iter().any(|layer| writes(layer, key)));
    // A setting is typed today, and a sweep must not change the rules that lie under it.
    let is_in_file =
        |key: &str| layers.iter().any(|it| it.source != Source::Setting && writes(it, key));
    // A mod chooses the ids of entries. Any other new key, it has learned from a later release.
    let is_later_than = |release: u32| {
        let (Some(old), Some(new)) = (frozen(release, form.name), today.as_object()) else {
            return false;
        };
        novelties(&old, new, &(form.schema)()).iter().any(|it| {
            matches!(it.change, Change::Added { is_entry: false, .. }) && is_in_file(&it.key)
        })
    };
    let senses = written.map(|&(key, since)| {
        let is_older = is_in_file(key) && (named.is_some() || !is_later_than(since - 1));
        if is_older { since - 1 } else { LATEST }
    });
    senses.min()
}
