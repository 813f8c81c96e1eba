//! Lays layers over some rules, and checks what comes of it.

use serde_json::Value;

use super::conform::conform;
use super::error::{Problem, Problems};
use super::layer::Layer;
use super::release;
use super::tree::overlay;
use crate::engine::section::{Faults, Section};

pub struct Checked<S> {
    /// What the layers were laid over.
    pub base: Value,
    pub tidied: Value,
    pub rules: S,
}

/// By way of text, as the built-in rules are read: a second reader would double the code compiled.
fn read<S: Section>(tidied: &Value) -> Result<S, String> {
    serde_json::from_str(&tidied.to_string()).map_err(|error| {
        let place = format!(" at line {} column {}", error.line(), error.column());
        error.to_string().trim_end_matches(&place).to_owned()
    })
}

/// Gives `None` only after adding a problem.
pub fn check<S: Section>(
    base: Value,
    layers: &[&Layer],
    schema: &Value,
    problems: &mut Problems<'_>,
) -> Option<Checked<S>> {
    let mut merged = base.clone();
    for layer in layers {
        overlay(&mut merged, &layer.tree()[S::NAME]);
        // The first release put every new entry last, wherever it was written.
        if layer.release() > Some(release::FIRST) {
            S::keep_order(&mut merged, &layer.tree()[S::NAME]);
        }
    }
    let tidied = conform(&merged, schema, Some(&base), S::NAME, problems)?;
    let rules =
        read::<S>(&tidied).map_err(|cause| problems.add(Problem::at(S::NAME, cause))).ok()?;
    let mut faults = Faults::default();
    rules.validate(&mut faults);
    let is_stored = layers.iter().all(|layer| layer.is_stored());
    for fault in faults.0.into_iter().filter(|fault| !(is_stored && fault.spares_stored)) {
        let keys = fault.keys.iter().map(|key| format!("{}.{key}", S::NAME)).collect();
        problems.add(Problem { keys, message: fault.message });
    }
    Some(Checked { base, tidied, rules })
}
