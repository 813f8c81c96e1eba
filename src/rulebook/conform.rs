//! Checks a tree against its schema, and tidies what is only spelt differently.
//!
//! Serde stops at its first error and knows no ranges; this finds every error in one pass.

use serde_json::Value;

use super::error::Problems;
use super::slips::in_number;
use super::tree::{Tree, are_places};
use crate::engine::section::{Drawing, Id, Portrait};
use crate::engine::text::{clip, is_control, list, name_length, nearest};

/// The most characters in a text whose field sets no limit.
const TEXT_LIMIT: u64 = 1000;

pub fn unknown_key<'a>(key: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> String {
    match nearest(key, known.clone()) {
        Some(guess) => format!("there is no such key; did you mean \"{guess}\"?"),
        None => format!("there is no such key; the keys here are {}", list(known, "and")),
    }
}

/// The tidied value. Where it is wrong the built-in one stands in, so that checking can go on.
pub fn conform(
    value: &Value,
    schema: &Value,
    built_in: Option<&Value>,
    key: &str,
    problems: &mut Problems<'_>,
) -> Option<Value> {
    let schema = variant(value, schema);
    let names: Vec<&str> = names(schema);
    let checked: Result<Option<Value>, String> = match (kind(schema), value) {
        _ if schema["x-phrase"] == true => phrase(value, schema).map(Some),
        _ if !names.is_empty() => named(value, &names).map(Some).map_err(|why| noted(why, schema)),
        ("object", Value::Object(tree)) => Ok(table(tree, schema, built_in, key, problems)),
        ("object", _) => Err("must be a table".into()),
        ("array", Value::Array(items)) => array(items, schema, key, problems),
        ("array", Value::Object(places)) if are_places(places, usize::MAX) => {
            Err("the list has no such place; its first is 0".into())
        }
        ("array", _) => Err("must be a list, in square brackets".into()),
        ("integer" | "number", _) => number(value, schema).map(Some),
        ("string", Value::String(written)) => text(written, schema).map(|text| Some(text.into())),
        ("string", _) => Err("must be text, in quotes".into()),
        ("boolean", _) => flag(value).map(Some),
        _ => Err(match tag(schema) {
            Some((tag, kinds)) => format!("must be a table whose {tag} is {}", list(kinds, "or")),
            None => "is not of a form that is allowed here".into(),
        }),
    };
    let tidied = checked.unwrap_or_else(|message| {
        problems.at(key, message);
        None
    });
    tidied.or_else(|| built_in.cloned())
}

/// The schema's type, leaving aside the `null` of an optional field.
pub fn kind(schema: &Value) -> &str {
    let kind = &schema["type"];
    kind.as_str().or_else(|| kind[0].as_str()).unwrap_or_default()
}

pub fn variants(schema: &Value) -> impl Iterator<Item = &Value> {
    let variants = schema["oneOf"].as_array().or_else(|| schema["anyOf"].as_array());
    variants.into_iter().flatten().filter(|variant| kind(variant) != "null")
}

/// The field that tells the variants of a tagged enum apart, and its value in each.
pub fn tag(schema: &Value) -> Option<(&str, Vec<&str>)> {
    let fields = variants(schema).next()?["properties"].as_object()?;
    let (tag, _) = fields.iter().find(|(_, field)| field.get("const").is_some())?;
    Some((tag, variants(schema).filter_map(|v| v["properties"][tag]["const"].as_str()).collect()))
}

/// The one variant of the schema that the value is meant as, or else the schema itself.
pub fn variant<'s>(value: &Value, schema: &'s Value) -> &'s Value {
    let meant = match tag(schema) {
        Some((tag, kinds)) => value[tag].as_str().and_then(|written| {
            variants(schema)
                .nth(kinds.iter().position(|kind| kind.eq_ignore_ascii_case(written.trim()))?)
        }),
        None if variants(schema).count() == 1 => variants(schema).next(),
        None => None,
    };
    meant.map_or(schema, |meant| variant(value, meant))
}

/// The schema of each entry, if this is a table keyed by id.
pub fn entry_schema(schema: &Value) -> Option<&Value> {
    (schema["patternProperties"].as_object().and_then(|by_pattern| by_pattern.values().next()))
        .or(schema.get("additionalProperties").filter(|entry| entry.is_object()))
}

pub fn required(schema: &Value) -> impl Iterator<Item = &str> {
    schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str)
}

/// The named values that the schema allows, if it is an enum.
fn names(schema: &Value) -> Vec<&str> {
    let listed = schema["enum"].as_array().into_iter().flatten().chain(schema.get("const"));
    listed.filter_map(Value::as_str).chain(variants(schema).flat_map(names)).collect()
}

/// Adds what the schema has to say to one who writes a name that it lacks.
fn noted(message: String, schema: &Value) -> String {
    schema["x-note"].as_str().map(|note| format!("{message} ({note})")).unwrap_or(message)
}

fn named(value: &Value, names: &[&str]) -> Result<Value, String> {
    let written = value.as_str().unwrap_or_default().trim();
    let name = names.iter().find(|name| name.eq_ignore_ascii_case(written));
    name.map(|&name| name.into()).ok_or_else(|| format!("must be {}", list(names, "or")))
}

/// Words that the rules themselves make sense of, and report on.
fn phrase(value: &Value, schema: &Value) -> Result<Value, String> {
    let written = value.as_str().ok_or("must be text, in quotes")?.to_lowercase();
    text(&Vec::from_iter(written.split_whitespace()).join(" "), schema).map(Value::from)
}

fn flag(value: &Value) -> Result<Value, String> {
    let written = value.as_str().and_then(|word| word.to_lowercase().parse::<bool>().ok());
    value.as_bool().or(written).map(Value::Bool).ok_or_else(|| "must be true or false".into())
}

fn number(value: &Value, schema: &Value) -> Result<Value, String> {
    if let Some(slip) = value.as_str().and_then(in_number) {
        return Err(slip);
    }
    let whole = kind(schema) == "integer";
    let limit = f64::from(i32::MAX);
    let min = schema["minimum"].as_f64().unwrap_or(-limit);
    let max = schema["maximum"].as_f64().unwrap_or(limit);
    let written = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
    let Some(number) = written.filter(|n| (min..=max).contains(n) && (!whole || n.fract() == 0.0))
    else {
        return Err(format!(
            "must be a {}number from {min} to {max}",
            if whole { "whole " } else { "" }
        ));
    };
    if let Some(decimals) = schema["x-decimals"].as_u64() {
        let scale = 10_f64.powi(decimals as i32);
        if (number * scale).round() / scale != number {
            return Err(format!(
                "is finer than the engine can hold; use at most {decimals} decimals"
            ));
        }
    }
    Ok(if whole { (number as i64).into() } else { number.into() })
}

fn text(written: &str, schema: &Value) -> Result<String, String> {
    if schema["pattern"] == Id::PATTERN {
        let id = written.trim().to_lowercase();
        return if Id::is_valid(&id) { Ok(id) } else { Err(Id::RULE.into()) };
    }
    let is_portrait = schema["x-portrait"] == true;
    let is_drawing = schema["x-drawing"] == true;
    let is_layout = |c: char| c == '\n' && (is_portrait || is_drawing) || c == '\t' && is_drawing;
    if let Some(control) = written.chars().find(|&c| is_control(c) && !is_layout(c)) {
        return Err(format!(
            "text cannot hold control characters, and this has {}",
            control.escape_default()
        ));
    }
    if is_drawing {
        return Drawing::check(written).map(|()| written.to_owned());
    }
    let min = schema["minLength"].as_u64().unwrap_or(0);
    let max = schema["maxLength"].as_u64().unwrap_or(TEXT_LIMIT);
    let length = name_length(written) as u64;
    let (columns, rows) = (Portrait::COLUMNS, Portrait::ROWS);
    let fits_frame =
        || written.lines().count() <= rows && written.lines().all(|row| row.len() <= columns);
    if is_portrait && !(written.is_ascii() && fits_frame()) {
        Err(format!("a portrait is ASCII, at most {columns} columns by {rows} rows"))
    } else if !(min..=max).contains(&length) {
        Err(format!("must have {min} to {max} characters, and has {length}"))
    } else {
        Ok(written.to_owned())
    }
}

fn array(
    items: &[Value],
    schema: &Value,
    key: &str,
    problems: &mut Problems<'_>,
) -> Result<Option<Value>, String> {
    let min = schema["minItems"].as_u64().unwrap_or(0);
    let max = schema["maxItems"].as_u64().unwrap_or(1000);
    if !(min..=max).contains(&(items.len() as u64)) {
        let allowed = if min == max { min.to_string() } else { format!("{min} to {max}") };
        return Err(format!("must list {allowed} values, and lists {}", items.len()));
    }
    let tidied: Vec<Option<Value>> = (items.iter().enumerate())
        .map(|(at, item)| {
            let schema = schema["items"].get(at).unwrap_or(&schema["items"]);
            conform(item, schema, None, &format!("{key}.{at}"), problems)
        })
        .collect();
    Ok(tidied.into_iter().collect())
}

fn table(
    tree: &Tree,
    schema: &Value,
    built_in: Option<&Value>,
    key: &str,
    problems: &mut Problems<'_>,
) -> Option<Value> {
    let fields =
        || schema["properties"].as_object().into_iter().flatten().map(|(name, _)| name.as_str());
    let entry = entry_schema(schema);
    let required: Vec<&str> = required(schema).collect();
    let mut tidied = Tree::new();
    for (name, value) in tree {
        let key =
            format!("{key}.{}", if name.len() > 200 { clip(name, 100) } else { name.clone() });
        let built_in = built_in.and_then(|built_in| built_in.get(name));
        let field = match (schema["properties"].get(name), entry) {
            (Some(field), _) => field,
            (None, Some(entry)) if Id::is_valid(name) => entry,
            (None, Some(_)) => {
                problems.at(&key, Id::RULE);
                continue;
            }
            (None, None) => {
                let message = || noted(unknown_key(name, Vec::from_iter(fields())), schema);
                problems.at(&key, if problems.is_full() { String::new() } else { message() });
                continue;
            }
        };
        if *value == false && kind(field) != "boolean" && !required.contains(&name.as_str()) {
            if built_in.is_none() && !problems.was_added(&key) {
                problems.at(&key, "false removes an entry, but there is none of this name");
            }
            continue;
        }
        tidied.extend(
            conform(value, field, built_in, &key, problems).map(|value| (name.clone(), value)),
        );
    }
    let missing: Vec<&str> =
        required.iter().copied().filter(|name| !tree.contains_key(*name)).collect();
    if !missing.is_empty() {
        problems.at(key, format!("a new entry also needs {}", list(missing, "and")));
    }
    required.iter().all(|name| tidied.contains_key(*name)).then_some(Value::Object(tidied))
}
