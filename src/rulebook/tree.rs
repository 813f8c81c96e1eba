//! Rules as a tree of plain values, before they have a type.

use serde_json::{Map, Value};

pub type Tree = Map<String, Value>;

/// Lays `change` over `base`: tables merge key by key, and anything else replaces.
pub fn overlay(base: &mut Value, change: &Value) {
    match (base, change) {
        (Value::Object(base), Value::Object(change)) => {
            for (key, value) in change {
                overlay(base.entry(key).or_insert(Value::Null), value);
            }
        }
        (base, change) => *base = change.clone(),
    }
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

/// Equality under which `1` is `1.0`.
fn same(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.as_f64() == b.as_f64(),
        (Value::Array(a), Value::Array(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
        }
        (Value::Object(a), Value::Object(b)) => difference(a, b).is_empty(),
        _ => a == b,
    }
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
