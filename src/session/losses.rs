//! What a game loses by a change of rules, found by comparing its saved state before and after.

use serde_json::Value;

use crate::engine::text::excerpt;

/// Fields that only note which menu is open, or repeat another more finely.
const UNTOLD: [&str; 5] = ["scene", "stage", "listing", "flags", "thousandths"];
/// Fields that only group others.
const UNNAMED: [&str; 7] = ["herd", "vitals", "left", "now", "bout", "setup", "house"];
/// Fields that are told as one thing, once anything in them is gone.
const WHOLES: [(&str, &str); 4] = [
    ("trip", "the trip under way"),
    ("bout", "the fight under way"),
    ("errands", "the questions still to answer"),
    ("choices", "the review of the choices so far"),
];

/// Each loss in a few words, such as "Pip's moves: brace" or "level: 6 becomes 3".
pub fn losses(before: &Value, after: &Value) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    fields(before, after, "", &mut found);
    Vec::from_iter(indexmap::IndexSet::<String>::from_iter(found))
}

fn fields(before: &Value, after: &Value, owner: &str, found: &mut Vec<String>) {
    for (name, old) in before.as_object().into_iter().flatten() {
        let new = &after[name];
        if old == new || UNTOLD.contains(&name.as_str()) {
            continue;
        }
        let is_gone = new.is_null() || new.as_array().is_some_and(Vec::is_empty);
        if let Some((_, whole)) = WHOLES.iter().find(|(field, _)| field == name && is_gone) {
            found.push((*whole).to_owned());
        } else if UNNAMED.contains(&name.as_str()) {
            compare(old, new, after, owner, found);
        } else {
            let label = format!("{owner} {}", excerpt(&name.replace('_', " ")));
            compare(old, new, after, label.trim_start(), found);
        }
    }
}

/// `around` is the object that holds `new`.
fn compare(old: &Value, new: &Value, around: &Value, label: &str, found: &mut Vec<String>) {
    match (old, new) {
        (Value::Object(_), Value::Object(_)) => {
            let owner = old["name"].as_str().map(|name| format!("{}'s", excerpt(name)));
            fields(old, new, owner.as_deref().unwrap_or(label), found);
        }
        (Value::Array(old), Value::Array(new)) => {
            for (at, item) in old.iter().enumerate() {
                match (item, new.get(at)) {
                    (Value::Object(_), Some(now)) => compare(item, now, around, label, found),
                    // A move that goes from one list to the next is not lost.
                    (Value::String(_), _) if is_listed(item, around) => {}
                    _ if new.contains(item) => {}
                    (Value::String(id), _) => found.push(format!("{label}: {}", excerpt(id))),
                    _ => found.push(format!("{label}: place {}", at + 1)),
                }
            }
        }
        (Value::Null | Value::Bool(false), _) => {}
        (_, Value::Null | Value::Bool(false)) => found.push(label.to_owned()),
        (Value::Number(old), Value::Number(new)) if new.as_f64() >= old.as_f64() => {}
        _ => {
            let [old, new] = [old, new].map(|value| excerpt(value.to_string().trim_matches('"')));
            found.push(format!("{label}: {old} becomes {new}"));
        }
    }
}

fn is_listed(item: &Value, object: &Value) -> bool {
    let values = object.as_object().into_iter().flat_map(|object| object.values());
    values.filter_map(Value::as_array).any(|list| list.contains(item))
}
