//! A section without its type, so that the loader is compiled once, and how rules are checked by it.

use serde_json::Value;

use super::conform::conform;
use super::error::Problems;
use super::layer::{Layer, Source};
use super::tree::{Tree, overlay};
use super::{release, schema};
use crate::engine::section::{Faults, GameRules};

/// The constants and functions of a [`GameRules`].
pub struct Form {
    pub name: &'static str,
    pub built_in_json: &'static str,
    pub schema: fn() -> Value,
    pub remade: &'static [(&'static str, u32)],
    keep_order: fn(&mut Value, &Value),
    validate: fn(&Value, &mut Faults) -> serde_json::Result<()>,
}

impl Form {
    pub const fn of<S: GameRules>() -> Self {
        Self {
            name: S::NAME,
            built_in_json: S::BUILT_IN_JSON,
            schema: schema::of::<S>,
            remade: S::REMADE,
            keep_order: S::keep_order,
            validate: |rules, faults| S::deserialize(rules).map(|it| it.validate(faults)),
        }
    }

    /// The built-in rules.
    pub fn today(&self) -> Tree {
        serde_json::from_str(self.built_in_json).expect("a test loads the built-in rules")
    }

    /// The layers laid over `base`, and tidied. Gives `None` only after adding a problem.
    pub fn check(
        &self,
        base: &Value,
        layers: &[&Layer],
        schema: &Value,
        problems: &mut Problems<'_>,
    ) -> Option<Value> {
        let mut merged = base.clone();
        for layer in layers {
            overlay(&mut merged, &layer.tree[self.name]);
            // The first release put every new entry last, wherever it was written.
            if layer.release() > Some(release::FIRST) {
                (self.keep_order)(&mut merged, &layer.tree[self.name]);
            }
        }
        let tidied = conform(&merged, schema, Some(base), self.name, problems)?;
        let mut faults = Faults::default();
        if let Err(error) = (self.validate)(&tidied, &mut faults) {
            problems.at(self.name, error.to_string());
            return None;
        }
        let is_stored = layers.iter().all(|layer| layer.source == Source::Stored);
        for fault in faults.0.into_iter().filter(|fault| !(is_stored && fault.spares_stored)) {
            let keys = fault.keys.iter().map(|key| format!("{}.{key}", self.name)).collect();
            problems.among(keys, &fault.message);
        }
        Some(tidied)
    }
}
