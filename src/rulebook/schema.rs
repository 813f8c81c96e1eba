//! The JSON Schema of a section: what the loader checks against, and what editors are given.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::conform::{kind, required, tag, variants};

/// The schema of a whole, merged section, with nothing behind a reference.
pub fn of<S: JsonSchema>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    settings.into_generator().into_root_schema_for::<S>().to_value()
}

/// The schema of a mod, which may leave out any key of a table and remove an entry.
///
/// It avoids `anyOf` and `oneOf` around tables, under which a validator cannot name a wrong key.
pub fn for_editors(mut schema: Value) -> Value {
    rewrite(&mut schema, true);
    schema
}

/// `merges` is false inside a list, which is replaced whole.
fn rewrite(schema: &mut Value, merges: bool) {
    if let Some([only]) = Vec::from_iter(variants(schema).cloned()).as_mut_array()
        && let (Some(outer), Value::Object(inner)) = (schema.as_object_mut(), only)
        && outer.shift_remove("anyOf").is_some()
    {
        inner.append(outer);
        *outer = std::mem::take(inner);
    }
    branch_on_tag(schema, merges);
    let required: Vec<String> = required(schema).map(String::from).collect();
    let Some(schema) = schema.as_object_mut() else { return };
    if merges {
        schema.shift_remove("required");
    }
    let member = |member: &mut Value, is_required: bool| {
        rewrite(member, merges);
        if merges && !is_required {
            allow_false(member);
        }
    };
    for (keyword, inner) in schema {
        match (keyword.as_str(), inner) {
            ("properties" | "patternProperties", Value::Object(fields)) => {
                fields.iter_mut().for_each(|(name, field)| member(field, required.contains(name)));
            }
            ("additionalProperties", entry @ Value::Object(_)) => member(entry, false),
            ("items", item) => rewrite(item, false),
            _ => {}
        }
    }
}

/// Turns the variants of a tagged enum into one `if` each.
fn branch_on_tag(schema: &mut Value, merges: bool) {
    let Some((tag, kinds)) = tag(schema) else { return };
    let branch = |(variant, kind): (&Value, &&str)| {
        let mut then = variant.clone();
        then["properties"][tag]["description"] = variant["description"].clone();
        rewrite(&mut then, merges);
        json!({ "if": { "properties": { tag: { "const": kind } }, "required": [tag] }, "then": then })
    };
    let choice = json!({ "description": "Which kind this is.", "type": "string", "enum": kinds });
    let mut branched = json!({
        "type": "object",
        "properties": { tag: choice },
        "required": [tag],
        "allOf": Vec::from_iter(variants(schema).zip(&kinds).map(branch)),
    });
    schema.get("description").into_iter().for_each(|text| branched["description"] = text.clone());
    *schema = branched;
}

fn allow_false(schema: &mut Value) {
    match kind(schema).to_owned().as_str() {
        "boolean" => {}
        "" => {
            let description = schema.get("description").cloned();
            *schema = json!({ "if": { "const": false }, "else": schema.take() });
            description.into_iter().for_each(|text| schema["description"] = text);
        }
        kind => {
            schema["type"] = json!([kind, "boolean"]);
            schema["not"] = json!({ "const": true });
            if let Some(Value::Array(names)) = schema.get_mut("enum") {
                names.push(false.into());
            }
        }
    }
}
