//! Rules as a tree of plain values, before they have a type.

use serde_json::{Map, Value};

pub type Tree = Map<String, Value>;

/// Lays `change` over `base`: tables merge key by key, a table of places changes those items
/// of a list, and anything else replaces.
pub fn overlay(base: &mut Value, change: &Value) {
    match (base, change) {
        (Value::Object(base), Value::Object(change)) => {
            for (key, value) in change {
                overlay(base.entry(key).or_insert(Value::Null), value);
            }
        }
        (Value::Array(items), Value::Object(places)) if are_places(places, items.len()) => {
            for (at, item) in items.iter_mut().enumerate() {
                places.get(&at.to_string()).into_iter().for_each(|value| overlay(item, value));
            }
        }
        (base, change) => *base = change.clone(),
    }
}

/// Whether the keys are places, from 0, in a list so long.
pub fn are_places(table: &Tree, length: usize) -> bool {
    let is_place =
        |key: &String| key.parse().is_ok_and(|at: usize| at < length && at.to_string() == *key);
    !table.is_empty() && table.keys().all(is_place)
}

/// The least that must be laid over `base` to give `changed`, with `false` for what is gone.
pub fn difference(base: &Tree, changed: &Tree) -> Tree {
    let removed = base.keys().filter(|key| !changed.contains_key(*key));
    let mut changes: Tree = removed.map(|key| (key.clone(), Value::Bool(false))).collect();
    for (key, value) in changed {
        let change: Option<Value> = match (base.get(key), value) {
            (Some(Value::Object(old)), Value::Object(new)) => {
                Some(difference(old, new)).filter(|inner| !inner.is_empty()).map(Value::Object)
            }
            (Some(old), new) if same(old, new) => None,
            _ => Some(value.clone()),
        };
        changes.extend(change.map(|change| (key.clone(), change)));
    }
    changes
}

/// Writes `false` into `changed` for all that it lacks of `base`.
pub fn mark_removed(base: &Value, changed: &mut Value) {
    let (Value::Object(base), Value::Object(changed)) = (base, changed) else { return };
    for (key, old) in base {
        mark_removed(old, changed.entry(key).or_insert(Value::Bool(false)));
    }
}

/// Equality under which `1` is `1.0`.
pub fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
        }
        (Value::Object(a), Value::Object(b)) => difference(a, b).is_empty(),
        _ => a == b,
    }
}

/// Whether a dotted key is `outer` or lies below it. Every key lies below the empty one.
pub fn is_within(key: &str, outer: &str) -> bool {
    outer.is_empty()
        || key.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// The value at a dotted key, in which a number is a place in a list, from 0.
pub fn find<'a>(tree: &'a Tree, key: &str) -> Option<&'a Value> {
    let mut steps = key.split('.');
    let first = tree.get(steps.next()?)?;
    steps.try_fold(first, |value, step| match value {
        Value::Array(items) => items.get(step.parse::<usize>().ok()?),
        _ => value.get(step),
    })
}
