//! The JSON Schema of a section: what the loader checks against, and what editors are given.

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use crate::engine::section::Section;

/// The schema of a whole, merged section, with nothing behind a reference.
pub fn of<S: Section>() -> Value {
    let settings = SchemaSettings::draft07().with(|settings| {
        settings.inline_subschemas = true;
        settings.meta_schema = None;
    });
    settings.into_generator().into_root_schema_for::<S>().to_value()
}

/// The schema of a mod, which may leave out any key of a table and remove an entry.
pub fn for_editors<S: Section>() -> Value {
    let mut schema = of::<S>();
    loosen(&mut schema);
    schema
}

fn loosen(schema: &mut Value) {
    let Some(schema) = schema.as_object_mut() else { return };
    let required = schema.shift_remove("required").unwrap_or_default();
    let removable = |inner: &mut Value| {
        let description = inner.get("description").cloned();
        *inner = json!({ "anyOf": [inner.take(), { "const": false }] });
        if let Some(description) = description {
            inner["description"] = description;
        }
    };
    for (keyword, inner) in schema {
        match (keyword.as_str(), inner) {
            ("properties" | "patternProperties", Value::Object(fields)) => {
                for (name, field) in fields {
                    loosen(field);
                    if !required.as_array().is_some_and(|names| names.iter().any(|n| n == name)) {
                        removable(field);
                    }
                }
            }
            ("additionalProperties", entry @ Value::Object(_)) => {
                loosen(entry);
                removable(entry);
            }
            ("anyOf" | "oneOf", Value::Array(variants)) => variants.iter_mut().for_each(loosen),
            _ => {}
        }
    }
}
